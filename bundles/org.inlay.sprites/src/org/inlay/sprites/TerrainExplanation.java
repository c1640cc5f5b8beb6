package org.inlay.sprites;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;

/** Says in plain words how corners, order, {@code countsAs} and variants made a cell's picture. */
public final class TerrainExplanation {
    /** A sentence, and the tile or the case that it is about. */
    public record Line(String text, EObject subject) {}

    private TerrainExplanation() {}
    /**
     * Explains a tile among its neighbours, apart from which of its own contexts wins.
     *
     * @param noise picks the variants, if the cell's position is known and it can show any
     */
    public static List<Line> of(SpriteEngine engine, Tile tile, Neighbourhood around, OptionalDouble noise) {
        if (CornerTerrains.isCorner(tile)) {
            return of(CornerTerrains.onBlock(tile, around), noise);
        }
        List<Tile> neighbours = Direction.VALUES.stream()
                .map(around.neighbours()::get)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        List<Line> lines = countsAs(Stream.concat(Stream.of(tile), neighbours.stream()));
        neighbours.stream()
                .filter(other -> Tiles.isBelow(tile, other))
                .forEach(other -> lines.add(new Line(
                        Tiles.nameOf(other) + " is higher in order, so " + Tiles.nameOf(tile)
                                + " continues under its edge",
                        other)));
        TerrainChooser chooser = new TerrainChooser(engine);
        chooser.beneath(tile, around)
                .ifPresent(lower -> lines.add(
                        new Line(Tiles.nameOf(lower) + " is lower in order, so its interior is drawn beneath", lower)));
        chooser.choose(tile, around).forEach(drawn -> addVariant(drawn, noise, lines));
        return lines;
    }
    /** Explains the picture for four corners. */
    public static List<Line> of(List<Tile> corners, OptionalDouble noise) {
        List<Tile> present = corners.stream().filter(Objects::nonNull).toList();
        List<Line> lines = countsAs(present.stream());
        lines.add(0, new Line("the corners are " + CornerTerrains.describe(corners), present.get(0)));
        List<CornerCase> stack = CornerTerrains.stack(corners);
        List<Tile> order = present.stream()
                .map(Tiles::terrainOf)
                .distinct()
                .sorted(Tiles.LOWEST_FIRST)
                .toList();
        if (order.size() > 1 && !(stack.size() == 1 && CornerTerrains.isMeeting(stack.get(0)))) {
            lines.add(new Line(
                    "from the lowest, the order is "
                            + order.stream()
                                    .map(tile -> Tiles.nameOf(tile) + " (" + tile.getOrder() + ")")
                                    .collect(Collectors.joining(", ")),
                    order.get(0)));
        }
        for (CornerCase drawn : stack) {
            lines.add(new Line(
                    ownerOf(drawn) + " draws "
                            + (CornerTerrains.isMeeting(drawn)
                                    ? "its meeting of " + CornerTerrains.describe(CornerTerrains.corners(drawn))
                                    : "its case " + CornerTerrains.describe(CornerTerrains.maskOf(drawn))),
                    drawn));
            addVariant(drawn, noise, lines);
        }
        if (stack.isEmpty()) {
            lines.add(new Line("no case fits these corners", present.get(0)));
        }
        return lines;
    }

    private static List<Line> countsAs(Stream<Tile> tiles) {
        return tiles.distinct()
                .filter(tile -> Tiles.terrainOf(tile) != tile)
                .map(tile -> new Line(
                        Tiles.nameOf(tile) + " counts as "
                                + Tiles.chain(tile).stream()
                                        .skip(1)
                                        .map(Tiles::nameOf)
                                        .collect(Collectors.joining(", and so as ")),
                        tile))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static void addVariant(TerrainCase drawn, OptionalDouble noise, List<Line> lines) {
        if (!drawn.getVariants().isEmpty()) {
            int picked = noise.isPresent() ? Tiles.pick(drawn, noise.getAsDouble()) : 0;
            lines.add(new Line(
                    (noise.isPresent() ? "the position picks " : "here it shows ")
                            + ownerOf(drawn)
                            + (picked == 0
                                    ? "'s plain picture"
                                    : "'s variant " + picked + " of "
                                            + drawn.getVariants().size()),
                    drawn));
        }
    }

    private static String ownerOf(TerrainCase drawn) {
        return Tiles.nameOf((Tile) drawn.eContainer());
    }
}
