package org.inlay.levels.ui.level;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Sound;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.PlayerSpawn;
import org.inlay.levels.model.Playing;
import org.inlay.levels.model.Wave;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.model.BlockMap;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.graph.GraphEditPart;

/**
 * Handles drops on the stage and on the graph. A map becomes the level's backdrop. A player entity becomes a spawn
 * event, any other entity a wave, and a sound an event that plays it.
 */
abstract class LevelDropPolicy extends DropPolicy {
    /**
     * What a point means for the event that is dropped there.
     *
     * @param onStage where its entity appears; empty for the usual place
     */
    record Target(Rectangle highlight, EventPlacement placement, Optional<Spot> onStage) {}

    private static final int MARK = 16;

    private final LevelEditor editor;

    private LevelDropPolicy(LevelEditor editor) {
        this.editor = editor;
    }

    /** The event follows the selection, or else what has ended last before the playhead. */
    static DropPolicy forStage(LevelEditor editor, StageEditPart stage) {
        return new LevelDropPolicy(editor) {
            @Override
            Target targetAt(Point at) {
                return new Target(
                        new Rectangle(at, at).expand(MARK, MARK),
                        usualPlacement(editor),
                        Optional.of(stage.painter().toStage(at)));
            }
        };
    }

    /**
     * The event follows the card on which it is dropped, or goes into the link. Elsewhere it is linked as on the stage.
     */
    static DropPolicy forGraph(LevelEditor editor, GraphEditPart<Event> graph) {
        return new LevelDropPolicy(editor) {
            @Override
            Target targetAt(Point at) {
                return graph.nodeAt(at)
                        .map(event -> new Target(
                                zoomed(graph.boundsOf(event)), EventPlacement.after(editor, event), Optional.empty()))
                        .or(() -> graph.linkAt(at)
                                .map(link -> new Target(
                                        graph.areaOf(link), EventPlacement.into(editor, link), Optional.empty())))
                        .orElseGet(() -> emptyPlace(graph.toGraph(at)));
            }

            private Target emptyPlace(Point middle) {
                Dimension card = graph.graph().metrics().node();
                Point corner = graph.freePosition(middle.getTranslated(-card.width / 2, -card.height / 2));
                return new Target(
                        zoomed(new Rectangle(corner, card)),
                        new EventPlacement(
                                EventPlacement.spotOf(corner),
                                usualPlacement(editor).linking()),
                        Optional.empty());
            }

            private Rectangle zoomed(Rectangle area) {
                return area.scale(graph.viewer().zoom());
            }
        };
    }

    abstract Target targetAt(Point at);

    @Override
    protected final Outcome evaluateDrop(DropRequest drop) {
        List<Ref> refs = drop.items(Ref.class);
        if (refs.size() > 1) {
            return new Rejected("Drop one resource at a time.");
        }
        EObject dropped = refs.stream()
                .findFirst()
                .flatMap(editor.session().project()::resolve)
                .orElse(null);
        if (dropped instanceof BlockMap map) {
            return new Accepted(
                    ((PixelViewer) getHost().getViewer()).visibleArea(),
                    editor.session()
                            .command("Set Map", () -> editor.analysis().level().setMap(map)));
        }
        Target target = targetAt(drop.location());
        EventContent content;
        if (dropped instanceof Entity entity) {
            content = contentFor(entity, target.onStage);
        } else if (dropped instanceof Asset asset && asset.getContent() instanceof Sound) {
            Playing playing = LevelsFactory.eINSTANCE.createPlaying();
            playing.setAsset(asset);
            content = playing;
        } else {
            return new Rejected("Drop an entity, a sound or a map here.");
        }
        return new Accepted(
                target.highlight,
                target.placement.adding(editor, refs.get(0).name().replaceAll(".*/", ""), content));
    }

    private static EventPlacement usualPlacement(LevelEditor editor) {
        return EventPlacement.atSelection(editor).orElseGet(() -> EventPlacement.atPlayhead(editor));
    }

    /** A wave gets a path to the far side of the view, as that is at the playhead's time. */
    private EventContent contentFor(Entity entity, Optional<Spot> place) {
        Box view = editor.viewAtPlayhead();
        int middle = view.y() + view.height() / 2;
        if (EntityResolver.of(editor.session().project())
                .resolve(entity)
                .component(LevelsPackage.Literals.PLAYER)
                .isPresent()) {
            PlayerSpawn spawn = LevelsFactory.eINSTANCE.createPlayerSpawn();
            spawn.setEntity(entity);
            spawn.setPlace(place.orElse(new Spot(view.x() + view.width() / 8, middle)));
            return spawn;
        }
        int right = view.x() + view.width();
        Spot at = place.orElse(new Spot(right, middle));
        Wave wave = LevelsFactory.eINSTANCE.createWave();
        wave.setTemplate(entity);
        wave.setPath(new Route(List.of(at, new Spot(at.x() < view.x() + view.width() / 2 ? right : view.x(), at.y()))));
        return wave;
    }
}
