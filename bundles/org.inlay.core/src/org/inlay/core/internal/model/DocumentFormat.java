package org.inlay.core.internal.model;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.StoredForm;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.yaml.Node;

/** Reads and writes a document: its own file and its companion together. */
public final class DocumentFormat {
    private DocumentFormat() {}

    public static ModelReadResult read(ResourceTypes types, ResourceType type, String path, DocumentBytes source) {
        ModelReadResult reading = new ModelReadResult(EcoreUtil.create(type.eClass()));
        source.own().ifPresent(bytes -> new ModelFile(types, type.codecs(), path, false).read(bytes, reading));
        source.companion()
                .ifPresent(bytes -> companion(types, type, path).orElseThrow().read(bytes, reading));
        if (reading.isComplete()) {
            applyStoredForms(types, type, path, reading);
        } else {
            type.idAttribute().ifPresent(id -> source.own().ifPresent(bytes -> recoverId(id, bytes, reading.root())));
        }
        return reading;
    }

    private static void applyStoredForms(ResourceTypes types, ResourceType type, String path, ModelReadResult reading) {
        for (StoredForm form : type.storedForms()) {
            try {
                PluginGuard.run(
                        form, () -> form.afterRead(reading.root(), new StoredFormReading(types, path, reading)));
            } catch (Refusal failure) {
                reading.fail(Problem.error(Location.startOf(path), PluginGuard.FAILED, failure.getMessage()));
            }
        }
    }

    private record StoredFormReading(ResourceTypes types, String path, ModelReadResult reading)
            implements StoredForm.Reading {
        @Override
        public EObject impliedReference(EObject holder, Ref target) {
            reading.link(holder, target, reading.locate(holder).orElse(Location.startOf(path)));
            return Proxies.asWritten(types.get(target.type()).eClass(), target);
        }

        @Override
        public void migrated(EObject from, EObject to) {
            reading.migrate(from, to);
        }
    }

    /**
     * Finds the id in a text that does not parse, so that the resource keeps its place and nothing else takes the id.
     */
    private static void recoverId(EAttribute id, byte[] bytes, EObject root) {
        Matcher line = Pattern.compile("^" + YamlAnnotations.yamlKey(id) + ": *(0|[1-9]\\d{0,5})\\b", Pattern.MULTILINE)
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1));
        if (!root.eIsSet(id) && line.find()) {
            root.eSet(id, Integer.valueOf(line.group(1)));
        }
    }

    /** Returns the document's bytes, updated to match the model as it is now. */
    public static DocumentBytes write(
            Project project, ResourceType type, String path, DocumentBytes source, ModelReadResult reading) {
        BiFunction<EObject, EObject, Ref> spelling =
                (holder, target) -> referenceToWrite(project, reading, holder, target);
        type.storedForms().forEach(form -> PluginGuard.run(form, () -> form.beforeWrite(project, reading.root())));
        ModelFile own = new ModelFile(project.types(), type.codecs(), path, false);
        if (reading.isMigrated()
                && Node.same(
                        own.canonicalTree(read(project.types(), type, path, source)),
                        new ModelWriter(own, spelling).root(reading.root()))) {
            return source;
        }
        DocumentBytes result = new DocumentBytes(
                own.write(source.own(), reading.root(), spelling, reading::formerKeyOf),
                companion(project.types(), type, path)
                        .flatMap(file -> file.write(source.companion(), reading.root(), spelling)));
        return result.exists() ? result : new DocumentBytes(Optional.of(new byte[0]), Optional.empty());
    }

    private static Optional<ModelFile> companion(ResourceTypes types, ResourceType type, String path) {
        return type.companionOf(path).map(file -> new ModelFile(types, type.codecs(), file, true));
    }

    /** A reference keeps the spelling that it was read with for as long as that leads to the same resource. */
    private static Ref referenceToWrite(Project project, ModelReadResult reading, EObject holder, EObject target) {
        Ref current = Ref.to(target);
        if (Proxies.isAsWritten(target)) {
            return current;
        }
        Optional<Entry> entry = project.index().find(current);
        return reading.linksOf(holder).stream()
                .map(ModelReadResult.Link::target)
                .filter(written -> entry.isPresent()
                        && written.id().isEmpty()
                        && project.index().find(written).equals(entry))
                .findFirst()
                .orElse(current);
    }
}
