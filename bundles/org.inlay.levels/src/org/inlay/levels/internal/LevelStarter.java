package org.inlay.levels.internal;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Starter;
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraphLayout;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.values.Spot;

/** Gives a new level a message event, so that the level has a start. */
public final class LevelStarter implements Starter {
    @Override
    public void fill(Project project, String name, EObject resource) {
        EventEdits.add(
                (Level) resource,
                "begin",
                LevelsFactory.eINSTANCE.createMessage(),
                new Spot(EventGraphLayout.MARGIN, EventGraphLayout.MARGIN));
    }
}
