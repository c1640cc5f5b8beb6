package org.inlay.interop.merging;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.sprites.Painter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;

/** Tells which sprite of an earlier import each cel is. A frame that has moved is known by its pixels, and one that was repainted by its key. */
final class Matching {
    private record Former(Sprite sprite, Pixels pixels) {}

    private final List<Cel> cels;
    private final List<Former> open = new ArrayList<>();
    private final Map<Cel, Sprite> found = new IdentityHashMap<>();

    private Matching(List<Cel> cels) {
        this.cels = cels;
    }

    /** @return saved sprites */
    static Map<Cel, Sprite> of(Artwork artwork, Painter painter, List<Sheet> sheets) {
        Matching matching = new Matching(artwork.cels());
        sheets.stream()
                .flatMap(sheet -> sheet.getSprites().stream())
                .sorted(Comparator.comparing(sprite -> sprite.getImportedAs() == null))
                .forEach(sprite -> matching.open.add(new Former(sprite, painter.sprite(sprite))));
        if (!artwork.traits().contains(Artwork.Trait.NAMED)) {
            matching.pair(
                    cel -> List.of(cel.key(), cel.pixels()),
                    former -> Arrays.asList(former.sprite.getImportedAs(), former.pixels));
            matching.pair(Cel::pixels, Former::pixels);
        }
        matching.pair(Cel::key, former -> String.valueOf(former.sprite.getImportedAs()));
        matching.pair(Cel::pixels, Former::pixels);
        return matching.found;
    }

    private void pair(Function<Cel, Object> ofCel, Function<Former, Object> ofFormer) {
        Map<Object, Deque<Former>> alike =
                open.stream().collect(Collectors.groupingBy(ofFormer, Collectors.toCollection(ArrayDeque::new)));
        cels.stream()
                .filter(cel -> !found.containsKey(cel))
                .forEach(cel -> Optional.ofNullable(alike.get(ofCel.apply(cel)))
                        .map(Deque::poll)
                        .ifPresent(former -> found.put(cel, former.sprite)));
        Set<Sprite> taken = new HashSet<>(found.values());
        open.removeIf(former -> taken.contains(former.sprite));
    }
}
