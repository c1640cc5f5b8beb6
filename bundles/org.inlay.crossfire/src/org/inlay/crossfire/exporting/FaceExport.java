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
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ImportedResources;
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
    private final TreeOutput output;
    private final Map<Sprite, String> faces = new HashMap<>();
    private final Set<String> names = new HashSet<>();

    FaceExport(TreeOutput output) {
        this.output = output;
        new ImportedResources(output.project())
                .byOrigin(SpriteTypes.SPRITE, Sprite.class)
                .forEach((identity, sprite) -> {
                    if (identity.kind() == CrossfireOrigin.Kind.FACE
                            && identity.name().matches("[^/\\p{Cc}]+\\.[^./\\p{Cc}]+")) {
                        write(sprite, CrossfireOrigin.of(sprite).orElseThrow());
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

    void writeRemaining(Predicate<Sprite> isShown) {
        for (Sprite sprite : Workers.over(
                "Exporting sprites", new ImportedResources(output.project()).all(SpriteTypes.SPRITE, Sprite.class))) {
            if (!faces.containsKey(sprite)
                    && !isShown.test(sprite)
                    && CrossfireOrigin.of(sprite)
                            .filter(origin -> origin.kind() == CrossfireOrigin.Kind.JOINED)
                            .isEmpty()
                    && !output.isBlankPlaceholder(sprite)) {
                Pixels pixels = AppearanceWriter.padToTiles(output.painter().sprite(sprite), output.tileSize());
                String stem =
                        output.claimName(Ref.to(sprite).name().replaceAll("[@.]", "_"), TreeOutput.Namespace.FACE);
                output.addImage(
                        output.folderOf(sprite), output.firstFace(stem, pixels).toString(), pixels);
                output.addLicenseSidecar(output.folderOf(sprite), stem, List.of(Sheets.of(sprite)));
            }
        }
    }

    private void write(Sprite sprite, CrossfireOrigin origin) {
        String folder =
                CrossfireOrigin.of(Sheets.of(sprite)).map(CrossfireOrigin::name).orElse("");
        String stem = FaceName.stemOf(origin.name());
        faces.put(sprite, origin.name());
        names.add(origin.name());
        output.reserveName(TreeOutput.Namespace.FACE, stem);
        output.addImage(folder, origin.name(), output.painter().sprite(sprite));
        output.addLicenseSidecar(folder, stem, List.of(Sheets.of(sprite)));
        if (!origin.notes().isEmpty()) {
            output.append(
                    folder + "/" + stem + ".face",
                    Stream.of(List.of("face " + origin.name()), origin.notes(), List.of("end"))
                            .flatMap(List::stream)
                            .toList());
        }
    }
}
