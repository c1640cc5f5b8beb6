package org.inlay.interop.merging;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.sprites.Painter;
import org.inlay.sprites.imports.ImportBase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;

/**
 * Matches each cel to a sprite of the previous import. A frame that has moved is recognised by its pixels, and a
 * repainted one by its key.
 */
final class Matching {
    /** The hash of a picture that shows nothing. */
    static final String BLANK = ImportBase.hashPixels(Pixels.transparent(1, 1));

    /** The prefix of the entries in a sheet's base that hold the hash of a sprite's pixels. */
    static final String PIXELS = "pixels ";

    /**
     * A sprite that the project has, or that the last import made.
     *
     * @param key the sprite's key in the last import; for any other sprite, its reference
     * @param pixels the hash of the source's picture or, if that is unknown, of the sprite's
     * @param sprite the saved sprite; empty if the artist has deleted it
     * @param sheet the saved sheet that has or had the sprite
     */
    record Former(String key, String pixels, Optional<Sprite> sprite, Sheet sheet) {
        boolean isImported() {
            return sprite.isEmpty() || sprite.get().getImportedAs() != null;
        }
    }

    private final List<Cel> cels;
    private final List<Former> open;
    private final Map<Cel, Former> found = new IdentityHashMap<>();

    private Matching(List<Cel> cels, List<Former> formers) {
        this.cels = cels;
        this.open = new ArrayList<>(formers);
    }

    /** Lists the sprites of the sheets, including deleted ones. Those that the last import made come first. */
    static List<Former> formerSprites(Painter painter, List<Sheet> sheets) {
        List<Former> formers = new ArrayList<>();
        for (Sheet sheet : sheets) {
            Map<String, String> base = ImportBase.parse(sheet.getImportBase());
            for (Sprite sprite : sheet.getSprites()) {
                String key = Objects.requireNonNullElseGet(
                        sprite.getImportedAs(), () -> Ref.to(sprite).toString());
                formers.add(new Former(
                        key,
                        Objects.requireNonNullElseGet(
                                base.remove(PIXELS + key), () -> ImportBase.hashPixels(painter.sprite(sprite))),
                        Optional.of(sprite),
                        sheet));
            }
            base.forEach((key, pixels) -> {
                if (key.startsWith(PIXELS)) {
                    formers.add(new Former(key.substring(PIXELS.length()), pixels, Optional.empty(), sheet));
                }
            });
        }
        formers.sort(Comparator.comparing(former -> !former.isImported()));
        return formers;
    }

    static Map<Cel, Former> of(Artwork artwork, List<Former> formers) {
        Matching matching = new Matching(artwork.cels(), formers);
        Map<Cel, String> hashes = new IdentityHashMap<>();
        Function<Cel, String> pixels = cel -> hashes.computeIfAbsent(cel, first -> ImportBase.hashPixels(cel.pixels()));
        if (!artwork.traits().contains(Artwork.Trait.NAMED)) {
            matching.pair(cel -> List.of(cel.key(), pixels.apply(cel)), former -> List.of(former.key, former.pixels));
            matching.pair(pixels, Former::pixels);
        }
        matching.pair(Cel::key, Former::key);
        matching.pair(pixels, Former::pixels);
        return matching.found;
    }

    private <T> void pair(Function<Cel, T> ofCel, Function<Former, T> ofFormer) {
        if (open.isEmpty()) {
            return;
        }
        Map<T, Deque<Former>> alike =
                open.stream().collect(Collectors.groupingBy(ofFormer, Collectors.toCollection(ArrayDeque::new)));
        cels.stream()
                .filter(cel -> !found.containsKey(cel))
                .forEach(cel -> Optional.ofNullable(alike.get(ofCel.apply(cel)))
                        .map(Deque::poll)
                        .ifPresent(former -> found.put(cel, former)));
        open.removeIf(new HashSet<>(found.values())::contains);
    }
}
