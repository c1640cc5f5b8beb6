package org.inlay.assets.atlas;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.assets.values.Alignment;
import org.inlay.core.Workers;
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

    private final List<AtlasImage> images;
    private final Atlas atlas;

    /** The positions of each animation's frames among the images. */
    private final Map<String, List<Integer>> animations;
    /** Packs images, which must all have passed {@link #whyNotPackable}. An animation's frames share a page, since PixiJS looks for them only there. */
    public AtlasWriter(List<AtlasImage> images, Atlas.Options options) {
        this.images = images;
        this.animations = IntStream.range(0, images.size())
                .boxed()
                .filter(i -> images.get(i).index() >= 0)
                .sorted(Comparator.comparingInt(i -> images.get(i).index()))
                .collect(Collectors.groupingBy(i -> images.get(i).region(), TreeMap::new, Collectors.toList()));
        this.atlas = Atlas.pack(
                images.stream().map(image -> image.picture().pixels()).toList(), animations.values(), options);
    }

    /** Returns why an image cannot go into an atlas, worded to follow the image's name in a message. */
    public static Optional<String> whyNotPackable(AtlasImage image, Atlas.Options options) {
        return INVALID_GDX_NAME.matcher(image.region()).find()
                ? Optional.of(
                        "has a name that libGDX's format cannot hold; rename it, without a colon or space at its ends")
                : options.whyTooLarge(image.picture().pixels());
    }

    /** @param images must all have passed {@link #whyNotPackable} */
    public static Map<String, byte[]> write(List<AtlasImage> images, Atlas.Options options) {
        return new AtlasWriter(images, options).files();
    }

    public static String pageFileName(int number, String extension) {
        return NAME + "-" + number + "." + extension;
    }

    public int pageCount() {
        return atlas.pages().size();
    }

    public byte[] png(int page) {
        return atlas.pages().get(page).png();
    }

    private List<Integer> imagesOn(int page) {
        return IntStream.range(0, images.size())
                .filter(i -> atlas.regions().get(i).page() == page)
                .boxed()
                .toList();
    }
    /** Returns a page's frames by name, in TexturePacker's form. */
    public Map<String, Map<String, Object>> frames(int page) {
        Map<String, Map<String, Object>> frames = new LinkedHashMap<>();
        imagesOn(page)
                .forEach(i -> frames.put(
                        images.get(i).name(),
                        frame(images.get(i), atlas.regions().get(i))));
        return frames;
    }

    private Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        StringJoiner gdx = new StringJoiner("\n");
        for (int page : Workers.over(
                "Encoding pages", IntStream.range(0, pageCount()).boxed().toList())) {
            files.put(pageFileName(page, "png"), png(page));
            files.put(pageFileName(page, "json"), JsonText.file(texturePackerPage(page)));
            gdx.add(libGdxPage(page, imagesOn(page)));
        }
        files.put(NAME + ".atlas", gdx.toString().getBytes(StandardCharsets.UTF_8));
        return files;
    }

    /** Builds a page in TexturePacker's JSON hash format, with its animations in PixiJS's format. The first page also lists the other pages, and the animations that no page can hold whole. */
    public Map<String, Object> texturePackerPage(int number) {
        Atlas.Page page = atlas.pages().get(number);
        Map<String, Object> meta = JsonText.object(
                "app",
                APP,
                "version",
                "1.0",
                "image",
                pageFileName(number, "png"),
                "format",
                "RGBA8888",
                "size",
                JsonText.object("w", page.width(), "h", page.height()),
                "scale",
                "1");
        Map<String, Object> root =
                JsonText.object("frames", frames(number), "animations", animationsOn(Set.of(number)::equals));
        if (number == 0) {
            Map<String, Object> split = animationsOn(pages -> pages.size() > 1);
            if (!split.isEmpty()) {
                root.put("splitAnimations", split);
            }
            Map<String, Object> playback = new TreeMap<>();
            images.forEach(image ->
                    image.sequence().ifPresent(sequence -> playback.put(image.region(), sequence.playbackJson())));
            if (!playback.isEmpty()) {
                root.put("playback", playback);
            }
            meta.put(
                    "related_multi_packs",
                    IntStream.range(1, pageCount())
                            .mapToObj(other -> pageFileName(other, "json"))
                            .toList());
        }
        root.put("meta", meta);
        return root;
    }
    /** Returns the frames' names of each animation whose pages pass a test. */
    private Map<String, Object> animationsOn(Predicate<Set<Integer>> pages) {
        Map<String, Object> chosen = new TreeMap<>();
        animations.forEach((name, frames) -> {
            if (pages.test(
                    frames.stream().map(i -> atlas.regions().get(i).page()).collect(Collectors.toSet()))) {
                chosen.put(name, frames.stream().map(i -> images.get(i).name()).toList());
            }
        });
        return chosen;
    }

    private static Map<String, Object> frame(AtlasImage image, Atlas.Region region) {
        Alignment pivot = image.picture().pivot();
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
        image.millis().ifPresent(millis -> frame.put("duration", millis));
        image.sequence()
                .ifPresent(sequence -> frame.putAll(
                        sequence.frames().get(image.index()).markers().toJson()));
        return frame;
    }

    /**
     * Builds a page in libGDX's compact format, in which y runs up within an image. libGDX keeps {@code pivot} and
     * {@code duration} as custom values of a region.
     */
    private String libGdxPage(int number, List<Integer> indices) {
        Atlas.Page page = atlas.pages().get(number);
        StringBuilder text = new StringBuilder(pageFileName(number, "png")).append('\n');
        appendLine(text, "size", page.width(), page.height());
        for (int i : indices) {
            AtlasImage image = images.get(i);
            Atlas.Region region = atlas.regions().get(i);
            text.append(image.region()).append('\n');
            if (image.index() >= 0) {
                appendLine(text, "index", image.index());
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
            Alignment pivot = image.picture().pivot();
            if (!pivot.equals(Alignment.MIDDLE)) {
                appendLine(
                        text,
                        "pivot",
                        Math.round(pivot.x() * region.fullWidth()),
                        Math.round((1 - pivot.y()) * region.fullHeight()));
            }
            image.millis().ifPresent(millis -> appendLine(text, "duration", millis));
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
