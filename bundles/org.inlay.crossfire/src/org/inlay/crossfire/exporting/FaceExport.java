package org.inlay.crossfire.exporting;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.crossfire.Imported;
import org.inlay.crossfire.Origin;
import org.inlay.crossfire.names.FaceName;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sprite;

/**
 * Writes sprites as faces. Imported sprites are written first, under their Crossfire names; sprites that nothing shows
 * are written last.
 */
final class FaceExport {
    private final Output output;
    private final Map<Sprite, String> faces = new HashMap<>();
    private final Set<String> names = new HashSet<>();

    FaceExport(Output output) {
        this.output = output;
        new Imported(output.project())
                .byOrigin(SpriteTypes.SPRITE, Sprite.class)
                .forEach((identity, sprite) -> {
                    if (identity.kind() == Origin.Kind.FACE
                            && identity.name().matches("[^/\\p{Cc}]+\\.[^./\\p{Cc}]+")) {
                        write(sprite, Origin.of(sprite).orElseThrow());
                    }
                });
    }

    /** Returns a sprite's Crossfire face name. Only imported sprites have one. */
    Optional<String> faceOf(Sprite sprite) {
        return Optional.ofNullable(faces.get(sprite));
    }

    boolean has(String face) {
        return names.contains(face);
    }

    void writeTheRest(Predicate<Sprite> isShown) {
        for (Sprite sprite : Workers.over(
                "Exporting sprites", new Imported(output.project()).all(SpriteTypes.SPRITE, Sprite.class))) {
            if (!faces.containsKey(sprite)
                    && !isShown.test(sprite)
                    && Origin.of(sprite)
                            .filter(origin -> origin.kind() == Origin.Kind.JOINED)
                            .isEmpty()
                    && !output.isFallback(sprite)) {
                Pixels pixels = Looks.padded(output.painter().sprite(sprite), output.tile());
                String stem =
                        output.claim(Ref.to(sprite).name().replaceAll("[@.]", "_"), List.of(""), Output.Space.FACE);
                output.image(
                        output.folderOf(sprite),
                        new FaceName(stem, pixels.area() > output.tile() * output.tile() ? FaceName.WHOLE : 1, 1, 1)
                                .toString(),
                        pixels);
                output.credit(output.folderOf(sprite), stem, List.of(Sheets.of(sprite)));
            }
        }
    }

    private void write(Sprite sprite, Origin origin) {
        String folder = Origin.of(Sheets.of(sprite)).map(Origin::name).orElse("");
        String stem = FaceName.stemOf(origin.name());
        faces.put(sprite, origin.name());
        names.add(origin.name());
        output.reserve(Output.Space.FACE, stem);
        output.image(folder, origin.name(), output.painter().sprite(sprite));
        output.credit(folder, stem, List.of(Sheets.of(sprite)));
        if (!origin.notes().isEmpty()) {
            output.append(
                    folder + "/" + stem + ".face",
                    Stream.of(List.of("face " + origin.name()), origin.notes(), List.of("end"))
                            .flatMap(List::stream)
                            .toList());
        }
    }
}
