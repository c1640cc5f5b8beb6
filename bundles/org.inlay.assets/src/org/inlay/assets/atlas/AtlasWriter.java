package org.inlay.assets.atlas;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.assets.values.Alignment;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Atlas;

/**
 * Writes the files of an atlas: {@code atlas-0.png} and {@code atlas-0.json} for each page, and one {@code atlas.atlas}
 * for all pages.
 */
public final class AtlasWriter {
    public static final String NAME = "atlas";
    private static final String APP = "Inlay";

    /** Matches a name that libGDX would misread: it takes a colon for a key, splits at line ends, and trims spaces. */
    private static final Pattern INVALID_GDX_NAME = Pattern.compile("[:\\p{Cc}]|^\\s|\\s$|^$");

    private final List<AtlasPage> pages;
    private final Map<String, List<AtlasPage.Placement>> animations;

    /** Packs images, which must each fit on a page. */
    public AtlasWriter(List<AtlasImage> images, Atlas.Options options) {
        this(new PackedImages(images, options)
                .pages(NAME, images.stream().map(AtlasImage::entry).toList()));
    }

    /** @param pages of one or more packings, each of which holds its animations whole */
    public AtlasWriter(List<AtlasPage> pages) {
        this.pages = pages;
        this.animations = pages.stream()
                .flatMap(page -> page.placements().stream())
                .filter(placed -> placed.entry().index() >= 0)
                .sorted(Comparator.comparingInt(placed -> placed.entry().index()))
                .collect(Collectors.groupingBy(placed -> placed.entry().region(), TreeMap::new, Collectors.toList()));
    }

    /** Returns why an image cannot go into an atlas, worded to follow the image's name in a message. */
    public static Optional<String> whyNotPackable(AtlasImage image, Atlas.Options options) {
        return whyNotForLibGdx(image.region()).or(() -> options.whyTooLarge(image.pixels()));
    }

    /** Returns why {@link #libGdx} cannot hold the name of a region, worded to follow that name in a message. */
    public static Optional<String> whyNotForLibGdx(String region) {
        return INVALID_GDX_NAME.matcher(region).find()
                ? Optional.of(
                        "has a name that libGDX's format cannot hold; rename it, without a colon or space at its ends")
                : Optional.empty();
    }

    /** @param images must all have passed {@link #whyNotPackable} */
    public static Map<String, byte[]> write(List<AtlasImage> images, Atlas.Options options) {
        AtlasWriter atlas = new AtlasWriter(images, options);
        Map<String, byte[]> files = atlas.images("");
        atlas.pages.forEach(page -> files.put(page.jsonFile(), JsonText.file(atlas.texturePackerPage(page))));
        files.put(NAME + ".atlas", atlas.libGdx());
        return files;
    }

    public List<AtlasPage> pages() {
        return pages;
    }

    /** Returns the frames of each animation, in playing order. */
    public Map<String, List<AtlasPage.Placement>> animations() {
        return animations;
    }

    /** Returns the pages' images by path, in a map that takes further files. */
    public Map<String, byte[]> images(String folder) {
        Map<String, byte[]> files = new TreeMap<>();
        pages.forEach(page -> files.put(folder + page.imageFile(), page.png()));
        return files;
    }

    /** Returns a page's frames by name, in TexturePacker's form. */
    public static Map<String, Map<String, Object>> frames(AtlasPage page) {
        Map<String, Map<String, Object>> frames = new LinkedHashMap<>();
        page.placements().forEach(placed -> frames.put(placed.entry().name(), frame(placed.entry(), placed.region())));
        return frames;
    }

