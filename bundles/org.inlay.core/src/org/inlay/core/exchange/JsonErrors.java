package org.inlay.core.exchange;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;

/** Turns JSON syntax errors into messages for users. */
public final class JsonErrors {
    /** Matches the tail of a Jackson message, which holds advice for programmers. */
    private static final String ADVICE =
            "(?s) ?\\((start marker|for \\w+ starting|not recognized as one).*|: enable .*";

    private JsonErrors() {}

    /** @param failure what Jackson's parser threw */
    public static String cause(IOException failure) {
        String message =
                failure instanceof JsonProcessingException json ? json.getOriginalMessage() : failure.getMessage();
        return message.startsWith("Unexpected end-of-input") ? "it is truncated" : message.replaceAll(ADVICE, "");
    }
}
