package org.inlay.bake.formats.cal3d;

import java.io.IOException;
import java.io.StringReader;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.inlay.core.exchange.StrictText;
import org.inlay.core.problems.Wording;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Reads Cal3D's XML format. Count attributes are ignored in favour of the actual elements, and names match in any
 * letter case.
 */
final class XmlFile implements Cal3dFile {
    private interface Item<T> {
        T read(Element element) throws IOException;
    }

    private final Element all;

    /**
     * Wraps the text in an element, because many files have a header beside their root and so are not well-formed XML.
     * Wrapping also rules out a DOCTYPE.
     */
    XmlFile(byte[] file) throws IOException {
        String text = StrictText.xml(file);
        if (!text.stripLeading().startsWith("<")) {
            throw new IOException(file.length < 4 ? "it is truncated" : "it is no Cal3D file");
        }
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute("jdk.xml.maxElementDepth", "16");
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            all = builder.parse(new InputSource(
                            new StringReader("<all>" + text.replaceFirst("<\\?xml[^>]*>", "") + "</all>")))
                    .getDocumentElement();
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(
                    "it is truncated or no XML"
                            + (e instanceof SAXParseException place ? ", at line " + place.getLineNumber() : "") + ": "
                            + e.getMessage(),
                    e);
        }
    }

    @Override
    public List<Joint> skeleton() throws IOException {
        return each(
                root("SKELETON"),
                "BONE",
                bone -> Joint.of(
                        attribute(bone, "NAME").orElse(""),
                        whole(child(bone, "PARENTID").getTextContent()),
                        place(numbers(bone, "TRANSLATION", 3), numbers(bone, "ROTATION", 4)),
                        place(numbers(bone, "LOCALTRANSLATION", 3), numbers(bone, "LOCALROTATION", 4))));
    }

    @Override
    public List<RawSubmesh> mesh() throws IOException {
        return each(
                root("MESH"),
                "SUBMESH",
                submesh -> new RawSubmesh(
                        whole(attribute(submesh, "MATERIAL").orElse("-1")),
                        each(submesh, "VERTEX", XmlFile::vertex),
                        each(
                                submesh,
                                "SPRING",
                                spring -> new RawSubmesh.Spring(
                                        corners(spring, 2)[0],
                                        corners(spring, 2)[1],
                                        numbers(required(spring, "LENGTH"), 1)[0])),
                        each(submesh, "FACE", face -> corners(face, 3)).stream()
                                .flatMapToInt(IntStream::of)
                                .toArray(),
                        children(submesh, "VERTEX").stream()
                                .flatMap(vertex -> children(vertex, "COLOR").stream())
                                .anyMatch(colour -> !colour.getTextContent().matches("(\\s*1(\\.0*)?)*+\\s*"))));
    }

    @Override
    public Motion animation() throws IOException {
        Element root = root("ANIMATION");
        return new Motion(numbers(required(root, "DURATION"), 1)[0], each(root, "TRACK", track -> {
            boolean repeats = attribute(track, "TRANSLATIONISDYNAMIC").equals(Optional.of("0"))
                    && !attribute(track, "TRANSLATIONREQUIRED").equals(Optional.of("0"));
            List<Key> keys = new ArrayList<>();
            for (Element key : children(track, "KEYFRAME")) {
                float[] absent = repeats && !keys.isEmpty()
                        ? keys.get(keys.size() - 1).place()
                        : new float[] {AT_REST, AT_REST, AT_REST};
                keys.add(new Key(
                        numbers(required(key, "TIME"), 1)[0],
                        place(
                                children(key, "TRANSLATION").isEmpty() ? absent : numbers(key, "TRANSLATION", 3),
                                numbers(key, "ROTATION", 4))));
            }
            return new Keys(whole(required(track, "BONEID")), keys);
        }));
    }

    @Override
    public Material material() throws IOException {
        Element root = root("MATERIAL");
        float[] diffuse = numbers(root, "DIFFUSE", 4);
        return new Material(
                IntStream.range(0, 3)
                        .map(channel -> Math.max(0, Math.min(255, (int) diffuse[channel])) << 16 - 8 * channel)
                        .sum(),
                each(root, "MAP", map -> map.getTextContent().strip()));
    }

    private static RawSubmesh.Vertex vertex(Element vertex) throws IOException {
        return new RawSubmesh.Vertex(
                numbers(vertex, "POS", 3),
                numbers(vertex, "NORM", 3),
                children(vertex, "TEXCOORD").isEmpty() ? new float[2] : numbers(vertex, "TEXCOORD", 2),
                each(vertex, "INFLUENCE", influence -> whole(required(influence, "ID"))).stream()
                        .mapToInt(Integer::intValue)
                        .toArray(),
                RawSubmesh.joined(
                        each(vertex, "INFLUENCE", influence -> numbers(influence.getTextContent(), 1)),
                        weight -> weight),
                children(vertex, "PHYSIQUE").isEmpty() ? 0 : numbers(vertex, "PHYSIQUE", 1)[0]);
    }

    private Element root(String name) throws IOException {
        Element root = children(all, name).stream()
                .findFirst()
                .orElseThrow(() -> new IOException("it is no Cal3D " + name.toLowerCase(Locale.ROOT)));
        for (String version : Stream.concat(Stream.of(root), children(all, "HEADER").stream())
                .flatMap(element -> attribute(element, "VERSION").stream())
                .toList()) {
            Cal3dFile.supported(whole(version));
        }
        return root;
    }

    private static float[] place(float[] translation, float[] rotation) {
        return FloatBuffer.allocate(7).put(translation, 0, 3).put(rotation).array();
    }

    private static <T> List<T> each(Element parent, String name, Item<T> item) throws IOException {
        List<T> items = new ArrayList<>();
        for (Element element : children(parent, name)) {
            items.add(item.read(element));
        }
        return items;
    }

    private static List<Element> children(Element parent, String name) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .filter(node -> node instanceof Element && node.getNodeName().equalsIgnoreCase(name))
                .map(Element.class::cast)
                .toList();
    }

    private static Element child(Element parent, String name) throws IOException {
        return children(parent, name).stream().findFirst().orElseThrow(() -> lacks(parent, name));
    }

    private static Optional<String> attribute(Element element, String name) {
        NamedNodeMap attributes = element.getAttributes();
        return IntStream.range(0, attributes.getLength())
                .mapToObj(attributes::item)
                .filter(node -> node.getNodeName().equalsIgnoreCase(name))
                .map(Node::getNodeValue)
                .findFirst();
    }

    private static String required(Element element, String name) throws IOException {
        return attribute(element, name).orElseThrow(() -> lacks(element, name));
    }

    private static int[] corners(Element element, int count) throws IOException {
        String[] words = words(required(element, "VERTEXID"), count);
        int[] corners = new int[count];
        for (int i = 0; i < count; i++) {
            corners[i] = whole(words[i]);
        }
        return corners;
    }

    private static float[] numbers(Element parent, String name, int count) throws IOException {
        return numbers(child(parent, name).getTextContent(), count);
    }

    private static float[] numbers(String text, int count) throws IOException {
        String[] words = words(text, count);
        float[] numbers = new float[count];
        try {
            for (int i = 0; i < count; i++) {
                numbers[i] = Cal3dFile.finite(Float.parseFloat(words[i]));
            }
        } catch (NumberFormatException e) {
            throw expected(Wording.count(count, "number"), text);
        }
        return numbers;
    }

    private static String[] words(String text, int count) throws IOException {
        String[] words = text.strip().split("\\s+");
        if (words.length != count) {
            throw expected(Wording.count(count, "number"), text);
        }
        return words;
    }

    private static int whole(String text) throws IOException {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException e) {
            throw expected("a whole number", text);
        }
    }

    private static IOException expected(String what, String text) {
        return new IOException("expected " + what + ", not " + Wording.quote(text.strip()));
    }

    private static IOException lacks(Element element, String name) {
        return new IOException("a " + element.getTagName() + " lacks its " + name);
    }
}