    /**
     * Builds a page in TexturePacker's JSON hash format, with its animations in PixiJS's format. The first page also
     * lists the other pages, and the animations that no page can hold whole.
     */
    public Map<String, Object> texturePackerPage(AtlasPage page) {
        Map<String, Object> meta = JsonText.object(
                "app",
                APP,
                "version",
                "1.0",
                "image",
                page.imageFile(),
                "format",
                "RGBA8888",
                "size",
                JsonText.object("w", page.size().width(), "h", page.size().height()),
                "scale",
                "1");
        Stream<String> here = page.placements().stream()
                .map(AtlasPage.Placement::entry)
                .filter(entry -> entry.index() >= 0)
                .map(AtlasEntry::region)
                .distinct();
        Map<String, Object> root =
                JsonText.object("frames", frames(page), "animations", frameNames(here.filter(name -> !isSplit(name))));
        if (page == pages.get(0)) {
            Map<String, Object> split = frameNames(animations.keySet().stream().filter(this::isSplit));
            if (!split.isEmpty()) {
                root.put("splitAnimations", split);
            }
            Map<String, Map<String, Object>> playback = new TreeMap<>();
            animations.forEach(
                    (name, frames) -> playback.put(name, frames.get(0).entry().playback()));
            playback.values().removeIf(Map::isEmpty);
            if (!playback.isEmpty()) {
                root.put("playback", playback);
            }
            meta.put(
                    "related_multi_packs",
                    pages.stream().skip(1).map(AtlasPage::jsonFile).toList());
        }
        root.put("meta", meta);
        return root;
    }

    /** Returns all pages in libGDX's compact format. */
    public byte[] libGdx() {
        return pages.stream()
                .map(AtlasWriter::libGdxPage)
                .collect(Collectors.joining("\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    private boolean isSplit(String animation) {
        return animations.get(animation).stream()
                        .map(placed -> placed.region().page())
                        .distinct()
                        .count()
                > 1;
    }

    private Map<String, Object> frameNames(Stream<String> chosen) {
        Map<String, Object> names = new TreeMap<>();
        chosen.forEach(name -> names.put(
                name,
                animations.get(name).stream()
                        .map(placed -> placed.entry().name())
                        .toList()));
        return names;
    }

    private static Map<String, Object> frame(AtlasEntry entry, Atlas.Region region) {
        Alignment pivot = entry.pivot();
        Map<String, Object> frame = JsonText.object(
                "frame",
                JsonText.object("x", region.x(), "y", region.y(), "w", region.width(), "h", region.height()),
                "rotated",
                false,
                "trimmed",
                region.isTrimmed(),
                "spriteSourceSize",
                JsonText.object("x", region.left(), "y", region.top(), "w", region.width(), "h", region.height()),
                "sourceSize",
                JsonText.object("w", region.fullWidth(), "h", region.fullHeight()),
                "pivot",
                JsonText.object("x", pivot.x(), "y", pivot.y()));
        frame.put("anchor", frame.get("pivot"));
        entry.millis().ifPresent(millis -> frame.put("duration", millis));
        frame.putAll(entry.markers().toJson());
        return frame;
    }

    /**
     * In libGDX's format, y runs up within an image. libGDX keeps {@code pivot} and {@code duration} as custom values
     * of a region.
     */
    private static String libGdxPage(AtlasPage page) {
        StringBuilder text = new StringBuilder(page.imageFile()).append('\n');
        appendLine(text, "size", page.size().width(), page.size().height());
        for (AtlasPage.Placement placed : page.placements()) {
            AtlasEntry entry = placed.entry();
            Atlas.Region region = placed.region();
            text.append(entry.region()).append('\n');
            if (entry.index() >= 0) {
                appendLine(text, "index", entry.index());
            }
            appendLine(text, "bounds", region.x(), region.y(), region.width(), region.height());
            if (region.isTrimmed()) {
                appendLine(
                        text,
                        "offsets",
                        region.left(),
                        region.fullHeight() - region.top() - region.height(),
                        region.fullWidth(),
                        region.fullHeight());
            }
            Alignment pivot = entry.pivot();
            if (!pivot.equals(Alignment.MIDDLE)) {
                appendLine(
                        text,
                        "pivot",
                        Math.round(pivot.x() * region.fullWidth()),
                        Math.round((1 - pivot.y()) * region.fullHeight()));
            }
            entry.millis().ifPresent(millis -> appendLine(text, "duration", millis));
        }
        return text.toString();
    }

    private static void appendLine(StringBuilder text, String key, long... values) {
        text.append(key).append(':');
        for (int i = 0; i < values.length; i++) {
            text.append(i == 0 ? " " : ", ").append(values[i]);
        }
        text.append('\n');
    }
}
