package org.inlay.versions.html;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.MarkOutline;
import org.inlay.versions.pictures.Picture;
import org.inlay.versions.pictures.PicturePair;
import org.inlay.versions.pictures.Sides;

/**
 * Writes pairs of pictures, within a budget of bytes. The frames of a picture form one image, which a style rule holds
 * once however often it is shown. A CSS animation steps through the frames.
 */
final class PairMarkup {
    /** Small art is enlarged by a whole factor, up to these sides in CSS pixels. */
    private static final int SMALL_SIDE = 150;

    private static final int LARGE_SIDE = 560;
    private static final int FRAME_SIDE = 80;
    private static final int THUMBNAIL_SIDE = 96;

    /** A picture is cut down to its marks and this margin, if that leaves at most half of it. */
    private static final int MARGIN = 48;

    private final long budget;
    private final StringBuilder styles = new StringBuilder();
    private final Map<String, String> classes = new HashMap<>();

    /** The rules that the pair being written needs and that the page does not have yet, with their classes. */
    private final Map<String, String> pending = new LinkedHashMap<>();

    private long spent;
    private boolean isFull;

    PairMarkup(long budget) {
        this.budget = budget;
    }

    /** The style rules for all that has been written. */
    String styles() {
        return styles.toString();
    }

    /** Whether so little of the budget is left that further pictures are not worth drawing. */
    boolean isFull() {
        return isFull;
    }

    /** Returns the two sides next to each other, or empty if they exceed the budget. */
    Optional<String> pair(PicturePair whole, boolean listsFrames) {
        PicturePair pair = aroundMarks(whole);
        int longest = Math.max(pair.width(), pair.height());
        int zoom = Math.max(1, longest <= SMALL_SIDE / 3 ? SMALL_SIDE / longest : Math.min(3, LARGE_SIDE / longest));
        String scale = (pair == whole ? "" : ", detail") + (pair.reduction() == 1 ? "" : ", at 1:" + pair.reduction());
        StringBuilder html = new StringBuilder("<div class=\"pair\">");
        html.append(pair.title().isEmpty() ? "" : "<h4>" + Html.text(pair.title()) + "</h4>")
                .append("<div class=\"sides\">\n");
        pair.before()
                .ifPresent(picture ->
                        html.append(figure("before", "<b>Before</b>" + scale, picture, zoom, "", listsFrames)));
        String earlier =
                pair.before().map(picture -> playing(picture, "earlier ")).orElse("");
        pair.after()
                .ifPresent(picture ->
                        html.append(figure("after", "<b>After</b>" + scale, picture, zoom, earlier, listsFrames)));
        return withinBudget(html + "</div></div>\n");
    }

    /** Returns a small picture of something that looks as it did, or empty if that exceeds the budget. */
    Optional<String> thumbnail(Picture whole) {
        int longest = Math.max(whole.at(0).width(), whole.at(0).height());
        Picture picture = longest <= THUMBNAIL_SIDE
                ? whole
                : Picture.still(
                        whole.at(0)
                                .averaged(
                                        Math.max(1, whole.at(0).width() * THUMBNAIL_SIDE / longest),
                                        Math.max(1, whole.at(0).height() * THUMBNAIL_SIDE / longest)),
                        List.of());
        return withinBudget("<figure class=\"same\">"
                + stage(picture, Math.max(1, FRAME_SIDE / longest), playing(picture, "")) + "</figure>\n");
    }

    private Optional<String> withinBudget(String html) {
        StringBuilder rules = new StringBuilder();
        pending.forEach((rule, name) -> rules.append(rule.replace("NAME:", name)));
        long size = rules.length() + html.getBytes(StandardCharsets.UTF_8).length;
        boolean fits = spent + size <= budget;
        if (fits) {
            spent += size;
            styles.append(rules);
            classes.putAll(pending);
        } else {
            isFull = spent > budget / 2;
        }
        pending.clear();
        return fits ? Optional.of(html) : Optional.empty();
    }

    private static PicturePair aroundMarks(PicturePair pair) {
        Sides<Picture> sides = new Sides<>(pair.before(), pair.after());
        ImageArea whole = new ImageArea(0, 0, pair.width(), pair.height());
        ImageArea area = sides.stream()
                .flatMap(side -> side.marks().stream())
                .reduce(ImageArea::union)
                .flatMap(marked -> marked.expanded(MARGIN).intersection(whole))
                .orElse(whole);
        if (Math.max(whole.width(), whole.height()) <= SMALL_SIDE
                || 2 * area.width() * area.height() > whole.width() * whole.height()
                || !sides.hasBoth()
                || pair.reduction() > 1
                || differsOutside(pair, area)) {
            return pair;
        }
        Sides<Picture> cut = sides.map(side -> Picture.still(
                side.at(0).crop(area.x(), area.y(), area.width(), area.height()),
                side.marks().stream()
                        .map(mark -> mark.moved(-area.x(), -area.y()))
                        .toList()));
        return new PicturePair(pair.title(), cut.before(), cut.after(), 1);
    }

