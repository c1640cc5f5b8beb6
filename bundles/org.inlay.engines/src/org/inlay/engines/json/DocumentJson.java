package org.inlay.engines.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Document;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.export.ExportedFields;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;
import org.inlay.sprites.model.BlockMap;

/** Writes one document as JSON, and collects the files that it names. */
final class DocumentJson {
    /** The key that names the kind of an object. No field can have it as its name. */
    static final String KIND = "$type";
    /** The key of an entity's components after its templates and overrides are applied. */
    static final String RESOLVED = "$resolved";

    private final Document document;
    private final Report report;
    private final Map<String, byte[]> files = new TreeMap<>();

    private DocumentJson(Document document, Report report) {
        this.document = document;
        this.report = report;
    }

    /** Returns the document's JSON and the files that it names, by their paths in the export. */
    static Map<String, byte[]> files(Document document, Report report) {
        DocumentJson json = new DocumentJson(document, report);
        Map<String, Object> tree = json.object(document.root());
        // Indented, a map would take a line for each cell.
        json.files.put(
                document.ref() + ".json",
                document.root() instanceof BlockMap ? JsonText.line(tree) : JsonText.file(tree));
        return json.files;
    }

    private Map<String, Object> object(EObject object) {
        EReference holder = object.eContainmentFeature();
        Map<String, Object> tree = holder != null && ModelAnnotations.hasKinds(holder)
                ? JsonText.object(KIND, Kinds.name(object.eClass()))
                : new LinkedHashMap<>();
        for (EStructuralFeature field : ExportedFields.of(object.eClass())) {
            // A default in an override would hide the inherited value.
            if (holder != LevelsPackage.Literals.VARIATION__OVERRIDES || object.eIsSet(field)) {
                tree.put(field.getName(), field(object, field));
            }
        }
        if (object instanceof Variation variation) {
            tree.put(
                    RESOLVED,
                    EntityResolver.of(document.project()).resolve(variation).components().values().stream()
                            .filter(component -> !Kinds.isUnknown(component.declaration()))
                            .map(this::resolved)
                            .toList());
        }
        return tree;
    }

    private Map<String, Object> resolved(ResolvedComponent component) {
        Map<String, Object> tree = JsonText.object(KIND, Kinds.name(component.kind()));
        ExportedFields.of(component.kind())
                .forEach(field -> tree.put(field.getName(), field(component.holderOf(field), field)));
        return tree;
    }

    private Object field(EObject object, EStructuralFeature field) {
        if (ExportedFields.isAbsent(object, field)
                || field == LevelsPackage.Literals.APPEARANCE__FACING && !object.eIsSet(field)) {
            return null;
        }
        Object value = object.eGet(field);
        return field.isMany()
                ? ((List<?>) value)
                        .stream()
                                .map(item -> value(object, field, item))
                                .filter(Objects::nonNull)
                                .toList()
                : value(object, field, value);
    }

    private Object value(EObject holder, EStructuralFeature field, Object value) {
        if (value == null) {
            return null;
        }
        if (field instanceof EAttribute attribute) {
            Optional<String> file = ExportedFields.fileOf(holder, field, value);
            return file.isPresent()
                    ? copy(file.get())
                    : JsonForm.of(attribute.getEAttributeType()).writer().apply(value);
        }
        EObject target = (EObject) value;
        if (!((EReference) field).isContainment()) {
            return Ref.textOf(target);
        }
        if (Kinds.isUnknown(target)) {
            report.add(Problem.warning(
                    document.locate(target),
                    "not-exportable",
                    "the kind " + Wording.quote(Kinds.nameOf(target)) + " is not installed, and is left out"));
            return null;
        }
        return object(target);
    }

    /** Copies a file into the export, and returns its path there. */
    private String copy(String path) {
        try {
            if (!Wording.escapeControls(path).equals(path)) {
                throw Refusal.of("the file " + Wording.quote(path) + " has a control character in its name; rename it");
            }
            String copy = "files/" + path;
            files.computeIfAbsent(copy, first -> ExportedFields.read(document.project(), path));
            return copy;
        } catch (Refusal e) {
            report.add(Problem.warning(document.locate(document.root()), "not-exportable", e.getMessage()));
            return "";
        }
    }
}
