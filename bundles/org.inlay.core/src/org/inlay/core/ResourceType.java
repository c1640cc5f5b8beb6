package org.inlay.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;

/**
 * A kind of resource, as registered with the {@code resourceTypes} extension point. Most are documents; a <em>part</em>
 * is a resource that lives inside a document of another type, as a sprite does in a sheet.
 *
 * @param name as in references: {@code animation}
 * @param pluralLabel as in the Resources view: "Animations"
 * @param icon the URL of a 16 by 16 image
 * @param firstId the lowest engine id
 */
public record ResourceType(
        String name,
        String label,
        String pluralLabel,
        Optional<String> icon,
        EClass eClass,
        int firstId,
        Storage storage,
        List<Rule> rules,
        Map<EStructuralFeature, Codec> codecs,
        List<StoredForm> storedForms,
        Optional<Renderer> renderer,
        Optional<Starter> starter) {

    /** Where the resources of a type are kept. */
    public sealed interface Storage {}

    /**
     * Each resource is stored in its own file.
     *
     * @param folder the folder for new resources
     * @param companion the extension of a second file, another program's, that holds some features. Both files must
     *     then lie directly in the folder, and either is enough for the resource to exist.
     */
    public record InFiles(String extension, String folder, Optional<String> companion) implements Storage {}

    /** The resources are stored as parts inside the documents of the named type. */
    public record PartOf(String type) implements Storage {}

    public boolean isPart() {
        return storage instanceof PartOf;
    }

    /** Returns the name of the type whose documents hold these resources: this type's own name, unless it is a part. */
    public String documentType() {
        return storage instanceof PartOf part ? part.type() : name;
    }

    /** The attribute that holds the engine id, if the type has ids. */
    public Optional<EAttribute> idAttribute() {
        return ModelAnnotations.attribute(eClass, ModelAnnotations.Role.ID);
    }

    /** The document path that a new resource of this name gets. */
    public String pathFor(String resourceName) {
        InFiles files = (InFiles) storage;
        return files.folder() + "/" + resourceName + "." + files.extension();
    }

    /** The path of the document to which a file belongs, if it belongs to one of this type. */
    public Optional<String> documentOf(String path) {
        if (!(storage instanceof InFiles files)) {
            return Optional.empty();
        }
        String extension = "." + files.extension();
        if (path.regionMatches(true, path.length() - extension.length(), extension, 0, extension.length())) {
            return path.startsWith(".", path.lastIndexOf('/') + 1) ? Optional.empty() : Optional.of(path);
        }
        return files.companion()
                .filter(companion ->
                        path.endsWith("." + companion) && !path.startsWith("._", path.lastIndexOf('/') + 1))
                .map(companion -> pathFor(Names.stem(path)))
                .filter(document -> companionOf(document).orElseThrow().equals(path));
    }

    /** The path of a document's companion, if the type has companions. */
    public Optional<String> companionOf(String document) {
        return storage instanceof InFiles files
                ? files.companion().map(extension -> document.substring(0, document.lastIndexOf('.') + 1) + extension)
                : Optional.empty();
    }

    /** Returns the path of a document's own file, and then that of its companion if the type has companions. */
    public List<String> filesOf(String document) {
        return Stream.concat(Stream.of(document), companionOf(document).stream())
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ResourceType that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
