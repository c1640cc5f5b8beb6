package org.inlay.core.exchange;

import java.nio.charset.StandardCharsets;

/** Reads the text files of other tools, which declare no encoding. */
public final class ForeignText {
    private ForeignText() {}

    /** UTF-8, or UTF-16 with its byte order mark. What is neither is Latin-1, as old tools write. */
    public static String decode(byte[] bytes) {
        if (bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.indexOf('\uFFFD') >= 0
                ? new String(bytes, StandardCharsets.ISO_8859_1)
                : text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
