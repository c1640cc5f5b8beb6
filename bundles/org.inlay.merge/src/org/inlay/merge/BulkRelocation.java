package org.inlay.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.Usage;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;

/** Renames and moves many documents and files of one version at once, so that two may also swap their names. */
final class BulkRelocation {
    private final Project project;
    private final Map<String, String> paths = new TreeMap<>();
    private final Map<Ref, String> names = new HashMap<>();

    BulkRelocation(Project project) {
        this.project = project;
    }

    void move(Document document, String path) {
        move(document.path(), path);
        ResourceType type = document.type();
        type.companionOf(document.path())
                .ifPresent(companion -> move(companion, type.companionOf(path).orElseThrow()));
        if (!Names.stem(path).equals(document.ref().name())) {
            names.put(document.ref().key(), Names.stem(path));
        }
    }

    void move(String from, String to) {
        if (!from.equals(to) && project.folder().exists(from)) {
            paths.put(from, to);
        }
    }

    /** Returns the project with the files moved, and with the references, the pins and the names of files following. */
    Project apply() {
        dropBlockedMoves();
        Draft draft = project.draft();
        Stream.of(
                        names.keySet().stream()
                                .flatMap(ref -> project.index().usagesOf(ref).stream())
                                .map(Usage::user),
                        paths.keySet().stream()
                                .flatMap(path -> Stream.concat(
                                        project.index().usersOfFile(path).stream(),
                                        project.index().inFile(path).stream()))
                                .map(Entry::ref))
                .flatMap(refs -> refs)
                .distinct()
                .flatMap(ref -> project.document(ref).stream())
                .filter(Document::isReadable)
                .forEach(document -> update(document, draft.editFile(document.path())));
        draft.repin(pin -> Optional.of(respelt(pin)));
        return moveFiles(MergeFiles.after(project, draft.changes("Follow renames")));
    }

    /** @param source this version, with any edits */
    Project moveFiles(Project source) {
        dropBlockedMoves();
        Map<String, Optional<byte[]>> files = new HashMap<>();
        paths.keySet().forEach(from -> files.put(from, Optional.empty()));
        paths.forEach((from, to) -> files.put(to, source.folder().read(from)));
        return MergeFiles.with(source, files);
    }

    /** No file may replace another. */
    private void dropBlockedMoves() {
        Set<String> targets = new HashSet<>();
        if (paths.values()
                .removeIf(to -> !targets.add(to) || project.folder().hasExactly(to) && !paths.containsKey(to))) {
            dropBlockedMoves();
        }
    }

    private void update(Document document, EObject root) {
        ModelReference.rewriteAll(project, root, this::respelt);
        String path = paths.getOrDefault(document.path(), document.path());
        for (EObject object : ModelAnnotations.objects(root)) {
            ModelAnnotations.value(object, Role.FILE)
                    .map(file -> document.sibling(file.toString()))
                    .filter(file -> paths.containsKey(file) || !path.equals(document.path()))
                    .ifPresent(file -> ModelAnnotations.set(
                            object, Role.FILE, Names.relative(path, paths.getOrDefault(file, file))));
        }
    }

    private Ref respelt(Ref ref) {
        if (project.types().find(ref.type()).isEmpty()) {
            return ref;
        }
        Ref document = project.types().documentOf(ref);
        String name = names.get(document.key());
        return name == null ? ref : ResourceEdits.afterRename(project, ref, document, name);
    }
}