    /** Some changes have no mark, such as that of a layer's tint. */
    private static boolean differsOutside(PicturePair pair, ImageArea area) {
        Sides<Pixels> outside = new Sides<>(pair.before(), pair.after())
                .map(side -> new Surface(pair.width(), pair.height())
                        .put(side.at(0), 0, 0)
                        .put(Pixels.transparent(area.width(), area.height()), area.x(), area.y())
                        .pixels());
        return outside.differ();
    }

    private String figure(String side, String caption, Picture picture, int zoom, String beneath, boolean listsFrames) {
        return "<figure class=\"" + side + "\"><figcaption>" + caption + "</figcaption>"
                + stage(picture, zoom, beneath + playing(picture, "") + marks(picture))
                + (listsFrames && picture.isAnimated() ? frames(picture) : "")
                + "</figure>\n";
    }

    private static String stage(Picture picture, int zoom, String content) {
        Pixels first = picture.at(0);
        return "<span class=\"stage" + (zoom == 1 ? " unzoomed" : "") + "\" style=\"width:" + first.width() * zoom
                + "px;aspect-ratio:" + first.width() + "/" + first.height() + "\">" + content + "</span>";
    }

    private static String marks(Picture picture) {
        String path = MarkOutline.edgesOf(picture.marks()).stream()
                .map(edge -> "M" + edge.x() + " " + edge.y()
                        + (edge.height() == 0 ? "h" + edge.width() : "v" + edge.height()))
                .collect(Collectors.joining("", "<path d=\"", "\"/>"));
        return picture.marks().isEmpty()
                ? ""
                : "<svg viewBox=\"0 0 " + picture.at(0).width() + " "
                        + picture.at(0).height() + "\" aria-hidden=\"true\">" + path + path + "</svg>";
    }

    private String playing(Picture picture, String otherClasses) {
        return "<span class=\"art " + otherClasses + imageClass(picture)
                + (picture.isAnimated() ? " " + animationClass(picture) : "") + "\"></span>";
    }

    private String frames(Picture picture) {
        int zoom = Math.max(
                1, FRAME_SIDE / Math.max(picture.at(0).width(), picture.at(0).height()));
        String image = imageClass(picture);
        StringBuilder html = new StringBuilder("<div class=\"frames\">");
        for (int index = 0; index < picture.frames().size(); index++) {
            Picture.TimedFrame frame = picture.frames().get(index);
            html.append(frame.isChanged() ? "<span class=\"differs\">" : "<span>")
                    .append(stage(
                            picture,
                            zoom,
                            "<span class=\"art " + image + "\" style=\"" + position(picture, index) + "\"></span>"))
                    .append(Html.number(frame.micros() / 1000.0))
                    .append("ms</span>");
        }
        return html + "</div>";
    }

    private String imageClass(Picture picture) {
        int count = picture.frames().size();
        int height = picture.at(0).height();
        Surface strip = new Surface(picture.at(0).width(), height * count);
        for (int index = 0; index < count; index++) {
            strip.put(picture.frames().get(index).pixels(), 0, index * height);
        }
        return classOf(".NAME:{background-size:100% " + count * 100 + "%;background-image:url(data:image/png;base64,"
                + Base64.getEncoder().encodeToString(ImageFiles.encodePng(strip.pixels())) + ")}\n");
    }

    private String animationClass(Picture picture) {
        StringBuilder rule = new StringBuilder(".NAME:{animation-name:NAME:;animation-duration:"
                + Html.number(picture.micros() / 1000.0) + "ms}@keyframes NAME:{");
        long start = 0;
        for (int index = 0; index < picture.frames().size(); index++) {
            rule.append(Html.number(100.0 * start / picture.micros()) + "%{" + position(picture, index) + "}");
            start += picture.frames().get(index).micros();
        }
        return classOf(rule + "}\n");
    }

    private static String position(Picture picture, int index) {
        return "background-position:0 "
                + Html.number(100.0 * index / (picture.frames().size() - 1)) + "%";
    }

    /** @param rule has {@code NAME:} in place of its class, which cannot occur in Base64 */
    private String classOf(String rule) {
        return classes.containsKey(rule)
                ? classes.get(rule)
                : pending.computeIfAbsent(rule, first -> "p" + (classes.size() + pending.size()));
    }
}
