package com.example.dialogue;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Exporter;
import org.inlay.sprites.model.Sprite;

/** Writes each dialogue as plain text, for the voice actors. */
public final class Screenplay implements Exporter {
    @Override
    public Map<String, byte[]> write(Project project) {
        Map<String, byte[]> files = new TreeMap<>();
        for (Entry entry : project.index().entries(project.types().get("dialogue"))) {
            files.put(
                    entry.ref().name() + ".txt", text(project.get(entry.ref())).getBytes(StandardCharsets.UTF_8));
        }
        return files;
    }

    private static String text(EObject dialogue) {
        StringBuilder text = new StringBuilder(get(dialogue, "speaker").toString());
        if (get(dialogue, "portrait") instanceof Sprite portrait && !portrait.eIsProxy()) {
            text.append(", shown as sprite ").append(portrait.getId());
        }
        for (EObject line : dialogue.eContents()) {
            text.append("\n  (" + get(line, "mood") + ") " + get(line, "text"));
        }
        for (Object next : (Iterable<?>) get(dialogue, "links")) {
            text.append("\n  May go on to ").append(Ref.to((EObject) next).name());
        }
        return text + "\n";
    }

    private static Object get(EObject object, String feature) {
        return object.eGet(object.eClass().getEStructuralFeature(feature));
    }
}
