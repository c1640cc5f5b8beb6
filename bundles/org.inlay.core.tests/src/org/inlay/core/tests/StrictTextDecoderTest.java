package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.inlay.core.exchange.StrictTextDecoder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the encoding of another tool's XML file is found. */
class StrictTextDecoderTest {
    @ParameterizedTest
    @ValueSource(strings = {"\u00FF<map/>", "<\u00FC/>"})
    void invalidFirstBytesAreRefusedWithNothingPrinted(String latin1) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream standardError = System.err;
        System.setErr(new PrintStream(printed));
        try {
            assertThatThrownBy(() -> StrictTextDecoder.xml(latin1.getBytes(StandardCharsets.ISO_8859_1)))
                    .hasMessageContaining("line 1 is not UTF-8");
        } finally {
            System.setErr(standardError);
        }
        assertThat(printed.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "ISO-8859-1, false"})
    void theDeclaredEncodingIsUsed(String encoding, boolean hasByteOrderMark) throws IOException {
        String text = "<?xml version=\"1.0\" encoding=\"" + encoding + "\"?><gr\u00FCn/>";
        byte[] file = ((hasByteOrderMark ? "\uFEFF" : "") + text).getBytes(encoding);
        assertThat(StrictTextDecoder.xml(file)).isEqualTo(text);
    }
}
