package org.inlay.core.internal.index;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.DerivedId;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Usage;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/**
 * Everything that the index stores about one document.
 *
 * @param entries the document's entry, followed by those of its parts
 * @param referredDocuments the distinct {@link Ref#key keys} of the documents that this document refers to
 * @param refersById whether any of its usages is by engine id
 * @param files the files that the document names
 * @param usedIds the engine ids and local ids that the document holds
 * @param problems the problems that were found in reading the document
 */
public record DocumentSummary(
        String path,
        long checksum,
        boolean readable,
        List<Entry> entries,
        List<DerivedId> derivedIds,
        List<Usage> usages,
        List<Ref> referredDocuments,
        boolean refersById,
        List<String> files,
        List<UsedId> usedIds,
        List<Problem> problems) {
    /** An id, with its counter in the id log. */
    public record UsedId(String counter, int id) {}

    public static DocumentSummary of(
            Folder folder,
            ResourceTypes types,
            ResourceType type,
            String path,
            DocumentBytes source,
            ModelReadResult reading) {
        Ref ref = new Ref(type.name(), Names.stem(path));
        EObject root = reading.root();
        Location start = Location.startOf(source.displayPath(type, path));
        List<Entry> entries = new ArrayList<>();
        List<DerivedId> derivedIds = new ArrayList<>();
        Set<String> files = new LinkedHashSet<>();
        List<UsedId> usedIds = new ArrayList<>();
        entries.add(new Entry(
                ref,
                Optional.empty(),
                id(root),
                type.idAttribute().flatMap(id -> reading.locate(root, id)).orElse(start),
                ModelAnnotations.value(root, Role.LABEL).map(Object::toString)));
        for (EObject object : ModelAnnotations.objects(root)) {
            if (ModelAnnotations.isPlain(object.eClass())) {
                continue;
            }
            types.of(object.eClass())
                    .filter(ResourceType::isPart)
                    .ifPresent(part -> entries.add(new Entry(
                            Ref.part(
                                    part.name(),
                                    ref.name(),
                                    ModelAnnotations.value(object, Role.NUMBER).orElseThrow()),
                            ModelAnnotations.value(object, Role.NAME).map(Object::toString),
                            id(object),
                            reading.locate(object).orElse(start),
                            Optional.empty())));
            ModelAnnotations.value(object, Role.FILE).ifPresent(file -> files.add(Names.beside(path, file.toString())));
            files.addAll(ModelAnnotations.watchedFiles(folder, object));
            DerivedId.attributeOf(object).ifPresent(attribute -> {
                EObject owner = DerivedId.ownerOf(types, object);
                // Objects are visited parents first, so the last entry is the part that owns this one.
                derivedIds.add(new DerivedId(
                        owner == root ? ref : entries.get(entries.size() - 1).ref(),
                        DerivedId.labelOf(object),
                        (Integer) object.eGet(attribute),
                        reading.locate(object, attribute)
                                .or(() -> reading.locate(object))
                                .orElse(start)));
            });
            ModelAnnotations.attribute(object.eClass(), Role.LOCAL_ID)
                    .filter(object::eIsSet)
                    .ifPresent(local -> IdLog.counter(types, root, local)
                            .ifPresent(counter ->
                                    addUsedId(usedIds, counter, (Integer) object.eGet(local), IdLog.MAX_LOCAL_ID)));
        }
        Stream.concat(entries.stream(), derivedIds.stream().map(DerivedId::entry))
                .forEach(entry -> entry.id()
                        .ifPresent(id -> addUsedId(usedIds, entry.ref().type(), id, IdLog.MAX_ID)));
        List<Usage> usages = reading.links().stream()
                .map(link -> new Usage(ref, link.target(), link.location()))
                .toList();
        List<Ref> referred = documentsOf(usages, types);
        return new DocumentSummary(
                path,
                source.checksum(),
                reading.isComplete(),
                entries,
                derivedIds,
                usages,
                referred,
                referred.stream().anyMatch(target -> target.id().isPresent()),
                List.copyOf(files),
                usedIds,
                List.copyOf(reading.problems()));
    }

    public Entry entry() {
        return entries.get(0);
    }

    public Ref ref() {
        return entry().ref();
    }

    private static List<Ref> documentsOf(List<Usage> usages, ResourceTypes types) {
        Set<Ref> documents = new LinkedHashSet<>();
        for (Usage usage : usages) {
            documents.add(types.documentOf(usage.target()).key());
        }
        return List.copyOf(documents);
    }

    private static OptionalInt id(EObject resource) {
        return ModelAnnotations.value(resource, Role.ID).orElse(null) instanceof Integer id
                ? OptionalInt.of(id)
                : OptionalInt.empty();
    }

    private static void addUsedId(List<UsedId> usedIds, String counter, int id, int most) {
        if (id >= 0 && id <= most) {
            usedIds.add(new UsedId(counter, id));
        }
    }
}
