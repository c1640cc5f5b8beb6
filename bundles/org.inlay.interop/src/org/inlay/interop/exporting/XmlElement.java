package org.inlay.interop.exporting;

import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.inlay.core.problems.Wording;

/**
 * An element of an XML file that is being written.
 *
 * @param attributes alternating names and values
 */
record XmlElement(String name, List<Object> attributes, List<XmlElement> children, String text) {
    static XmlElement of(String name, Object... attributes) {
        return new XmlElement(name, List.of(attributes), new ArrayList<>(), "");
    }

    XmlElement withChildren(Stream<XmlElement> more) {
        more.forEach(children::add);
        return this;
    }

    XmlElement withChildren(XmlElement child) {
        return withChildren(Stream.of(child));
    }

    byte[] toBytes() {
        StringWriter file = new StringWriter().append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(file);
            write(out, "\n");
            out.writeEndDocument(); // also closes the tag of an empty root element
            out.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("a text in memory cannot fail to be written", e);
        }
        return file.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    private void write(XMLStreamWriter out, String indent) throws XMLStreamException {
        boolean isEmpty = children.isEmpty() && text.isEmpty();
        out.writeCharacters(indent);
        if (isEmpty) {
            out.writeEmptyElement(name);
        } else {
            out.writeStartElement(name);
        }
        for (int i = 0; i < attributes.size(); i += 2) {
            out.writeAttribute(
                    attributes.get(i).toString(),
                    Wording.escapeControls(attributes.get(i + 1).toString()));
        }
        for (XmlElement child : children) {
            child.write(out, indent + " ");
        }
        if (!isEmpty) {
            out.writeCharacters(text.isEmpty() ? indent : "\n" + text + "\n");
            out.writeEndElement();
        }
    }
}
