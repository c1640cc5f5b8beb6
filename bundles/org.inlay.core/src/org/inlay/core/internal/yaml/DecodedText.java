package org.inlay.core.internal.yaml;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The characters of a file, with the encoding and byte order mark that it takes to write them back unchanged. */
public record DecodedText(String content, Charset charset, boolean hasByteOrderMark) {
    public static final DecodedText EMPTY = new DecodedText("", StandardCharsets.UTF_8, false);

    private static final String MARK = "\uFEFF";
    private static final char REPLACEMENT = '\uFFFD';
    private static final Pattern CONFLICT = Pattern.compile("^<{7}( |$)", Pattern.MULTILINE);

    /** Reads UTF-8, or UTF-16 with a byte order mark. */
    public static DecodedText decode(byte[] bytes) throws MalformedTextException {
        int lead = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | bytes[1] & 0xFF;
        Charset charset =
                switch (lead) {
                    case 0xFEFF -> StandardCharsets.UTF_16BE;
                    case 0xFFFE -> StandardCharsets.UTF_16LE;
                    default -> StandardCharsets.UTF_8;
                };
        String lenient = new String(bytes, charset);
        String all = lenient.indexOf(REPLACEMENT) < 0 ? lenient : decodeValidPrefix(bytes, charset);
        boolean failed = all.length() < lenient.length();
        boolean marked = all.startsWith(MARK);
        String content = marked ? all.substring(1) : all;
        if (failed || content.indexOf('\0') >= 0) {
            throw MalformedTextException.after(
                    failed ? content : content.substring(0, content.indexOf('\0')),
                    "encoding",
                    "this is not " + charset + " text; save the file as UTF-8");
        }
        OptionalInt conflict = conflictMarker(content);
        if (conflict.isPresent()) {
            throw MalformedTextException.after(
                    content.substring(0, conflict.getAsInt()),
                    "merge-conflict",
                    "a merge left conflict markers here; run \"inlay merge\", or keep one side and remove the markers");
        }
        return new DecodedText(content, charset, marked);
    }

    /** Decodes the text up to the first invalid bytes. */
    private static String decodeValidPrefix(byte[] bytes, Charset charset) {
        CharBuffer characters = CharBuffer.allocate(bytes.length);
        charset.newDecoder().decode(ByteBuffer.wrap(bytes), characters, true);
        return characters.flip().toString();
    }

    /** The offset of the first marker that a merge has left in a text. */
    public static OptionalInt conflictMarker(String text) {
        Matcher marker = CONFLICT.matcher(text);
        return text.contains("<<<<<<<") && marker.find() ? OptionalInt.of(marker.start()) : OptionalInt.empty();
    }

    public DecodedText with(String newContent) {
        return new DecodedText(newContent, charset, hasByteOrderMark);
    }

    /** Appends lines, which end as the text's own do. */
    public DecodedText withLines(List<String> lines) {
        String newline = content.contains("\r\n") ? "\r\n" : "\n";
        String start = content.isEmpty() || content.endsWith("\n") ? content : content + newline;
        return with(lines.stream().map(line -> line + newline).collect(Collectors.joining("", start, "")));
    }

    public byte[] encode() {
        return (hasByteOrderMark ? MARK + content : content).getBytes(charset);
    }
}
