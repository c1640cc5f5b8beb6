package org.inlay.bake.formats;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.inlay.bake.render.ColourLimit;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.LfsPointer;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.aseprite.AsepriteFile;

/**
 * Reads the colours of an image or a palette file: GIMP's {@code .gpl}, a JASC or raw {@code .pal}, Photoshop's {@code
 * .act}, Paint.NET's {@code .txt}, or a {@code .hex} list.
 */
public final class PaletteFiles {
    public static final long MAX_BYTES = 16L << 20;

    private static final int RAW_BYTES = 768;
    private static final Pattern DECIMAL = Pattern.compile("(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(?:\\s.*)?");
    private static final Pattern HEXADECIMAL = Pattern.compile("#?(\\p{XDigit}{6})|\\p{XDigit}{2}(\\p{XDigit}{6})");
    private static final Pattern GIMP_NOTE = Pattern.compile("#.*|(?:Name|Columns|Channels):.*");

    private PaletteFiles() {}

    /**
     * Returns the distinct colours as RGB, in the file's order.
     *
     * @throws Refusal naming the file, if it is damaged or has no colours or too many
     */
    public static List<Integer> read(String name, byte[] file) {
        try {
            List<Integer> colours = coloursOf(name, LfsPointer.requireNotPointer(file))
                    .distinct()
                    .limit(ColourLimit.MAX_COLOURS + 1)
                    .boxed()
                    .toList();
            if (colours.isEmpty() || colours.size() > ColourLimit.MAX_COLOURS) {
                throw new IOException("a palette has from 1 to " + ColourLimit.MAX_COLOURS + " colours, and this has "
                        + (colours.isEmpty() ? "none" : "more"));
            }
            return colours;
        } catch (IOException e) {
            throw Refusal.cannotRead(name, e);
        }
    }

    private static IntStream coloursOf(String name, byte[] file) throws IOException {
        if (ImageFormat.named(name).isPresent() || AsepriteFile.hasExtension(name)) {
            Pixels image = ImageFiles.decode(name, file);
            return IntStream.range(0, image.area())
                    .map(i -> image.argb(i % image.width(), i / image.width()))
                    .filter(argb -> argb >>> 24 >= MeshMaterial.HALF_ALPHA)
                    .map(argb -> argb & 0xFFFFFF);
        }
        boolean isWide = file.length > 1 && (file[0] & file[1] & 0xFE) == 0xFE && file[0] != file[1];
        List<String> lines = new String(file, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .toList();
        String header =
                lines.stream().filter(line -> !line.isEmpty()).findFirst().orElse("");
        boolean isDecimal = header.equalsIgnoreCase("JASC-PAL") || header.equalsIgnoreCase("GIMP Palette");
        if (!isDecimal && Names.key(name).matches(".*\\.(pal|act)")) {
            return rawColours(file);
        }
        int[] colours = textColours(lines, isDecimal ? lines.indexOf(header) + 1 : 0, isDecimal)
                .toArray();
        Optional<String> count =
                lines.stream().filter(line -> line.matches("\\d+")).skip(1).findFirst();
        if (header.equalsIgnoreCase("JASC-PAL") && !count.equals(Optional.of(String.valueOf(colours.length)))) {
            throw new IOException("its header counts " + count.orElse("no") + " colours, and it has " + colours.length);
        }
        return IntStream.of(colours);
    }

    /**
     * A raw palette has three bytes for each colour, or four if the fourth is always an opaque alpha. Photoshop may add
     * four bytes at the end, of which two count the colours.
     */
    private static IntStream rawColours(byte[] file) throws IOException {
        if (file.length % 4 == 0 && IntStream.range(0, file.length / 4).allMatch(i -> file[4 * i + 3] == -1)) {
            return IntStream.range(0, file.length / 4).map(i -> rgbAt(file, 4 * i));
        }
        boolean isCounted = file.length == RAW_BYTES + 4;
        // Text of another kind, or Microsoft's RIFF palette, must not be taken for colours.
        if (!isCounted && (file.length % 3 != 0 || file.length > RAW_BYTES)
                || new String(file, StandardCharsets.ISO_8859_1).matches("(?s)RIFF.*|[\\p{Print}\\s]*")) {
            throw new IOException("it is neither a JASC palette nor a raw one, with three bytes for each colour");
        }
        int count = isCounted ? Math.min(256, ByteBuffer.wrap(file).getChar(RAW_BYTES)) : file.length / 3;
        return IntStream.range(0, count).map(i -> rgbAt(file, 3 * i));
    }

    private static int rgbAt(byte[] file, int offset) {
        return (file[offset] & 255) << 16 | (file[offset + 1] & 255) << 8 | file[offset + 2] & 255;
    }

    private static IntStream textColours(List<String> lines, int first, boolean isDecimal) throws IOException {
        IntStream.Builder colours = IntStream.builder();
        for (int i = first; i < lines.size(); i++) {
            String line = lines.get(i);
            // JASC's version and count follow its header.
            boolean isNote = isDecimal && (GIMP_NOTE.matcher(line).matches() || i < first + 4 && line.matches("\\d+"));
            if (!line.isEmpty() && !line.startsWith(";") && !isNote) {
                int number = i + 1;
                colours.add((isDecimal ? decimal(line) : hexadecimal(line))
                        .orElseThrow(() -> new IOException(
                                "line " + number + " is no colour such as " + (isDecimal ? "43 29 46" : "2b1d2e"))));
            }
        }
        return colours.build();
    }

    private static Optional<Integer> decimal(String line) {
        return Optional.of(DECIMAL.matcher(line))
                .filter(Matcher::matches)
                .map(found -> IntStream.rangeClosed(1, 3)
                        .map(group -> Integer.parseInt(found.group(group)))
                        .toArray())
                .filter(rgb -> (rgb[0] | rgb[1] | rgb[2]) <= 255)
                .map(rgb -> rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    }

    private static Optional<Integer> hexadecimal(String line) {
        return Optional.of(HEXADECIMAL.matcher(line))
                .filter(Matcher::matches)
                .map(found -> Integer.parseInt(Objects.toString(found.group(1), found.group(2)), 16));
    }
}
