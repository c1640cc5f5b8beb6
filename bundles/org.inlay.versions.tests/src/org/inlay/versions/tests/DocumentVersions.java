package org.inlay.versions.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.DocumentMerge;
import org.inlay.merge.model.Merged;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/** Merges versions of one document of the sample, or of a project's type, in both directions. */
final class DocumentVersions {
    private final Project project;
    private final ResourceType type;
    private final String path;
    private final DocumentBytes saved;

    DocumentVersions(Project project, String type, String path) {
        this.project = project;
        this.type = project.types().get(type);
        this.path = path;
        saved = DocumentBytes.read(project.folder(), this.type, path);
    }

    /** Returns a text with each of some pieces, which must be there, replaced by the next. */
    static String edited(String text, String... pieces) {
        String result = text;
        for (int i = 0; i < pieces.length; i += 2) {
            int at = result.indexOf(pieces[i]);
            assertTrue(at >= 0, pieces[i]);
            result = result.substring(0, at) + pieces[i + 1] + result.substring(at + pieces[i].length());
        }
        return result;
    }

    static String textOf(DocumentBytes bytes) {
        return new String(bytes.own().orElseThrow(), StandardCharsets.UTF_8);
    }

    String text() {
        return textOf(saved);
    }

    DocumentBytes bytes(String text) {
        return new DocumentBytes(Optional.of(text.getBytes(StandardCharsets.UTF_8)), saved.companion());
    }

    EObject read(String text) {
        ModelReadResult reading = DocumentFormat.read(project.types(), type, path, bytes(text));
        assertTrue(reading.isComplete(), () -> reading.problems() + "\n" + text);
        return reading.root();
    }

    /** Returns a text as an editor saves it after a change. */
    <T> String changed(String text, Class<T> kind, Consumer<T> change) {
        ModelReadResult reading = DocumentFormat.read(project.types(), type, path, bytes(text));
        change.accept(kind.cast(reading.root()));
        return textOf(DocumentFormat.write(project, type, path, bytes(text), reading));
    }

    /** Returns what a text means, in the layout of a new document. */
    String meaning(String text) {
        return new String(
                new ModelFile(project.types(), type.codecs(), path, false)
                        .write(Optional.empty(), read(text), (holder, target) -> Ref.to(target))
                        .orElse(new byte[0]),
                StandardCharsets.UTF_8);
    }

    DocumentMerge merger() {
        return new DocumentMerge(project, type, path);
    }

    Merged<String> merge(String base, String ours, String theirs, Map<String, Side> choices) {
        Merged<DocumentBytes> merged = merger().merge(
                        new ThreeWay<>(base, ours, theirs).map(this::bytes), choices, Optional.empty(), roots -> {});
        return new Merged<>(textOf(merged.content()), merged.conflicts());
    }

    /** Asserts that a merge has no conflict and means the same in both directions, and returns its text. */
    String clean(String base, String ours, String theirs) {
        Merged<String> merged = merge(base, ours, theirs, Map.of());
        Merged<String> reversed = merge(base, theirs, ours, Map.of());
        Supplier<String> versions = () -> String.join("\n--------\n", base, ours, theirs);
        assertEquals(List.of(), merged.conflicts(), versions);
        assertEquals(List.of(), reversed.conflicts(), versions);
        assertEquals(meaning(merged.content()), meaning(reversed.content()), versions);
        return merged.content();
    }

    /** Asserts that a merge has one conflict, with one id in both directions, and returns the text for each choice. */
    Map<Side, String> conflict(String base, String ours, String theirs, String description) {
        Merged<String> merged = merge(base, ours, theirs, Map.of());
        assertEquals(
                List.of(description),
                merged.conflicts().stream().map(Conflict::description).toList());
        Map<Side, String> texts = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            texts.put(side, merge(base, ours, theirs, merged.allFrom(side)).content());
            assertEquals(
                    meaning(texts.get(side)),
                    meaning(merge(base, theirs, ours, merged.allFrom(side.other()))
                            .content()));
        }
        assertEquals(texts.get(Side.OURS), merged.content());
        return texts;
    }
}
