package org.inlay.versions.ui;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.Usages;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.LfsPointer;
import org.inlay.graphics.Pixels;
import org.inlay.versions.Commit;
import org.inlay.versions.ProjectRepository;
import org.inlay.versions.ResourceVersion;

/** Reads versions of a project for one background job, each at most once. */
final class VersionReader implements AutoCloseable {
    private static final int MAX_POINTER_BYTES = 1024;

    private final Snapshot saved;
    private final ProjectRepository repository;
    private final Map<Optional<Commit>, Project> projects = new HashMap<>();

    /** @throws Refusal if the project is in no repository */
    VersionReader(Snapshot saved) {
        this.repository = ProjectRepository.open(saved.folder());
        this.saved = repository.withLeftOut(saved);
    }

    /** @throws Refusal if there is no commit yet */
    Commit head() {
        return repository
                .head()
                .orElseThrow(
                        () -> Refusal.of("the git repository has no commit yet, so there are no earlier versions"));
    }

    List<ResourceVersion> history(Ref document) {
        return repository.history(saved, document);
    }

    /** @param commit empty for the saved files */
    Project project(Optional<Commit> commit) {
        return projects.computeIfAbsent(
                commit,
                key -> new Project(key.map(found -> repository.at(saved, found)).orElse(saved)));
    }

    /** The paths of a resource's own files, followed by those of the files that it names. */
    List<String> filesOf(VersionedRef version) {
        if (version.isFile()) {
            return List.of(version.ref().name());
        }
        Project project = project(version.commit());
        Index index = project.index();
        return document(version).stream()
                .flatMap(document -> Stream.of(
                                Stream.of(document.path()),
                                document.type().companionOf(document.path()).stream(),
                                index.namedFiles().stream()
                                        .filter(file -> index.usersOfFile(file).stream()
                                                .anyMatch(user -> user.ref().equals(document.ref())))
                                        .sorted())
                        .flatMap(paths -> paths))
                .toList();
    }

    Optional<Document> document(VersionedRef version) {
        Project project = project(version.commit());
        return project.types().find(version.ref().type()).flatMap(type -> project.document(version.ref()));
    }

    /** The files that a resource is drawn from, and that Git LFS has not fetched. */
    List<String> unfetchedFiles(VersionedRef version) {
        Project project = project(version.commit());
        Stream<Ref> used = document(version).isPresent()
                ? Usages.withAllUsed(project, List.of(version.ref())).stream()
                : Stream.of(version.ref());
        return used.flatMap(ref -> filesOf(new VersionedRef(version.commit(), ref)).stream())
                .filter(path -> project.folder()
                        .stamp(path)
                        .filter(stamp -> stamp.size() < MAX_POINTER_BYTES)
                        .isPresent())
                .filter(path -> project.folder()
                        .read(path)
                        .filter(LfsPointer::isPointer)
                        .isPresent())
                .sorted()
                .toList();
    }

    /** Decodes a file that is no document, if it is an image. */
    Optional<Pixels> image(VersionedRef file) {
        try {
            Optional<byte[]> content =
                    project(file.commit()).folder().read(file.ref().name());
            return content.isPresent() ? Optional.of(ImageFiles.decode(content.get())) : Optional.empty();
        } catch (IOException noImage) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        repository.close();
    }
}
