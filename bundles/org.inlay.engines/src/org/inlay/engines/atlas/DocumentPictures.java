package org.inlay.engines.atlas;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.assets.atlas.AtlasEntry;
import org.inlay.assets.atlas.AtlasExporter;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sprite;

/**
 * What the atlas must know about one document's images in order to leave them where they are. It holds no pixels.
 *
 * @param home the document whose pages this one shares: an animation's first sheet, or else the document itself
 * @param digest changes with anything that affects the packing, and so not with durations, pivots or markers
 * @param areas the room that each distinct image needs on a page, by the image's hash code
 * @param tooLarge why one of the images fits on no page, if so
 */
record DocumentPictures(
        Ref ref,
        String home,
        List<AtlasEntry> entries,
        String digest,
        Map<Integer, Long> areas,
        Optional<String> tooLarge) {
    /** Reads a sheet, an animation, a bitmap or a tileset that has no errors. */
    static DocumentPictures read(Project project, Ref ref, Atlas.Options options) {
        return of(
                ref,
                homeOf(project, ref).toString(),
                AtlasExporter.imagesOf(project, ref).toList(),
                options);
    }

    static DocumentPictures of(Ref ref, String home, List<AtlasImage> images, Atlas.Options options) {
        int border = options.padding() + 2 * options.extrude();
        Map<Pixels, String> digests = new HashMap<>();
        Map<Integer, Long> areas = new HashMap<>();
        StringBuilder all = new StringBuilder();
        for (AtlasImage image : images) {
            Pixels pixels = image.pixels();
            all.append(image.name()).append('\n').append(digests.computeIfAbsent(pixels, DocumentPictures::digest));
            areas.put(pixels.hashCode(), (long) (pixels.width() + border) * (pixels.height() + border));
        }
        Optional<String> tooLarge = images.stream()
                .flatMap(image -> options
                        .whyTooLarge(image.pixels())
                        .map(reason -> image.name() + " " + reason + "; raise pageSize in inlay.yaml")
                        .stream())
                .findFirst();
        return new DocumentPictures(
                ref,
                home,
                images.stream().map(AtlasImage::entry).toList(),
                HexFormat.of().formatHex(sha256().digest(all.toString().getBytes(StandardCharsets.UTF_8))),
                Map.copyOf(areas),
                tooLarge);
    }

    /** Returns the name of each still image, and of each facing of a phase. */
    List<String> regions() {
        return entries.stream().map(AtlasEntry::region).distinct().toList();
    }

    /** Returns bits that depend only on the name of the home, and that differ freely between similar names. */
    long homeBits() {
        return ByteBuffer.wrap(sha256().digest(home.getBytes(StandardCharsets.UTF_8)))
                .getLong();
    }

    private static Ref homeOf(Project project, Ref ref) {
        if (!(project.get(ref) instanceof Animation animation)) {
            return ref;
        }
        SpritePainter painter = new SpritePainter(project);
        return animation.getPhases().stream()
                .flatMap(phase -> phase.getRows().stream())
                .flatMap(row -> Playback.sourceRow(row).stream())
                .flatMap(row -> Playback.playingOrder(row).stream())
                .flatMap(frame -> painter.resolved(frame.getSprite(), Sprite.class).stream())
                .findFirst()
                .map(sprite -> Ref.to(Sheets.of(sprite)))
                .orElse(ref);
    }

    private static String digest(Pixels pixels) {
        MessageDigest digest = sha256();
        ByteBuffer row = ByteBuffer.allocate(Integer.BYTES * pixels.width());
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                row.putInt(Integer.BYTES * x, pixels.argb(x, y));
            }
            digest.update(row.array());
        }
        return HexFormat.of().formatHex(digest.digest()) + pixels.width() + "\n";
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
