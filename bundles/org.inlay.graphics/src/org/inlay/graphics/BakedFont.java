package org.inlay.graphics;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.LineMetrics;
import java.awt.font.TextAttribute;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A TrueType or OpenType font as white images at one size. The glyphs are drawn from their unhinted outlines, which no
 * setting of the machine changes. Lengths are in pixels, with y down.
 */
public final class BakedFont {
    /** Only this many characters are kerned, the first by code point, since each pair has to be laid out. */
    public static final int MAX_KERNED_CHARACTERS = 400;

    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final int TABLE_DIRECTORY = 12;
    private static final int TABLE_RECORD = 16;
    private static final int MAX_GLYPH_SIZE = 4096;
    private static final int WHITE = 0xFFFFFF;

    /**
     * One character.
     *
     * @param image nothing for a space
     * @param left with {@code top}, the image's offset from the pen, which is on the baseline
     */
    public record Glyph(int codePoint, Optional<Pixels> image, int left, int top, double advance) {}

    /** What is added to the advance of one character when another follows it. */
    public record Kerning(int first, int second, double amount) {}

    private final Font font;
    private final Font kerned;
    private final LineMetrics line;
    private final SortedMap<Integer, Glyph> glyphs = new TreeMap<>();
    private List<Kerning> kerning;

