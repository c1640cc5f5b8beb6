package org.inlay.merge.git;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.eclipse.jgit.diff.RawText;

/** Converts the line ends of text, as git does between a repository and a checkout. Other files stay as they are. */
public final class LineEnds {
    private LineEnds() {}

    public static boolean areCrLf(byte[] content) {
        return !RawText.isBinary(content) && textOf(content).contains("\r\n");
    }

    public static byte[] toLf(byte[] content) {
        return areCrLf(content) ? bytesOf(textOf(content).replace("\r\n", "\n")) : content;
    }

    /** Returns the content with CRLF if another file has that. */
    public static byte[] like(Optional<byte[]> other, byte[] content) {
        return other.filter(LineEnds::areCrLf).isPresent() && !RawText.isBinary(content) && !areCrLf(content)
                ? bytesOf(textOf(content).replace("\n", "\r\n"))
                : content;
    }

    private static String textOf(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
