package org.inlay.core.exchange;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;

/** Decodes another tool's text file in the encoding that its format prescribes, and rejects invalid bytes. */
public final class StrictTextDecoder {
    private static final int LONGEST_DECLARATION = 1024;
    private static final Pattern MARK_OR_NON_ASCII =
            Pattern.compile("^(\\xEF\\xBB\\xBF|\\xFF\\xFE|\\xFE\\xFF)|\\P{ASCII}");

    private StrictTextDecoder() {}

    /** @throws IOException that names the line, if the bytes are not UTF-8 */
    public static String utf8(byte[] file) throws IOException {
        return decode(file, StandardCharsets.UTF_8);
    }

    /**
     * Decodes an XML file in the encoding that it declares. The XML parser's own decoding would print to standard error
     * on invalid UTF-8, and would replace invalid bytes in most other encodings.
     *
     * @throws IOException that names the line, if the bytes are not in that encoding
     */
    public static String xml(byte[] file) throws IOException {
        try {
            String encoding = XMLInputFactory.newDefaultFactory()
                    .createXMLStreamReader(new ByteArrayInputStream(asciiStart(file)))
                    .getEncoding();
            return decode(file, Charset.forName(encoding));
        } catch (XMLStreamException | IllegalArgumentException e) {
            throw new IOException("it is no XML, or declares an encoding that is not known", e);
        }
    }

    /**
     * The bytes that can hold an XML declaration. After any byte order mark, a question mark stands for each byte that
     * is not ASCII, because the parser decodes a little more than the declaration.
     */
    private static byte[] asciiStart(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, LONGEST_DECLARATION), StandardCharsets.ISO_8859_1);
        return MARK_OR_NON_ASCII
                .matcher(start)
                .replaceAll(match -> match.group(1) == null ? "?" : match.group())
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    /**
     * The text, without the byte order mark that some editors put first.
     *
     * @throws IOException that names the line, if the bytes are not in the encoding
     */
    private static String decode(byte[] file, Charset encoding) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        try {
            return encoding.newDecoder().decode(bytes).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            long line = 1
                    + IntStream.range(0, bytes.position())
                            .filter(at -> file[at] == '\n')
                            .count();
            throw new IOException("line " + line + " is not " + encoding + "; save the file in that encoding", e);
        }
    }
}
