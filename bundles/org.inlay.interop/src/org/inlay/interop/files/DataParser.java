package org.inlay.interop.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.inlay.core.exchange.JsonErrors;
import org.inlay.core.exchange.StrictTextDecoder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Parses JSON or XML, depending on how the text starts. No DTD is read, so no entity is resolved. */
final class DataParser {
    private static final int MAX_DEPTH = 64;

    private final Path file;
    private final boolean keepsNulls;

    private DataParser(Path file, boolean keepsNulls) {
        this.file = file;
        this.keepsNulls = keepsNulls;
    }

    /** @param keepsNulls whether a null in a list is an item, so that the others keep their positions */
    static DataNode parse(Path file, byte[] bytes, boolean keepsNulls) {
        DataParser parser = new DataParser(file, keepsNulls);
        boolean isXml = IntStream.range(0, bytes.length)
                        .map(at -> bytes[at])
                        .filter(first -> first > ' ')
                        .findFirst()
                        .orElse(0)
                == '<';
        try {
            return isXml ? parser.parseXml(StrictTextDecoder.xml(bytes).stripLeading()) : parser.parseJson(bytes);
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }

    private DataNode parseJson(byte[] bytes) {
        try (JsonParser in = new JsonFactory().createParser(bytes)) {
            if (in.nextToken() != JsonToken.START_OBJECT) {
                throw refusal(1, in.currentToken() == null ? "it is empty" : "it is neither a JSON object nor XML");
            }
            DataNode root = readValue(in, "", 0);
            if (in.nextToken() != null) {
                throw refusal(in.currentLocation().getLineNr(), "something follows the end of the JSON");
            }
            return root;
        } catch (IOException e) {
            throw refusal(
                    e instanceof JsonProcessingException place && place.getLocation() != null
                            ? place.getLocation().getLineNr()
                            : 1,
                    "not valid JSON: " + JsonErrors.cause(e));
        }
    }

    private DataNode readValue(JsonParser in, String name, int depth) throws IOException {
        int line = checkDepth(in.currentTokenLocation().getLineNr(), depth);
        if (in.currentToken().isScalarValue()) {
            return new DataNode(
                    file,
                    line,
                    name,
                    in.getText(),
                    List.of(),
                    in.currentToken().isNumeric()
                            ? DataNode.Kind.NUMBER
                            : in.currentToken().isBoolean() ? DataNode.Kind.FLAG : DataNode.Kind.TEXT);
        }
        boolean isList = in.currentToken() == JsonToken.START_ARRAY;
        StringJoiner numbers = new StringJoiner(",");
        List<DataNode> children = new ArrayList<>();
        for (JsonToken token = in.nextValue(); !token.isStructEnd(); token = in.nextValue()) {
            if (isList && token.isNumeric() && (!keepsNulls || children.isEmpty())) {
                numbers.add(in.getText());
            } else if (isList && keepsNulls && token == JsonToken.VALUE_NULL) {
                children.add(new DataNode(file, line, "", "", List.of(), DataNode.Kind.NULL));
            } else if (token != JsonToken.VALUE_NULL) {
                children.add(readValue(in, isList ? "" : in.currentName(), depth + 1));
            }
        }
        if (numbers.length() > 0 && !children.isEmpty()) {
            if (keepsNulls) {
                children.addAll(
                        0,
                        Stream.of(numbers.toString().split(","))
                                .map(number -> new DataNode(file, line, "", number, List.of(), DataNode.Kind.NUMBER))
                                .toList());
                return new DataNode(file, line, name, "", children, DataNode.Kind.LIST);
            }

            // The list mixes numbers with other items, so their order is lost. This text makes readers reject it as
            // numbers.
            numbers.add("and others");
        }
        return new DataNode(
                file, line, name, numbers.toString(), children, isList ? DataNode.Kind.LIST : DataNode.Kind.OBJECT);
    }

    private DataNode parseXml(String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        try {
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(text));
            while (!in.isStartElement()) {
                if (in.next() == XMLStreamConstants.DTD && text.contains("<!ENTITY")) {
                    throw refusal(in.getLocation().getLineNumber(), "it declares an entity, and none is resolved");
                }
            }
            DataNode root = readElement(in, 0);
            while (in.hasNext()) {
                in.next();
            }
            return root;
        } catch (XMLStreamException | NoSuchElementException e) {
            throw refusal(
                    e instanceof XMLStreamException place && place.getLocation() != null
                            ? place.getLocation().getLineNumber()
                            : 1,
                    "it is truncated, or no XML: "
                            + String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", ""));
        }
    }

    private DataNode readElement(XMLStreamReader in, int depth) throws XMLStreamException {
        int line = checkDepth(in.getLocation().getLineNumber(), depth);
        String name = in.getLocalName();
        List<DataNode> children = IntStream.range(0, in.getAttributeCount())
                .mapToObj(
                        i -> new DataNode(file, line, in.getAttributeLocalName(i), in.getAttributeValue(i), List.of()))
                .collect(Collectors.toCollection(ArrayList::new));
        StringBuilder text = new StringBuilder();
        while (in.next() != XMLStreamConstants.END_ELEMENT) {
            if (in.isStartElement()) {
                children.add(readElement(in, depth + 1));
            } else if (in.getEventType() == XMLStreamConstants.ENTITY_REFERENCE) {
                throw refusal(
                        line, "it uses the entity " + Wording.quote(in.getLocalName()) + ", and none is resolved");
            } else if (in.isCharacters()) {
                text.append(in.getText());
            }
        }
        return new DataNode(file, line, name, text.toString(), children);
    }

    private int checkDepth(int line, int depth) {
        if (depth > MAX_DEPTH) {
            throw refusal(line, "it is nested more than " + MAX_DEPTH + " deep");
        }
        return line;
    }

    private Refusal refusal(int line, String cause) {
        return new DataNode(file, Math.max(1, line), "", "", List.of()).refusal(cause);
    }
}