    private BakedFont(Font font, int[] characters, boolean smooth) {
        this.font = font;
        this.kerned = font.deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON));
        this.line = font.getLineMetrics("x", EXACT);
        IntStream.of(characters)
                .filter(character -> !Character.isISOControl(character) && font.canDisplay(character))
                .forEach(character -> glyphs.put(character, drawGlyph(character, smooth)));
    }

    /**
     * @param size the height of the em
     * @param characters the code points to bake; any that the font lacks are left out
     * @throws IOException whose message says, in a user's words, what is wrong with the file
     */
    public static BakedFont of(byte[] file, int size, int[] characters, boolean smooth) throws IOException {
        requireComplete(file);
        try {
            return new BakedFont(
                    Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(file))
                            .deriveFont((float) size),
                    characters,
                    smooth);
        } catch (FontFormatException | RuntimeException e) {
            throw new IOException("the font is damaged", e);
        } catch (IOException | LinkageError | InternalError e) {
            throw new IOException(
                    "this Java cannot load fonts; it needs fontconfig, one installed font and a folder for temporary files",
                    e);
        }
    }

    public String family() {
        return font.getFontName(Locale.ROOT);
    }

    /** The distance from the top of a line to its baseline. */
    public int ascent() {
        return (int) Math.ceil(rounded(line.getAscent()));
    }

    public int descent() {
        return (int) Math.ceil(rounded(line.getDescent()));
    }

    /** The distance from one baseline to the next. */
    public int lineHeight() {
        return Math.max(1, ascent() + descent() + Math.round(line.getLeading()));
    }

    /** Returns the glyphs in order of code point. */
    public List<Glyph> glyphs() {
        return List.copyOf(glyphs.values());
    }

    /** The pairs whose amount is not 0. */
    public List<Kerning> kerning() {
        if (kerning == null) {
            List<Integer> characters = kernedCharacters().toList();
            kerning = characters.stream()
                    .flatMap(first ->
                            characters.stream().map(second -> new Kerning(first, second, kerning(first, second))))
                    .filter(pair -> pair.amount != 0)
                    .toList();
        }
        return kerning;
    }

    /**
     * Draws one line of text as a game would, from the glyphs and the kerning. A character that is not baked leaves a
     * gap.
     */
    public Pixels drawText(String text) {
        Set<Integer> paired = kernedCharacters().collect(Collectors.toSet());
        List<Atlas.PlacedImage> placed = new ArrayList<>();
        double pen = 0;
        int previous = -1;
        for (int character : text.codePoints().toArray()) {
            pen += paired.contains(previous) && paired.contains(character) ? kerning(previous, character) : 0;
            Glyph glyph =
                    glyphs.getOrDefault(character, new Glyph(character, Optional.empty(), 0, 0, font.getSize() / 2.0));
            int x = (int) Math.round(pen) + glyph.left;
            glyph.image.ifPresent(image -> placed.add(new Atlas.PlacedImage(image, x, ascent() + glyph.top)));
            pen += glyph.advance;
            previous = character;
        }
        int left = placed.stream().mapToInt(Atlas.PlacedImage::x).reduce(0, Math::min);
        int right = placed.stream()
                .mapToInt(image -> image.x() + image.pixels().width())
                .reduce(1, Math::max);
        Surface surface = new Surface(right - left, lineHeight());
        placed.forEach(image -> surface.draw(image.pixels(), image.x() - left, image.y()));
        return surface.pixels();
    }

    /**
     * Rejects a truncated font. The JDK accepts some whose last tables are cut off, and draws nothing for their glyphs.
     */
    private static void requireComplete(byte[] file) throws IOException {
        if (file.length < TABLE_DIRECTORY
                || !Set.of("\0\1\0\0", "true", "OTTO").contains(new String(file, 0, 4, StandardCharsets.ISO_8859_1))) {
            throw new IOException(file.length == 0 ? "the file is empty" : "it is not a TrueType or OpenType font");
        }
        ByteBuffer in = ByteBuffer.wrap(file);
        for (int table = 0; table < in.getChar(4); table++) {
            int end = TABLE_DIRECTORY + (table + 1) * TABLE_RECORD;
            if (end > file.length
                    || Integer.toUnsignedLong(in.getInt(end - 8)) + Integer.toUnsignedLong(in.getInt(end - 4))
                            > file.length) {
                throw new IOException("the font is damaged or only partly written");
            }
        }
    }

    private Glyph drawGlyph(int character, boolean smooth) {
        GlyphVector vector = font.createGlyphVector(EXACT, Character.toChars(character));
        double advance = rounded(vector.getGlyphMetrics(0).getAdvanceX());
        Shape outline = vector.getGlyphOutline(0);
        Rectangle box = outline.getBounds();
        if (box.isEmpty()) {
            return new Glyph(character, Optional.empty(), 0, 0, advance);
        }
        Objects.checkIndex(Math.max(box.width, box.height), MAX_GLYPH_SIZE);
        BufferedImage image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(-box.x, -box.y);
        graphics.fill(outline);
        graphics.dispose();
        int[] coverage = image.getAlphaRaster().getPixels(0, 0, box.width, box.height, (int[]) null);
        TrimmedImage ink = TrimmedImage.of(Pixels.of(box.width, box.height, (x, y) -> {
            int alpha = coverage[y * box.width + x];
            return (smooth ? alpha : alpha / 128 * 255) << 24 | WHITE;
        }));
        return new Glyph(character, Optional.of(ink.pixels()), box.x + ink.left(), box.y + ink.top(), advance);
    }

    /**
     * Returns the characters to kern. Marks and right-to-left scripts are left out, since other means position them.
     */
    private Stream<Integer> kernedCharacters() {
        return glyphs.keySet().stream()
                .filter(character ->
                        !Font.textRequiresLayout(Character.toChars(character), 0, Character.charCount(character)))
                .limit(MAX_KERNED_CHARACTERS);
    }

    private double kerning(int first, int second) {
        char[] pair = new String(new int[] {first, second}, 0, 2).toCharArray();
        GlyphVector laid = kerned.layoutGlyphVector(EXACT, pair, 0, pair.length, Font.LAYOUT_LEFT_TO_RIGHT);
        double amount = laid.getNumGlyphs() == 2
                ? rounded(laid.getGlyphPosition(1).getX()
                        - laid.getGlyphMetrics(0).getAdvanceX())
                : 0;
        return Math.abs(amount) < 0.02 ? 0 : amount;
    }

    private static double rounded(double length) {
        return Math.round(length * 100) / 100.0;
    }
}
