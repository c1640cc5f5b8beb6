package org.inlay.sprites.edits;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Strip;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;

/**
 * Changes to a tile's contexts. Methods that create or change animations return change sets; the rest edit the model.
 */
public final class TileEdits {
    /** What a context demands of a neighbour: a tile if one is present, and otherwise the condition. */
    public record NeighbourDemand(Condition condition, Optional<Tile> tile) {
        public static final NeighbourDemand ANY = new NeighbourDemand(Condition.ANY, Optional.empty());

        public static NeighbourDemand of(Context context, Direction direction) {
            return Optional.ofNullable(Contexts.demands(context).get(direction))
                    .map(neighbour ->
                            new NeighbourDemand(neighbour.getCondition(), Optional.ofNullable(neighbour.getTile())))
                    .orElse(ANY);
        }

        @Override
        public String toString() {
            return tile.map(wanted -> Ref.to(wanted).shortForm()).orElse(condition.getLiteral());
        }
    }

    private TileEdits() {}

    public static Layer newLayer(Animation animation) {
        Layer layer = SpritesFactory.eINSTANCE.createLayer();
        layer.setAnimation(animation);
        return layer;
    }

    public static void setNeighbour(Context context, Direction direction, NeighbourDemand demand) {
        context.getNeighbours().removeIf(neighbour -> neighbour.getDirection() == direction);
        if (!demand.equals(NeighbourDemand.ANY)) {
            Neighbour neighbour = SpritesFactory.eINSTANCE.createNeighbour();
            neighbour.setDirection(direction);
            demand.tile().ifPresentOrElse(neighbour::setTile, () -> neighbour.setCondition(demand.condition()));
            int before = (int) context.getNeighbours().stream()
                    .filter(other -> other.getDirection().compareTo(direction) < 0)
                    .count();
            context.getNeighbours().add(before, neighbour);
        }
    }

    /**
     * Returns the reason why the contexts cannot be removed or given a neighbour: the tile would lose its default
     * context.
     */
    public static Optional<String> whyDefaultMustStay(Tile tile, Collection<Context> contexts) {
        List<Context> defaults = tile.getContexts().stream()
                .filter(context -> Contexts.demands(context).isEmpty())
                .toList();
        return !defaults.isEmpty() && contexts.containsAll(defaults)
                ? Optional.of("The default context stays as it is: the engine needs one that matches everything.")
                : Optional.empty();
    }

    /**
     * Gives contexts copies of their animations that show the same cells of another sheet.
     *
     * @param contexts the contexts' positions in the saved tile
     */
    public static ChangeSet rebind(Project project, Ref tile, List<Integer> contexts, Ref sheet) {
        Draft draft = project.draft();
        Map<Cell, Sprite> cells = Sheets.byCell((Sheet) project.get(sheet));
        ResourceType type = project.types().get(SpriteTypes.ANIMATION);
        Map<Ref, Ref> copies = new HashMap<>();
        layersOf(draft.edit(tile, Tile.class), contexts)
                .forEach(layer -> layer.setAnimation((Animation) project.reference(copies.computeIfAbsent(
                        Ref.to(layer.getAnimation()), original -> {
                            Animation copy = EcoreUtil.copy((Animation) project.get(original));
                            copy.unsetId();
                            copy.setImportedAs(null);
                            copy.getImportBase().clear();
                            copy.getPhases().forEach(Phase::unsetId);
                            for (Frame frame : copy.getPhases().stream()
                                    .<Strip>flatMap(phase ->
                                            Stream.concat(phase.getRows().stream(), phase.getNumberedRows().stream()))
                                    .flatMap(row -> row.getFrames().stream())
                                    .toList()) {
                                Cell cell = Sheets.cellOf((Sprite) project.get(Ref.to(frame.getSprite())));
                                frame.setSprite(Optional.ofNullable(cells.get(cell))
                                        .orElseThrow(() -> Refusal.of(sheet + " has no sprite on " + cell + ", which "
                                                + original + " shows")));
                            }
                            Ref created = draft.create(
                                    type,
                                    draft.freeName(
                                            type,
                                            Names.from(sheet.name() + "_" + original.name())
                                                    .orElse("rebound")),
                                    copy);
                            DerivedIds.assign(draft, copy);
                            return created;
                        }))));
        return draft.changes("Rebind " + tile + " to " + sheet);
    }

    /**
     * Makes the contexts' animations play sprites a fixed number apart, starting from the first frame that each has.
     */
    public static ChangeSet animate(Project project, Ref tile, List<Integer> contexts, int frames, int offset) {
        Draft draft = project.draft();
        layersOf((Tile) project.get(tile), contexts)
                .map(layer -> Ref.to(layer.getAnimation()))
                .distinct()
                .forEach(ref -> {
                    Row row = Playback.of(project)
                            .defaultRow(draft.edit(ref, Animation.class))
                            .orElseThrow(() -> Refusal.of(ref + " has no frame to start from"));
                    Sprite first =
                            (Sprite) project.get(Ref.to(row.getFrames().get(0).getSprite()));
                    row.getFrames().retainAll(List.of(row.getFrames().get(0)));
                    row.getFrames()
                            .addAll(Animations.newFrames(IntStream.range(1, frames)
                                    .mapToObj(frame -> (Sprite) project.get(Ref.part(
                                            SpriteTypes.SPRITE,
                                            Ref.to(Sheets.of(first)).name(),
                                            first.getNumber() + frame * offset)))
                                    .toList()));
                    Phase phase = (Phase) row.eContainer();
                    phase.setFrameTime(Animations.playableFrameTime(
                            Objects.requireNonNullElse(phase.getFrameTime(), Animations.DEFAULT_FRAME_TIME)));
                });
        return draft.changes("Animate " + tile);
    }

    /** Creates a still animation of a sprite, in the subfolder that has a tile's name. */
    public static ChangeSet createStill(Project project, Ref tile, String name, Ref sprite) {
        Draft draft = project.draft();
        return draft.changes("Create "
                + draft.create(
                        project.types().get(SpriteTypes.ANIMATION),
                        tile.name() + "/",
                        name,
                        SheetEdits.newAnimation(project, List.of(sprite), Animations.DEFAULT_FRAME_TIME)));
    }

    private static Stream<Layer> layersOf(Tile tile, List<Integer> contexts) {
        return contexts.stream().map(Tiles.cases(tile)::get).flatMap(Tiles::allLayers);
    }
}
