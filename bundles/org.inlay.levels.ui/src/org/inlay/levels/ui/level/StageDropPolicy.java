package org.inlay.levels.ui.level;

import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.LevelBackdrop;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.PlayerSpawn;
import org.inlay.levels.model.Wave;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.model.BlockMap;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.editor.DocumentSession;

/**
 * Handles drops on the stage. A map becomes the level's backdrop. A player entity becomes a spawn event, and any other
 * entity a wave.
 */
final class StageDropPolicy extends DropPolicy {
    private static final int MARK = 16;

    private final LevelEditor editor;
    private final StageEditPart stage;

    StageDropPolicy(LevelEditor editor, StageEditPart stage) {
        this.editor = editor;
        this.stage = stage;
    }

    @Override
    protected Outcome evaluateDrop(DropRequest drop) {
        DocumentSession session = editor.session();
        EObject dropped = drop.items(Ref.class).stream()
                .findFirst()
                .flatMap(session.project()::resolve)
                .orElse(null);
        if (dropped instanceof BlockMap map) {
            return new Accepted(
                    stage.viewer().visibleArea(),
                    session.command("Set Map", () -> stage.model().setMap(map)));
        }
        if (dropped instanceof Entity entity) {
            Spot at = stage.painter().toStage(drop.location());
            return new Accepted(
                    new Rectangle(drop.location(), drop.location()).expand(MARK, MARK),
                    EventGraphActions.addEventCommand(editor, contentFor(entity, at)));
        }
        return new Rejected("Drop an entity or a map here.");
    }

    /** Creates the event content for a dropped entity. A wave gets a path to the far side of the stage. */
    private EventContent contentFor(Entity entity, Spot at) {
        Project project = editor.session().project();
        if (EntityResolver.of(project)
                .resolve(entity)
                .component(LevelsPackage.Literals.PLAYER)
                .isPresent()) {
            PlayerSpawn spawn = LevelsFactory.eINSTANCE.createPlayerSpawn();
            spawn.setEntity(entity);
            spawn.setPlace(at);
            return spawn;
        }
        int width = LevelBackdrop.sizeOf(project, stage.model()).width();
        Wave wave = LevelsFactory.eINSTANCE.createWave();
        wave.setTemplate(entity);
        wave.setPath(new Route(List.of(at, new Spot(at.x() < width / 2 ? width : 0, at.y()))));
        return wave;
    }
}
