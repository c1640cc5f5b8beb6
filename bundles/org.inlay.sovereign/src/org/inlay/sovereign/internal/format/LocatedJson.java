package org.inlay.sovereign.internal.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.inlay.core.exchange.JsonErrors;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/**
 * A JSON value with its position in the file. The engine's files are strict JSON in UTF-8, with an optional byte order
 * mark.
 *
 * @param key the value's property name, if it is in an object
 * @param text the text of a scalar
 * @param children the members of an object or an array
 */
record LocatedJson(JsonToken kind, String key, String text, List<LocatedJson> children, int line, int column) {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Parses a file. If it is not valid JSON, adds a problem and returns empty. */
    static Optional<LocatedJson> parse(String path, byte[] file, List<Problem> problems) {
        Location at = Location.startOf(path);
        String cause;
        try (JsonParser parser = FACTORY.createParser(decode(file))) {
            if (parser.nextToken() == null) {
                cause = "the file is empty";
            } else {
                LocatedJson root = read(parser, null);
                if (parser.nextToken() == null) {
                    return Optional.of(root);
                }
                at = locate(path, parser.currentTokenLocation());
                cause = "more text follows the end";
            }
        } catch (JsonProcessingException e) {
            at = e.getLocation() == null ? at : locate(path, e.getLocation());
            cause = JsonErrors.cause(e);
        } catch (IOException e) {
            cause = "it is not UTF-8 text";
        }
        problems.add(Problem.error(at, "json-syntax", "not valid JSON: " + cause));
        return Optional.empty();
    }

    Location locationIn(String path) {
        return new Location(path, line, column);
    }

    private static String decode(byte[] file) throws CharacterCodingException {
        String text = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(file))
                .toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static LocatedJson read(JsonParser parser, String key) throws IOException {
        JsonToken kind = parser.currentToken();
        JsonLocation start = parser.currentTokenLocation();
        if (!kind.isStructStart()) {
            return new LocatedJson(kind, key, parser.getText(), List.of(), start.getLineNr(), start.getColumnNr());
        }
        List<LocatedJson> children = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            String name = null;
            if (kind == JsonToken.START_OBJECT) {
                name = parser.currentName();
                parser.nextToken();
            }
            children.add(read(parser, name));
        }
        return new LocatedJson(
                kind,
                key,
                kind == JsonToken.START_OBJECT ? "{...}" : "[...]",
                children,
                start.getLineNr(),
                start.getColumnNr());
    }

    private static Location locate(String path, JsonLocation location) {
        return new Location(path, Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()));
    }
}
