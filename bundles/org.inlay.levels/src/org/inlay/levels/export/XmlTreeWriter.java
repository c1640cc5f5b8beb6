package org.inlay.levels.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.inlay.core.problems.Wording;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/**
 * Writes a tree as XML: a plain value as an attribute, a map as an element, and a list as an element with an
 * {@code item} for each entry.
 */
final class XmlTreeWriter {
    /** What XML 1.0 cannot hold, not even as a character reference. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r -\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final DocumentBuilder builder;
    private final Transformer transformer;

    XmlTreeWriter() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setNamespaceAware(true);
            builder = factory.newDocumentBuilder();
            transformer = TransformerFactory.newDefaultInstance().newTransformer();
        } catch (ParserConfigurationException | TransformerException e) {
            throw new IllegalStateException("every Java platform can write XML", e);
        }
        transformer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
        transformer.setOutputProperty(OutputKeys.INDENT, "yes");
        transformer.setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "2");
    }

    /**
     * @param schema the path of the schema, relative to the file being written
     * @throws IllegalArgumentException if XML cannot hold some text or name
     */
    byte[] write(String name, Map<String, Object> tree, String schema) {
        Document document = builder.newDocument();
        Element root = document.createElement(name);
        root.setAttributeNS(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "xsi:noNamespaceSchemaLocation", schema);
        document.appendChild(root);
        try {
            fill(root, tree);
        } catch (DOMException e) {
            throw new IllegalArgumentException("a field of one of its kinds has a name that XML does not allow", e);
        }
        return bytes(document);
    }

    /** Parses an XML resource of this bundle, dropping the white space between elements. */
    Document load(String resource) {
        try (InputStream in = XmlTreeWriter.class.getResourceAsStream(resource)) {
            return builder.parse(new InputSource(new StringReader(
                    new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceAll(">\\s+<", "><"))));
        } catch (IOException | SAXException e) {
            throw new IllegalStateException(resource + " is part of this bundle", e);
        }
    }

    byte[] bytes(Document document) {
        StringWriter text = new StringWriter().append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        try {
            transformer.transform(new DOMSource(document), new StreamResult(text));
        } catch (TransformerException e) {
            throw new IllegalStateException("a tree in memory cannot fail to be written", e);
        }
        return text.toString().replace(System.lineSeparator(), "\n").getBytes(StandardCharsets.UTF_8);
    }

    /**
     * Writes a value into an element. User text always goes into attributes, where indentation cannot change its spaces
     * and line ends.
     */
    private static void fill(Element element, Object value) {
        if (value instanceof List<?> items) {
            items.forEach(item -> fill(child(element, "item"), item));
        } else if (value instanceof Map<?, ?> members) {
            members.forEach((key, member) -> {
                if (key.equals(ExportTreeBuilder.TYPE)) {
                    element.setAttributeNS(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "xsi:type", text(member));
                } else if (member instanceof Map || member instanceof List) {
                    fill(child(element, key.toString()), member);
                } else if (member != null) {
                    element.setAttribute(key.toString(), text(member));
                }
            });
        } else {
            element.setAttribute("value", text(value));
        }
    }

    private static Element child(Element parent, String name) {
        return (Element) parent.appendChild(parent.getOwnerDocument().createElement(name));
    }

    private static String text(Object value) {
        String text = value instanceof Number ? value.toString().replace("Infinity", "INF") : value.toString();
        if (FORBIDDEN.matcher(text).find()) {
            throw new IllegalArgumentException(Wording.quote(text) + " has a control character, which XML cannot hold");
        }
        return text;
    }
}
