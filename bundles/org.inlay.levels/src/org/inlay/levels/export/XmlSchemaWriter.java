package org.inlay.levels.export;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.XMLConstants;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Names;
import org.inlay.core.ResourceTypes;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Micros;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * Writes the XML Schema of an export: the fixed part from {@code levels.xsd}, and a type for each kind that the project
 * has.
 */
final class XmlSchemaWriter {
    static final String FILE = "levels.xsd";

    private static final Map<Class<?>, String> SIMPLE = Map.of(
            int.class,
            "xs:int",
            long.class,
            "xs:long",
            float.class,
            "xs:float",
            double.class,
            "xs:double",
            boolean.class,
            "xs:boolean",
            Micros.class,
            "xs:unsignedLong");
    private static final Map<Class<?>, String> COMPOUND =
            Map.of(Spot.class, "spot", Box.class, "box", Route.class, "route");

    private final ResourceTypes types;
    private final Document document;
    private final Map<EClass, String> declared = new HashMap<>();

    private XmlSchemaWriter(ResourceTypes types, Document document) {
        this.types = types;
        this.document = document;
    }

    /** Returns the root element for a type that the fixed part does not describe. */
    static String rootOf(String type) {
        return Set.of("entity", "level", "animation", "table").contains(type) ? type + ".document" : type;
    }

    /** @param roots the class of each root element beyond those of the fixed part */
    static byte[] of(ResourceTypes types, Map<String, EClass> roots, XmlTreeWriter xml) {
        XmlSchemaWriter schema = new XmlSchemaWriter(types, xml.load(FILE));
        schema.declare(LevelsPackage.Literals.COMPONENT);
        schema.declare(LevelsPackage.Literals.EVENT_CONTENT);
        roots.forEach(schema::declareRoot);
        return xml.bytes(schema.document);
    }

    private void declareRoot(String name, EClass eClass) {
        Element type = add(add(document.getDocumentElement(), "element", "name", name), "complexType");
        addFields(type, eClass);
        if (ExportedFields.of(eClass).stream()
                .noneMatch(field -> field.getName().equals("name"))) {
            add(type, "attribute", "name", "name", "type", "xs:string");
        }
    }

    /**
     * Declares the schema type of a class, and returns its name. An abstract class gets an abstract type, which the
     * type of each kind extends.
     */
    private String declare(EClass eClass) {
        if (declared.containsKey(eClass)) {
            return declared.get(eClass);
        }
        String name = eClass.getEPackage() == LevelsPackage.eINSTANCE
                ? eClass.getName()
                : Names.unique("Held" + eClass.getName(), declared::containsValue);
        declared.put(eClass, name);
        Element type = add(document.getDocumentElement(), "complexType", "name", name);
        if (eClass.isAbstract()) {
            type.setAttribute("abstract", "true");
            for (EClass kind : types.kindsOf(eClass)) {
                Element own = add(
                        document.getDocumentElement(), "complexType", "name", ExportTreeBuilder.typeName(kind, eClass));
                addFields(add(add(own, "complexContent"), "extension", "base", name), kind);
            }
        } else {
            addFields(type, eClass);
        }
        return name;
    }

    private void addFields(Element type, EClass eClass) {
        Element sequence = add(type, "sequence");
        for (EStructuralFeature field : ExportedFields.inLevels(eClass)) {
            if (field == LevelsPackage.Literals.WAVE__MEMBERS) {
                add(sequence, "element", "name", field.getName(), "type", "members");
            } else if (field.isMany()) {
                Element items = add(
                        add(add(sequence, "element", "name", field.getName(), "minOccurs", "0"), "complexType"),
                        "sequence");
                Element item = add(items, "element", "name", "item", "minOccurs", "0", "maxOccurs", "unbounded");
                compoundType(field)
                        .ifPresentOrElse(
                                name -> item.setAttribute("type", name),
                                () -> addAttribute(add(item, "complexType"), "value", field));
            } else {
                compoundType(field)
                        .ifPresentOrElse(
                                name -> add(
                                        sequence, "element", "name", field.getName(), "type", name, "minOccurs", "0"),
                                () -> addAttribute(type, field.getName(), field));
            }
        }
    }

    private Optional<String> compoundType(EStructuralFeature field) {
        return field instanceof EReference reference && reference.isContainment()
                ? Optional.of(declare(reference.getEReferenceType()))
                : Optional.ofNullable(field.getEType().getInstanceClass()).map(COMPOUND::get);
    }

    private void addAttribute(Element type, String name, EStructuralFeature field) {
        Element attribute = add(type, "attribute", "name", name);
        if (field.getEType() instanceof EEnum choices) {
            Element restriction = add(add(attribute, "simpleType"), "restriction", "base", "xs:string");
            choices.getELiterals().forEach(choice -> add(restriction, "enumeration", "value", choice.getLiteral()));
        } else {
            attribute.setAttribute(
                    "type",
                    Optional.ofNullable(field.getEType().getInstanceClass())
                            .map(SIMPLE::get)
                            .orElse("xs:string"));
        }
    }

    private Element add(Element parent, String name, String... attributes) {
        Element child = document.createElementNS(XMLConstants.W3C_XML_SCHEMA_NS_URI, "xs:" + name);
        for (int i = 0; i < attributes.length; i += 2) {
            child.setAttribute(attributes[i], attributes[i + 1]);
        }
        parent.appendChild(child);
        return child;
    }
}
