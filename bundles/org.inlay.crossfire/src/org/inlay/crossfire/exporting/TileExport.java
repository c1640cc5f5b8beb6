package org.inlay.crossfire.exporting;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.ImportedResources;
import org.inlay.crossfire.ServerTicks;
import org.inlay.crossfire.exporting.AppearanceWriter.FramePicture;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.WallObjectName;
import org.inlay.crossfire.tree.FrameList;
import org.inlay.levels.Levels;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;

/**
 * Writes each tile made in Inlay as the sixteen pieces of a wall or, if its four neighbours make no difference, as one
 * floor.
 */
final class TileExport {
    private final TreeOutput output;
    private final AnimationExport animations;
    private final SpriteEngine engine;

    TileExport(TreeOutput output, AnimationExport animations) {
        this.output = output;
        this.animations = animations;
        this.engine = SpriteEngine.of(output.project());
    }

    /** Skips imported tiles, whose pieces and objects are exported as faces and entities. */
    void run() {
        ImportedResources imported = new ImportedResources(output.project());
        Collection<Tile> known = imported.byOrigin(SpriteTypes.TILE, Tile.class).values();
        for (Tile tile : Workers.over("Exporting tiles", imported.all(SpriteTypes.TILE, Tile.class))) {
            if (!known.contains(tile) && !output.isBlankPlaceholder(tile)) {
                write(tile);
            }
        }
    }

    private void write(Tile tile) {
        Map<Joins, Context> pieces = new LinkedHashMap<>();
        Joins.WALL_PIECES.forEach(joins -> pieces.put(
                joins,
                Contexts.choose(engine, tile, neighbourhoodFor(tile, joins))
                        .winner()
                        .orElseThrow()));
        String folder = output.folderOf(tile);
        boolean isWall = pieces.values().stream().distinct().count() > 1;
        String name = Ref.to(tile).name();
        // The server finds a wall's set by the part of its name before the first underscore.
        String stem = isWall
                ? output.claimName(
                        name.replace('_', '-'),
                        Joins.WALL_PIECES.stream()
                                .flatMap(joins -> Stream.of(
                                        "_" + joins.maskCode(),
                                        WallObjectName.of("", joins).toString()))
                                .toList(),
                        TreeOutput.Namespace.values())
                : output.claimName(name, TreeOutput.Namespace.values());
        for (Joins joins : isWall ? Joins.WALL_PIECES : List.of(Joins.NONE)) {
            ObjectAppearance appearance =
                    appearanceOf(pieces.get(joins), folder, isWall ? stem + "_" + joins.maskCode() : stem);
            output.append(
                    folder + "/" + stem + ".arc",
                    appearance.archetypeLines(
                            output,
                            isWall ? WallObjectName.of(stem, joins).toString() : stem,
                            List.of(
                                    "name "
                                            + Objects.toString(tile.getLabel(), name)
                                                    .replaceAll("\\s+", " "),
                                    "no_pick 1")));
        }
        long lost = tile.getContexts().stream()
                .filter(context -> !pieces.containsValue(context))
                .count();
        if (lost > 0) {
            output.reportLeftOut(
                    tile,
                    "of " + Ref.to(tile) + ", " + Wording.count(lost, "context") + " cannot be told by the four sides");
        }
    }

    /** Writes a context's layers as one animation, with the length and timing of the layer that has the most frames. */
    private ObjectAppearance appearanceOf(Context context, String folder, String stem) {
        Playback playback = new Playback(engine);
        List<Phase> phases = context.getLayers().stream()
                .flatMap(layer -> Levels.resolved(layer.getAnimation()).stream())
                .flatMap(animation -> playback.shownPhase(animation, Playback.DEFAULT_PHASE).stream())
                .toList();
        phases.forEach(phase -> animations.markWrittenInTile((Animation) phase.eContainer()));
        ToIntFunction<Phase> steps = phase -> playback.shownRow(phase, Facing.SOUTH)
                .flatMap(Playback::expandToSteps)
                .map(List::size)
                .orElse(1);
        Optional<Phase> longest = phases.stream().max(Comparator.comparingInt(steps));
        long step = longest.map(Playback::stepMicros).orElse(0L);
        List<Sheet> sheets = phases.stream()
                .flatMap(phase -> playback.shownRow(phase, Facing.SOUTH).stream())
                .flatMap(row -> row.getFrames().stream())
                .flatMap(frame -> Levels.resolved(frame.getSprite()).stream())
                .map(Sheets::of)
                .distinct()
                .toList();
        List<FramePicture> run = IntStream.range(
                        0,
                        Math.min(
                                FrameList.MAX_FACES,
                                longest.map(steps::applyAsInt).orElse(1)))
                .mapToObj(frame -> new FramePicture(
                        output.painter().layers(context.getLayers(), frame * step), Optional.empty(), sheets))
                .toList();
        return animations.appearanceWriter().write(folder, stem, List.of(run), ServerTicks.fromMicros(step));
    }

    /**
     * Returns the neighbourhood for a wall piece. The tile also fills a corner between two joined sides. Elsewhere lies
     * the other tile that its contexts ask for most, or nothing.
     */
    private static Neighbourhood neighbourhoodFor(Tile tile, Joins joins) {
        Map<Boolean, List<Tile>> asked = tile.getContexts().stream()
                .flatMap(context -> context.getNeighbours().stream())
                .flatMap(neighbour -> Levels.resolved(neighbour.getTile()).stream())
                .collect(Collectors.partitioningBy(other -> other == tile));
        Optional<Tile> outside = asked.get(false).stream()
                .filter(other -> asked.get(true).isEmpty())
                .max(Comparator.comparingInt(other -> Collections.frequency(asked.get(false), other)));
        Map<Direction, Tile> tiles = new EnumMap<>(Direction.class);
        Direction.VALUES.forEach(
                direction -> (joins.plus(joins.enclosedCorners()).has(direction) ? Optional.of(tile) : outside)
                        .ifPresent(there -> tiles.put(direction, there)));
        return new Neighbourhood(tiles, Set.of());
    }
}
