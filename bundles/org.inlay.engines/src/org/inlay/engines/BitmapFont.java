package org.inlay.engines;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.assets.AssetSources;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Typeface;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.BakedFont;
import org.inlay.graphics.Pixels;

/**
 * A baked font in the terms of the BMFont format: whole-number metrics, and all glyphs on one page.
 *
 * @param base the distance from the top of a line to its baseline
 */
public record BitmapFont(
        int size,
        int lineHeight,
        int base,
        Atlas.Page page,
        List<Map<String, Integer>> characters,
        List<Map<String, Integer>> kernings) {
    private static final Atlas.Options PACKING = new Atlas.Options(Atlas.Options.MAX_PAGE_SIZE, 2, 0, false, false);

    /** @throws Refusal if the glyphs do not fit on one page */
    public static BitmapFont of(Project project, Asset asset) {
        Typeface settings = (Typeface) asset.getContent();
        BakedFont font = AssetSources.of(project).font(asset, settings);
        List<BakedFont.Glyph> glyphs = font.glyphs();
        Pixels blank = Pixels.of(1, 1, (x, y) -> 0);
        // The blank gives a font without glyphs a page too.
        Atlas atlas = Atlas.pack(
                Stream.concat(glyphs.stream().map(glyph -> glyph.image().orElse(blank)), Stream.of(blank))
                        .toList(),
                PACKING);
        if (atlas.pages().size() > 1) {
            throw Refusal.of(Ref.to(asset) + " does not fit on one page of " + PACKING.maxSize()
                    + " pixels; lower its size, or bake fewer characters");
        }
        return new BitmapFont(
                settings.getSize(),
                font.lineHeight(),
                font.ascent(),
                atlas.pages().get(0),
                IntStream.range(0, glyphs.size())
                        .mapToObj(i -> character(glyphs.get(i), atlas.regions().get(i), font.ascent()))
                        .toList(),
                font.kerning().stream()
                        .filter(pair -> Math.round(pair.amount()) != 0)
                        .map(pair -> values(
                                "first second amount", pair.first(), pair.second(), (int) Math.round(pair.amount())))
                        .toList());
    }

    /**
     * Returns BMFont's text form.
     *
     * @param name the font's name as an asset, which is also its page's without {@code .png}
     */
    public byte[] text(String name) {
        return Stream.of(
                        Stream.of(
                                "info face=\"" + name + "\" size=" + size + " unicode=1 padding=0,0,0,0 spacing=2,2",
                                "common " + attributes(common(), ""),
                                "page id=0 file=\"" + name + ".png\"",
                                "chars count=" + characters.size()),
                        characters.stream().map(each -> "char " + attributes(each, "")),
                        Stream.of("kernings count=" + kernings.size()),
                        kernings.stream().map(each -> "kerning " + attributes(each, "")))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n", "", "\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Returns BMFont's XML form. It holds only numbers, since its reader is told the page's file. */
    public byte[] xml() {
        return Stream.of(
                        Stream.of(
                                "<?xml version=\"1.0\"?>",
                                "<font>",
                                "<info face=\"\" size=\"" + size + "\"/>",
                                element("common", common()),
                                "<chars>"),
                        characters.stream().map(each -> element("char", each)),
                        Stream.of("</chars>", "<kernings>"),
                        kernings.stream().map(each -> element("kerning", each)),
                        Stream.of("</kernings>", "</font>"))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n", "", "\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    private Map<String, Integer> common() {
        return values(
                "lineHeight base scaleW scaleH pages packed", lineHeight, base, page.width(), page.height(), 1, 0);
    }

    private static Map<String, Integer> character(BakedFont.Glyph glyph, Atlas.Region region, int ascent) {
        return values(
                "id x y width height xoffset yoffset xadvance page chnl",
                glyph.codePoint(),
                region.x(),
                region.y(),
                region.width(),
                region.height(),
                glyph.left(),
                ascent + glyph.top(),
                (int) Math.round(glyph.advance()),
                0,
                15);
    }

    private static Map<String, Integer> values(String keys, int... values) {
        Map<String, Integer> named = new LinkedHashMap<>();
        for (String key : keys.split(" ")) {
            named.put(key, values[named.size()]);
        }
        return named;
    }

    private static String element(String tag, Map<String, Integer> values) {
        return "<" + tag + " " + attributes(values, "\"") + "/>";
    }

    private static String attributes(Map<String, Integer> values, String quote) {
        return values.entrySet().stream()
                .map(value -> value.getKey() + "=" + quote + value.getValue() + quote)
                .collect(Collectors.joining(" "));
    }
}
