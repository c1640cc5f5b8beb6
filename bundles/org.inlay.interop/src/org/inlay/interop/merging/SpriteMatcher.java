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
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;

/**
 * Matches each cel to a sprite of the previous import. A frame that has moved is recognised by its pixels, and a
 * repainted one by its key.
 */
final class SpriteMatcher {
    /** The hash of a picture that shows nothing. */
    static final String BLANK_HASH = ImportMergeBase.hashPixels(Pixels.transparent(1, 1));

    /** The prefix of the entries in a sheet's base that hold the hash of a sprite's pixels. */
    static final String PIXELS_KEY_PREFIX = "pixels ";

    /**
     * A sprite that the project has, or that the last import made.
     *
     * @param key the sprite's key in the last import; for any other sprite, its reference
     * @param pixels the hash of the source's picture or, if that is unknown, of the sprite's
     * @param sprite the saved sprite; empty if the artist has deleted it
     * @param sheet the saved sheet that has or had the sprite
     */
    record PreviousSprite(String key, String pixels, Optional<Sprite> sprite, Sheet sheet) {
        boolean isImported() {
            return sprite.isEmpty() || sprite.get().getImportedAs() != null;
        }
    }

    private final List<Cel> cels;
    private final List<PreviousSprite> unmatched;
    private final Map<Cel, PreviousSprite> matched = new IdentityHashMap<>();

    private SpriteMatcher(List<Cel> cels, List<PreviousSprite> previousSprites) {
        this.cels = cels;
        this.unmatched = new ArrayList<>(previousSprites);
    }

    /** Lists the sprites of the sheets, including deleted ones. Those that the last import made come first. */
    static List<PreviousSprite> previousSprites(SpritePainter painter, List<Sheet> sheets) {
        List<PreviousSprite> previousSprites = new ArrayList<>();
        for (Sheet sheet : sheets) {
            Map<String, String> base = ImportMergeBase.parse(sheet.getImportBase());
            for (Sprite sprite : sheet.getSprites()) {
                String key = Objects.requireNonNullElseGet(
                        sprite.getImportedAs(), () -> Ref.to(sprite).toString());
                previousSprites.add(new PreviousSprite(
                        key,
                        Objects.requireNonNullElseGet(
                                base.remove(PIXELS_KEY_PREFIX + key),
                                () -> ImportMergeBase.hashPixels(painter.sprite(sprite))),
                        Optional.of(sprite),
                        sheet));
            }
            base.forEach((key, pixels) -> {
                if (key.startsWith(PIXELS_KEY_PREFIX)) {
                    previousSprites.add(new PreviousSprite(
                            key.substring(PIXELS_KEY_PREFIX.length()), pixels, Optional.empty(), sheet));
                }
            });
        }
        previousSprites.sort(Comparator.comparing(former -> !former.isImported()));
        return previousSprites;
    }

    static Map<Cel, PreviousSprite> match(Artwork artwork, List<PreviousSprite> previousSprites) {
        SpriteMatcher matching = new SpriteMatcher(artwork.cels(), previousSprites);
        Map<Cel, String> hashes = new IdentityHashMap<>();
        Function<Cel, String> pixels =
                cel -> hashes.computeIfAbsent(cel, first -> ImportMergeBase.hashPixels(cel.pixels()));
        if (!artwork.traits().contains(Artwork.Trait.NAMED)) {
            matching.matchBy(
                    cel -> List.of(cel.key(), pixels.apply(cel)), former -> List.of(former.key, former.pixels));
            matching.matchBy(pixels, PreviousSprite::pixels);
        }
        matching.matchBy(Cel::key, PreviousSprite::key);
        matching.matchBy(pixels, PreviousSprite::pixels);
        return matching.matched;
    }

    private <T> void matchBy(Function<Cel, T> ofCel, Function<PreviousSprite, T> ofFormer) {
        if (unmatched.isEmpty()) {
            return;
        }
        Map<T, Deque<PreviousSprite>> alike =
                unmatched.stream().collect(Collectors.groupingBy(ofFormer, Collectors.toCollection(ArrayDeque::new)));
        cels.stream()
                .filter(cel -> !matched.containsKey(cel))
                .forEach(cel -> Optional.ofNullable(alike.get(ofCel.apply(cel)))
                        .map(Deque::poll)
                        .ifPresent(former -> matched.put(cel, former)));
        unmatched.removeIf(new HashSet<>(matched.values())::contains);
    }
}
