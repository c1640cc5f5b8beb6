package org.inlay.core.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.files.ExportLog;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.problems.Refusal;

/** The files that no output may overwrite or delete: a project's own files, and the sources of its imports. */
final class ProjectInputs {
    private static final Set<String> FIXED =
            Set.of(Settings.FILE, IdLog.FILE, ExportLog.FILE, ".gitattributes", ".gitignore");

    private final Optional<Project> exported;
    private final Path outputFolder;

    /** A description of each file, by real path. Filled on first use, since most outputs never need it. */
    private Map<Path, String> roles;

    /** Covers the exported project, if there is one, and any other project that contains the output folder. */
    ProjectInputs(Optional<Project> exported, Path outputFolder) {
        this.exported = exported;
        this.outputFolder = outputFolder;
    }

    /**
     * Describes an existing file's role in a project, worded to follow "this is". The file is found through links and
     * in any letter case.
     */
    Optional<String> describe(Path file) {
        if (roles == null) {
            roles = new HashMap<>();
            exported.ifPresent(this::add);
            Stream.iterate(real(outputFolder), Objects::nonNull, Path::getParent)
                    .filter(root -> !exported.map(
                                    project -> real(project.folder().root()))
                            .equals(Optional.of(root)))
                    .map(Folder::new)
                    .filter(folder -> folder.exists(Settings.FILE))
                    .forEach(this::addOther);
        }
        return Stream.iterate(real(file), Objects::nonNull, Path::getParent)
                .map(roles::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private void addOther(Folder folder) {
        try {
            add(Project.open(folder.root()));
        } catch (Refusal unreadable) {
            roles.put(folder.root(), "in the project " + folder.root() + ", which cannot be opened");
        }
    }

    private void add(Project project) {
        Path root = project.folder().root();
        Stream.concat(
                        Stream.of(Folder.STATE),
                        project.snapshot().files().stream()
                                .filter(path -> FIXED.contains(path)
                                        || Names.extension(path).equals("ecore")
                                        || project.target().isOutput(path)))
                .forEach(path -> roles.put(real(root.resolve(path)), "a file of the project " + root));
        for (String path : project.snapshot().files()) {
            project.index()
                    .inFile(path)
                    .ifPresent(entry -> roles.put(real(root.resolve(path)), "a file of " + entry.ref()));
        }
        for (String path : project.index().namedFiles()) {
            // A path in a document must not make Inlay access a network share.
            if (!path.startsWith("//")) {
                addNamed(root, path, project.index().usersOfFile(path).get(0).ref());
            }
        }
        // Which files an unreadable document names is not known, but they usually lie beside it.
        for (Entry entry : project.index().unreadable()) {
            roles.putIfAbsent(
                    real(root.resolve(entry.file()).getParent()),
                    "beside " + entry.ref() + ", which cannot be read and may use it");
        }
    }

    private void addNamed(Path root, String path, Ref user) {
        try {
            Path file = root.resolve(path).normalize();
            if (Files.isRegularFile(file)) {
                roles.put(real(file), "a source of " + user);
            }
        } catch (InvalidPathException fromAnotherSystem) {
            return;
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path;
        }
    }
}
