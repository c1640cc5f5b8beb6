package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.Generation;

/**
 * Expands the contexts of a tile that is {@code against} another tile. Such contexts are meant to be tried sides first,
 * but the engine first tries those that name the most neighbours, so two corners would beat the side between them.
 * Copies of the intended contexts that name more neighbours are therefore added, until the engine draws the intended
 * layers in all 256 neighbourhoods.
 */
final class BorderContextExpander {
    private static final int ALL = 255;

    /** A context with the mask of the directions in which it asks for the other tile. */
    private record MaskedContext(int mask, ContextDef context) {}

    private BorderContextExpander() {}

    /** @param intended the contexts in the order in which they should be tried; each asks only for {@code other} */
    static List<ContextDef> expand(List<ContextDef> intended, int other, Generation generation) {
        List<MaskedContext> wanted = intended.stream()
                .map(context -> new MaskedContext(maskOf(context, other), context))
                .toList();
        List<MaskedContext> written = sorted(wanted, generation);
        List<Integer> settled = new ArrayList<>();
        // Small neighbourhoods first: a context that names all neighbours of one can then affect only those still to
        // come.
        for (int around : sortByBitCount(IntStream.rangeClosed(0, ALL))) {
            settled.add(around);
            MaskedContext right = firstMatch(wanted, around);
            if (!drawAlike(firstMatch(written, around), right)) {
                List<MaskedContext> before = written;
                written = sortByBitCount(IntStream.rangeClosed(0, ALL)
                                .filter(mask -> (mask & ~around) == 0 && (right.mask() & ~mask) == 0))
                        .stream()
                        .map(mask -> sorted(
                                Stream.concat(Stream.of(copy(right, mask, other, generation)), before.stream())
                                        .toList(),
                                generation))
                        .filter(tried -> settled.stream()
                                .allMatch(done -> drawAlike(firstMatch(tried, done), firstMatch(wanted, done))))
                        .findFirst()
                        .orElseThrow();
            }
        }
        // Later copies can make earlier ones needless.
        for (MaskedContext each : written) {
            List<MaskedContext> without =
                    written.stream().filter(rest -> rest != each).toList();
            if (wanted.stream().noneMatch(original -> original == each)
                    && settled.stream()
                            .allMatch(around -> drawAlike(firstMatch(without, around), firstMatch(wanted, around)))) {
                written = without;
            }
        }
        return written.stream().map(MaskedContext::context).toList();
    }

    private static MaskedContext copy(MaskedContext original, int mask, int other, Generation generation) {
        List<Integer> pattern = IntStream.range(0, Generation.DIRECTIONS)
                .mapToObj(direction -> (mask >> direction & 1) == 1 ? other : generation.any())
                .toList();
        return new MaskedContext(
                mask,
                new ContextDef(
                        pattern, original.context().layers(), original.context().obscuredLayers()));
    }

    private static int maskOf(ContextDef context, int other) {
        return IntStream.range(0, Generation.DIRECTIONS)
                .filter(direction -> context.pattern().get(direction) == other)
                .map(direction -> 1 << direction)
                .sum();
    }

    /** Returns the first context that matches. One always does, since a tile without a default context is not built. */
    private static MaskedContext firstMatch(List<MaskedContext> order, int around) {
        int index = 0;
        while ((order.get(index).mask() & ~around) != 0) {
            index++;
        }
        return order.get(index);
    }

    private static boolean drawAlike(MaskedContext one, MaskedContext other) {
        return one.context().layers().equals(other.context().layers())
                && one.context().obscuredLayers().equals(other.context().obscuredLayers());
    }

    private static List<MaskedContext> sorted(List<MaskedContext> cases, Generation generation) {
        return cases.stream()
                .sorted(Comparator.comparing(each -> each.context().pattern(), generation.order()))
                .toList();
    }

    private static List<Integer> sortByBitCount(IntStream masks) {
        return masks.boxed().sorted(Comparator.comparingInt(Integer::bitCount)).toList();
    }
}
