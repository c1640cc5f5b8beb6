package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Findings;
import org.inlay.core.Project;
import org.inlay.core.problems.Problem;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;

/** Finds where two generations, which order contexts differently, draw a tile differently. */
final class GenerationComparison {
    /** The id of a neighbour that no context names. */
    private static final int UNNAMED_NEIGHBOUR = Integer.MAX_VALUE - 1;

    private GenerationComparison() {}

    static List<Problem> changes(Project project, Generation from, Generation to) {
        List<Problem> problems = new ArrayList<>(
                from.hasMaterials() && !to.hasMaterials() ? new MaterialConverter(project).losses() : List.of());
        for (Entry entry : project.index().entries(project.types().get(SpriteTypes.TILE))) {
            Tile tile = (Tile) project.get(entry.ref());
            Findings findings = new Findings((Document) tile.eResource());
            compare(tile, from, to, findings);
            problems.addAll(findings.problems());
        }
        return problems;
    }

    /**
     * Warns where the two generations pick different contexts of a tile. Only pairs of contexts need testing: if the
     * winners differ in some neighbourhood, they also differ in the one that has only what those two contexts ask for,
     * since any context that matches the latter also matches the former.
     */
    private static void compare(Tile tile, Generation from, Generation to, Findings findings) {
        List<List<Integer>> before = tile.getContexts().stream()
                .map(context -> ModelToRecord.pattern(context, from))
                .toList();
        List<List<Integer>> after = tile.getContexts().stream()
                .map(context -> ModelToRecord.pattern(context, to))
                .toList();
        List<Integer> oldOrder = order(before, from);
        // The build makes a tile that is against another behave alike in every generation.
        List<Integer> newOrder = tile.getAgainst() == null ? order(after, to) : oldOrder;
        for (int loser : oldOrder) {
            Context context = tile.getContexts().get(loser);
            for (int winner : newOrder.subList(0, newOrder.indexOf(loser))) {
                Context other = tile.getContexts().get(winner);
                IntFunction<OptionalInt> around = direction -> requiredNeighbour(context, direction)
                        .or(() -> requiredNeighbour(other, direction))
                        .orElse(OptionalInt.of(UNNAMED_NEIGHBOUR));
                if (firstMatch(oldOrder, before, from, around) == loser
                        && firstMatch(newOrder, after, to, around) == winner
                        && !ModelToRecord.context(context, to)
                                .layers()
                                .equals(ModelToRecord.context(other, to).layers())) {
                    findings.warning(
                            context,
                            "order-changed",
                            "where both match, context " + winner + " is now drawn in place of context " + loser
                                    + ", because " + to + " orders them otherwise than " + from);
                }
            }
            if (from == Generation.G5
                    && !context.getObscuredLayers().isEmpty()
                    && !ModelToRecord.context(context, from)
                            .obscuredLayers()
                            .equals(ModelToRecord.context(context, from).layers())) {
                findings.warning(
                        context,
                        "not-in-engine",
                        to + " has no obscured layers; give the material an obscured top in their place");
            }
        }
    }

    /** The tile, or the lack of one, that a context asks for in a direction. */
    private static Optional<OptionalInt> requiredNeighbour(Context context, int direction) {
        return Optional.ofNullable(Contexts.demands(context).get(Direction.get(direction)))
                .map(neighbour ->
                        neighbour.getTile() == null ? OptionalInt.empty() : SpriteTypes.idOf(neighbour.getTile()));
    }

    private static List<Integer> order(List<List<Integer>> patterns, Generation generation) {
        return IntStream.range(0, patterns.size())
                .boxed()
                .sorted(Comparator.comparing(patterns::get, generation.order()))
                .toList();
    }

    private static int firstMatch(
            List<Integer> order, List<List<Integer>> patterns, Generation generation, IntFunction<OptionalInt> around) {
        return order.stream()
                .filter(index -> generation
                        .mismatch(patterns.get(index), around, IntStream.empty())
                        .isEmpty())
                .findFirst()
                .orElse(-1);
    }
}
