package org.inlay.engines.json;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Constraints;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.levels.export.ExportedFields;
import org.inlay.levels.model.LevelsPackage;

/** Writes the JSON Schema of what {@link DocumentJson} writes for one type. */
final class JsonSchemaWriter {
    private final ResourceTypes types;
    /** The name of each definition, by its class and whether it is written as a kind. */
    private final Map<List<Object>, String> names = new HashMap<>();

    private final Map<String, Object> definitions = new TreeMap<>();

    private JsonSchemaWriter(ResourceTypes types) {
        this.types = types;
    }

    static byte[] of(ResourceTypes types, ResourceType type) {
        JsonSchemaWriter writer = new JsonSchemaWriter(types);
        Map<String, Object> schema =
                JsonText.object("$schema", "https://json-schema.org/draft/2020-12/schema", "title", type.name());
        schema.putAll(writer.object(type.eClass(), false));
        schema.put("$defs", writer.definitions);
        return JsonText.file(schema);
    }

    private Map<String, Object> object(EClass eClass, boolean isKind) {
        Map<String, Object> properties = isKind
                ? JsonText.object(DocumentJson.KIND, JsonText.object("const", Kinds.name(eClass)))
                : new LinkedHashMap<>();
        List<String> kindOnly = List.copyOf(properties.keySet());
        ExportedFields.of(eClass).forEach(field -> properties.put(field.getName(), described(field, field(field))));
        if (LevelsPackage.Literals.VARIATION.isSuperTypeOf(eClass)) {
            properties.put(DocumentJson.RESOLVED, JsonForm.arrayOf(kinds(LevelsPackage.Literals.COMPONENT)));
        }
        // An override has only the fields that it sets.
        return described(
                eClass,
                JsonForm.objectOf(
                        properties,
                        ModelAnnotations.isInherited(eClass) ? kindOnly : List.copyOf(properties.keySet())));
    }

    private Map<String, Object> field(EStructuralFeature field) {
        Map<String, Object> value = field.isMany() ? JsonForm.arrayOf(value(field)) : value(field);
        boolean isAlwaysThere = !field.isUnsettable()
                && (field.isMany()
                        || field.getDefaultValue() != null
                        || field.isRequired() && !ModelAnnotations.hasKinds(field));
        return isAlwaysThere ? value : JsonText.object("anyOf", List.of(value, JsonForm.typed("null")));
    }

    private Map<String, Object> value(EStructuralFeature field) {
        if (!(field instanceof EReference reference)) {
            Map<String, Object> schema = new LinkedHashMap<>(
                    JsonForm.of((EDataType) field.getEType()).schema());
            Constraints.min(field).ifPresent(min -> schema.put("minimum", min));
            Constraints.max(field).ifPresent(max -> schema.put("maximum", max));
            return schema;
        }
        if (!reference.isContainment()) {
            return JsonForm.typed("string");
        }
        return ModelAnnotations.hasKinds(field)
                ? kinds(reference.getEReferenceType())
                : definition(reference.getEReferenceType(), false);
    }

    private Map<String, Object> kinds(EClass base) {
        List<Map<String, Object>> kinds =
                types.kindsOf(base).stream().map(kind -> definition(kind, true)).toList();
        return kinds.isEmpty() ? JsonText.object("not", Map.of()) : JsonText.object("anyOf", kinds);
    }

    /** Defines a class on its first use, and returns a reference to the definition. */
    private Map<String, Object> definition(EClass eClass, boolean isKind) {
        List<Object> key = List.of(eClass, isKind);
        if (!names.containsKey(key)) {
            String name = Names.unique(eClass.getName().replaceAll("\\W", "_"), names::containsValue);
            names.put(key, name);
            definitions.put(name, object(eClass, isKind));
        }
        return JsonText.object("$ref", "#/$defs/" + names.get(key));
    }

    private static Map<String, Object> described(EModelElement element, Map<String, Object> schema) {
        Map<String, Object> described = new LinkedHashMap<>();
        Optional.ofNullable(EcoreUtil.getDocumentation(element)).ifPresent(text -> described.put("description", text));
        described.putAll(schema);
        return described;
    }
}
