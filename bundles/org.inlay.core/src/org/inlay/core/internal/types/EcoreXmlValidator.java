package org.inlay.core.internal.types;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Validates the XML of a project's {@code .ecore} before EMF loads it. EMF would load the classes that a metamodel
 * names, run the delegates that it annotates, and fetch the schemas and namespaces that it mentions. So only a fixed
 * list of elements and attributes is allowed, and safety does not depend on knowing every harmful construct.
 */
final class EcoreXmlValidator extends DefaultHandler {
    private static final Set<String> NAMESPACES =
            Set.of(EcorePackage.eNS_URI, "http://www.omg.org/XMI", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);
    private static final Set<String> ELEMENTS =
            Set.of("ecore:EPackage", "eClassifiers", "eStructuralFeatures", "eLiterals", "eAnnotations", "details");
    private static final Set<String> ATTRIBUTES = Set.of(
            "xmi:version",
            "xsi:type",
            "name",
            "nsURI",
            "nsPrefix",
            "abstract",
            "interface",
            "eSuperTypes",
            "eType",
            "eKeys",
            "lowerBound",
            "upperBound",
            "ordered",
            "unique",
            "containment",
            "unsettable",
            "defaultValueLiteral",
            "value",
            "literal",
            "source",
            "key");
    private static final Set<String> KINDS =
            Set.of("ecore:EClass", "ecore:EEnum", "ecore:EAttribute", "ecore:EReference");
    private static final Set<String> SOURCES = Set.of("inlay", "http://www.eclipse.org/emf/2002/GenModel");

    /** The location of each named element, by its path from the package: {@code Quest/reward}. */
    private final Map<String, Location> places = new HashMap<>();

    private final Deque<String> names = new ArrayDeque<>();
    private final String path;
    private Locator locator;

    private EcoreXmlValidator(String path) {
        this.path = path;
    }

    /** @throws Refusal with one problem, if the file is not XML or holds anything but plain classes and enumerations */
    static EcoreXmlValidator validate(String path, byte[] file) {
        EcoreXmlValidator validator = new EcoreXmlValidator(path);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setNamespaceAware(true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newSAXParser().parse(new ByteArrayInputStream(file), validator);
            return validator;
        } catch (SAXParseException e) {
            throw ProjectTypes.refusal(new Location(path, Math.max(1, e.getLineNumber()), 1), e.getMessage());
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw ProjectTypes.refusal(Location.startOf(path), e.getMessage());
        }
    }

    Location placeOf(ENamedElement element) {
        String key = element instanceof EStructuralFeature feature
                ? feature.getEContainingClass().getName() + "/" + feature.getName()
                : element.getName();
        return places.getOrDefault(key, Location.startOf(path));
    }

    @Override
    public void setDocumentLocator(Locator value) {
        locator = value;
    }

    @Override
    public void startPrefixMapping(String prefix, String namespace) throws SAXException {
        require(NAMESPACES.contains(namespace), "the namespace " + Wording.quote(namespace));
    }

    @Override
    public void startElement(String namespace, String local, String element, Attributes attributes)
            throws SAXException {
        for (String code : List.of("instanceClassName", "instanceTypeName")) {
            if (attributes.getValue(code) != null) {
                throw new SAXParseException(
                        "it names the Java class " + Wording.quote(attributes.getValue(code))
                                + ", and nothing in a project is ever run; use an enumeration or a plain data type",
                        locator);
            }
        }
        require(
                ELEMENTS.contains(element) && names.isEmpty() == element.equals("ecore:EPackage"),
                "<" + element + "> here");
        for (int i = 0; i < attributes.getLength(); i++) {
            String attribute = attributes.getQName(i);
            String value = attributes.getValue(i);
            require(ATTRIBUTES.contains(attribute), "the attribute " + attribute);
            require(!attribute.equals("xsi:type") || KINDS.contains(value), "an " + value);
            require(
                    !attribute.equals("source") || SOURCES.contains(value),
                    "an annotation from " + Wording.quote(value));
        }
        names.addLast(Objects.requireNonNullElse(attributes.getValue("name"), ""));
        places.putIfAbsent(
                names.stream().skip(1).collect(Collectors.joining("/")),
                new Location(path, locator.getLineNumber(), 1));
    }

    @Override
    public void endElement(String namespace, String local, String element) {
        names.removeLast();
    }

    private void require(boolean allowed, String what) throws SAXException {
        if (!allowed) {
            throw new SAXParseException(
                    "a project's metamodel holds only classes, enumerations and their features, and cannot have "
                            + what,
                    locator);
        }
    }
}
