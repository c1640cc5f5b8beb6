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
import org.inlay.core.exchange.StrictTextDecoder;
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
final class Cal3dXmlFile implements Cal3dFile {
    private interface ElementReader<T> {
        T read(Element element) throws IOException;
    }

    private final Element wrapper;

    /**
     * Wraps the text in an element, because many files have a header beside their root and so are not well-formed XML.
     * Wrapping also rules out a DOCTYPE.
     */
    Cal3dXmlFile(byte[] file) throws IOException {
        String text = StrictTextDecoder.xml(file);
        if (!text.stripLeading().startsWith("<")) {
            throw new IOException(file.length < 4 ? "it is truncated" : "it is no Cal3D file");
        }
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute("jdk.xml.maxElementDepth", "16");
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            wrapper = builder.parse(new InputSource(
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
        return readEach(
                root("SKELETON"),
                "BONE",
                bone -> Joint.of(
                        attribute(bone, "NAME").orElse(""),
                        parseInteger(child(bone, "PARENTID").getTextContent()),
                        transform(numbers(bone, "TRANSLATION", 3), numbers(bone, "ROTATION", 4)),
                        transform(numbers(bone, "LOCALTRANSLATION", 3), numbers(bone, "LOCALROTATION", 4))));
    }

    @Override
    public List<RawSubmesh> mesh() throws IOException {
        return readEach(
                root("MESH"),
                "SUBMESH",
                submesh -> new RawSubmesh(
                        parseInteger(attribute(submesh, "MATERIAL").orElse("-1")),
                        readEach(submesh, "VERTEX", Cal3dXmlFile::vertex),
                        readEach(
                                submesh,
                                "SPRING",
                                spring -> new RawSubmesh.Spring(
                                        vertexIds(spring, 2)[0],
                                        vertexIds(spring, 2)[1],
                                        numbers(requiredAttribute(spring, "LENGTH"), 1)[0])),
                        readEach(submesh, "FACE", face -> vertexIds(face, 3)).stream()
                                .flatMapToInt(IntStream::of)
                                .toArray(),
                        children(submesh, "VERTEX").stream()
                                .flatMap(vertex -> children(vertex, "COLOR").stream())
                                .anyMatch(colour -> !colour.getTextContent().matches("(\\s*1(\\.0*)?)*+\\s*"))));
    }

    @Override
    public RawAnimation animation() throws IOException {
        Element root = root("ANIMATION");
        return new RawAnimation(numbers(requiredAttribute(root, "DURATION"), 1)[0], readEach(root, "TRACK", track -> {
            boolean repeats = attribute(track, "TRANSLATIONISDYNAMIC").equals(Optional.of("0"))
                    && !attribute(track, "TRANSLATIONREQUIRED").equals(Optional.of("0"));
            List<Keyframe> keys = new ArrayList<>();
            for (Element key : children(track, "KEYFRAME")) {
                float[] absent = repeats && !keys.isEmpty()
                        ? keys.get(keys.size() - 1).transform()
                        : new float[] {AT_REST, AT_REST, AT_REST};
                keys.add(new Keyframe(
                        numbers(requiredAttribute(key, "TIME"), 1)[0],
                        transform(
                                children(key, "TRANSLATION").isEmpty() ? absent : numbers(key, "TRANSLATION", 3),
                                numbers(key, "ROTATION", 4))));
            }
            return new KeyframeTrack(parseInteger(requiredAttribute(track, "BONEID")), keys);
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
                readEach(root, "MAP", map -> map.getTextContent().strip()));
    }

    private static RawSubmesh.Vertex vertex(Element vertex) throws IOException {
        return new RawSubmesh.Vertex(
                numbers(vertex, "POS", 3),
                numbers(vertex, "NORM", 3),
                children(vertex, "TEXCOORD").isEmpty() ? new float[2] : numbers(vertex, "TEXCOORD", 2),
                readEach(vertex, "INFLUENCE", influence -> parseInteger(requiredAttribute(influence, "ID"))).stream()
                        .mapToInt(Integer::intValue)
                        .toArray(),
                RawSubmesh.concatenate(
                        readEach(vertex, "INFLUENCE", influence -> numbers(influence.getTextContent(), 1)),
                        weight -> weight),
                children(vertex, "PHYSIQUE").isEmpty() ? 0 : numbers(vertex, "PHYSIQUE", 1)[0]);
    }

    private Element root(String name) throws IOException {
        Element root = children(wrapper, name).stream()
                .findFirst()
                .orElseThrow(() -> new IOException("it is no Cal3D " + name.toLowerCase(Locale.ROOT)));
        for (String version : Stream.concat(Stream.of(root), children(wrapper, "HEADER").stream())
                .flatMap(element -> attribute(element, "VERSION").stream())
                .toList()) {
            Cal3dFile.requireSupportedVersion(parseInteger(version));
        }
        return root;
    }

    private static float[] transform(float[] translation, float[] rotation) {
        return FloatBuffer.allocate(7).put(translation, 0, 3).put(rotation).array();
    }

    private static <T> List<T> readEach(Element parent, String name, ElementReader<T> item) throws IOException {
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
        return children(parent, name).stream().findFirst().orElseThrow(() -> missingError(parent, name));
    }

    private static Optional<String> attribute(Element element, String name) {
        NamedNodeMap attributes = element.getAttributes();
        return IntStream.range(0, attributes.getLength())
                .mapToObj(attributes::item)
                .filter(node -> node.getNodeName().equalsIgnoreCase(name))
                .map(Node::getNodeValue)
                .findFirst();
    }

    private static String requiredAttribute(Element element, String name) throws IOException {
        return attribute(element, name).orElseThrow(() -> missingError(element, name));
    }

    private static int[] vertexIds(Element element, int count) throws IOException {
        String[] words = words(requiredAttribute(element, "VERTEXID"), count);
        int[] corners = new int[count];
        for (int i = 0; i < count; i++) {
            corners[i] = parseInteger(words[i]);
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
                numbers[i] = Cal3dFile.requireFinite(Float.parseFloat(words[i]));
            }
        } catch (NumberFormatException e) {
            throw expectedError(Wording.count(count, "number"), text);
        }
        return numbers;
    }

    private static String[] words(String text, int count) throws IOException {
        String[] words = text.strip().split("\\s+");
        if (words.length != count) {
            throw expectedError(Wording.count(count, "number"), text);
        }
        return words;
    }

    private static int parseInteger(String text) throws IOException {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException e) {
            throw expectedError("a whole number", text);
        }
    }

    private static IOException expectedError(String what, String text) {
        return new IOException("expected " + what + ", not " + Wording.quote(text.strip()));
    }

    private static IOException missingError(Element element, String name) {
        return new IOException("a " + element.getTagName() + " lacks its " + name);
    }
}
