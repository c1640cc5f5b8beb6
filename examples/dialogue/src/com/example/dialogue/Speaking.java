package com.example.dialogue;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.play.Behaviour;
import org.inlay.levels.play.Stage;

/** In a level, a speech shows the lines of its dialogue one after the other. */
public final class Speaking implements Behaviour {
    private static final long MICROS_A_LINE = 2_000_000;

    @Override
    public long duration(Project project, EventContent speech) {
        return lines(speech).size() * MICROS_A_LINE;
    }

    @Override
    public void show(Project project, EventContent speech, long elapsed, Stage stage) {
        EObject line = lines(speech).get((int) (elapsed / MICROS_A_LINE));
        stage.caption((String) line.eGet(line.eClass().getEStructuralFeature("text")));
    }

    private static List<EObject> lines(EventContent speech) {
        return ((EObject) speech.eGet(speech.eClass().getEStructuralFeature("dialogue"))).eContents();
    }
}
