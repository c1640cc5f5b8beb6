package org.inlay.sprites.imports;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Importer;
import org.inlay.core.files.Folder;
import org.inlay.core.files.LocalPaths;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFormat;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.Sheet;

/** Records which import created a sheet or a map, and tells whether the source has changed since. */
public final class Origins {
    /**
     * The option of an importer that takes the source's side wherever the project and the source have changed one
     * thing.
     */
    public static final String FORCE = "force";

    /** The option of an importer that names the side to take in such conflicts: {@code project} or {@code source}. */
    public static final String PREFER = "prefer";

    /**
     * The option that tells an importer that its source belongs to the named resource, even if the path has changed.
     */
    public static final String MOVED = "moved";

    /** The rule id under which an importer that is given no side lists the conflicts. */
    public static final String CHANGED = "changed-since-import";

    /** An importer that now reads some sources differently than it did when projects were in format 1. */
    public interface RevisedImporter {
        /** @param name the name of the sheet that the earlier import created */
        boolean wasImportedDifferently(Project project, Path source, String name);
    }

    private record FileDigest(List<Long> stamp, String hash) {}

    /** The hash of each file, until it changes. */
    private static final class FileDigestCache {
        private final Map<File, FileDigest> known = new HashMap<>();
    }

    private Origins() {}

    /** Returns a file's path relative to the project's folder where possible, so that it is valid in any checkout. */
    public static String pathOf(Project project, Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return whole.getRoot().equals(project.folder().root().getRoot())
                ? project.folder().pathOf(whole)
                : whole.toString().replace(File.separatorChar, '/');
    }

    /**
     * Returns the path of an import's source, followed by those of its other files. Private paths that this machine
     * does not know stay placeholders.
     */
    public static List<String> paths(Project project, Origin origin) {
        List<String> stored = Stream.concat(Stream.of(origin.getSource()), origin.getFiles().stream())
                .toList();
        return stored.stream()
                .filter(LocalPaths::isPlaceholder)
                .findFirst()
                .map(placeholder -> LocalPaths.pathsOf(project.folder(), placeholder))
                .filter(local -> !local.isEmpty())
                .orElse(stored);
    }

    /** An import's source, if it is on this machine. */
    public static Optional<Path> source(Project project, Origin origin) {
        return locate(project, paths(project, origin).get(0));
    }

    /** An import's source, as a message names it. */
    public static String describe(Project project, Origin origin) {
        return LocalPaths.displayName(paths(project, origin).get(0));
    }

    /**
     * Records the files of an import, and their hash, in an origin that has an id. Private paths go into a list on this
     * machine.
     *
     * @param files the source first
     */
    public static void record(Draft draft, Origin origin, List<Path> files) {
        Project project = draft.project();
        Predicate<Path> isPrivate = file -> LocalPaths.isPrivate(project.folder(), file);
        List<String> paths = files.stream().map(file -> pathOf(project, file)).toList();
        List<String> stored = files.stream()
                .limit(isPrivate.test(files.get(0)) ? 1 : files.size())
                .map(file ->
                        isPrivate.test(file) ? LocalPaths.placeholder(origin.getId(), file) : pathOf(project, file))
                .toList();
        origin.setSource(stored.get(0));
        origin.getFiles().addAll(stored.subList(1, stored.size()));
        origin.setSourceHash(hash(project, paths));
        if (!stored.equals(paths)) {
            byte[] list = LocalPaths.encode(paths);
            origin.setLocalHash(Sheets.hash(list).substring(0, 6));
            draft.write(LocalPaths.fileOf(origin.getId()), list);
        }
    }

    /**
     * Resolves a stored path. Empty if the file is not on this machine. Network paths are rejected, so that a document
     * cannot make Inlay connect to a share.
     */
    public static Optional<Path> locate(Project project, String path) {
        try {
            return Optional.of(path.replace('\\', '/'))
                    .filter(plain -> !plain.startsWith("//") && !LocalPaths.isPlaceholder(plain))
                    .map(project.folder().root()::resolve)
                    .map(Path::normalize)
                    .filter(Files::exists);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    public static Map<String, String> options(Origin origin) {
        return origin.getOptions().stream()
                .map(option -> option.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, second) -> second, TreeMap::new));
    }

    public static Optional<Origin> of(EObject resource) {
        return Optional.ofNullable(
                resource instanceof Sheet sheet
                        ? sheet.getOrigin()
                        : resource instanceof BlockMap map ? map.getOrigin() : null);
    }

    /**
     * Hashes a map's cells. It equals the origin's result hash while a map that was imported in format 1 has not been
     * painted on.
     */
    public static String hashOfCells(BlockMap map) {
        return Sheets.hash(MapLayers.all(map, GridLayer.class).stream()
                .map(layer -> List.copyOf(layer.getRows()))
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Whether importing again would change the resource. A source that is not on this machine has not changed. */
    public static boolean isStale(Project project, EObject resource) {
        return hasChanged(project, resource) || wasImportedDifferently(project, resource);
    }

    /** Says why a resource is {@link #isStale stale}. */
    public static String describeStaleness(Project project, EObject resource) {
        return describe(project, of(resource).orElseThrow())
                + (hasChanged(project, resource)
                        ? " has changed since it was imported"
                        : " was read less exactly by an earlier Inlay");
    }

    /** Whether the source is on this machine, and differs from what was imported. */
    private static boolean hasChanged(Project project, EObject resource) {
        return of(resource)
                .filter(origin -> source(project, origin).isPresent()
                        && !hash(project, origin).equals(origin.getSourceHash()))
                .isPresent();
    }

    /**
     * Whether a sheet was imported in format 1, whose origins have no id, by an importer that now reads its source
     * differently. The answer is cached between runs.
     */
    private static boolean wasImportedDifferently(Project project, EObject resource) {
        if (!(resource instanceof Sheet sheet)
                || sheet.getOrigin() == null
                || sheet.getOrigin().getId() != null) {
            return false;
        }
        Ref ref = Ref.to(sheet);
        return source(project, sheet.getOrigin())
                .filter(source -> project.keep(
                                ref,
                                "read otherwise",
                                () -> Stream.ofNullable(Importer.installed()
                                                .get(sheet.getOrigin().getFormat()))
                                        .map(importer ->
                                                String.valueOf(importer.get() instanceof RevisedImporter revised
                                                        && revised.wasImportedDifferently(project, source, ref.name())))
                                        .toList())
                        .contains("true"))
                .isPresent();
    }

    /** Hashes the current content of an origin's files. For a folder, the names of its images are hashed. */
    public static String hash(Project project, Origin origin) {
        return hash(project, paths(project, origin));
    }

    /** Hashes the files of an import. The hash does not depend on where the files are. */
    public static String hash(Project project, List<String> paths) {
        Map<File, FileDigest> known = project.service(FileDigestCache.class, same -> new FileDigestCache()).known;
        return Sheets.hash(paths.stream()
                .map(path -> locate(project, path)
                        .map(Path::toFile)
                        .map(file -> {
                            List<Long> stamp = List.of(
                                    file.lastModified(),
                                    file.length(),
                                    project.snapshot().revision(path));
                            return known.compute(
                                            file,
                                            (key, last) -> last != null && last.stamp.equals(stamp)
                                                    ? last
                                                    : new FileDigest(stamp, hash(file)))
                                    .hash;
                        })
                        .orElse(""))
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Hashes a file's content. The line endings of a text file are ignored, since git may change them. */
    public static String hash(byte[] file) {
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        return Sheets.hash(bytes.indexOf(0) < 0 ? bytes.replace("\r", "").getBytes(StandardCharsets.ISO_8859_1) : file);
    }

    /**
     * Runs a resource's import again, with the choices of the last time and any further options.
     *
     * @param moved the new path of the source, if it has moved
     * @throws Refusal if the resource has no origin, or its source or its importer is missing
     */
    public static void importAgain(Draft draft, Ref resource, Optional<Path> moved, Map<String, String> options) {
        Project project = draft.project();
        Origin origin =
                of(project.get(resource)).orElseThrow(() -> Refusal.badInput(resource + " remembers no source"));
        Path source = moved.or(() -> source(project, origin))
                .orElseThrow(() -> Refusal.badInput("the source of " + resource + ", " + describe(project, origin)
                        + ", is missing; import it from its new place, or name that with \"inlay reimport --from\""));
        Map<String, String> all = new HashMap<>(options);
        moved.ifPresent(path -> all.put(MOVED, "true"));
        Optional.ofNullable(Importer.installed().get(origin.getFormat()))
                .orElseThrow(
                        () -> Refusal.badInput("no plug-in imports the format " + Wording.quote(origin.getFormat())))
                .get()
                .read(source, Optional.of(resource.name()), all, draft);
    }

    private static String hash(File file) {
        try {
            return file.isFile()
                    ? new Folder(file.toPath().getParent())
                            .read(file.getName())
                            .map(Origins::hash)
                            .orElse("")
                    : Stream.ofNullable(file.list())
                            .flatMap(Stream::of)
                            .filter(name -> !name.startsWith(".")
                                    && ImageFormat.named(name).isPresent())
                            .sorted()
                            .toList()
                            .toString();
        } catch (Refusal unreadable) {
            return "";
        }
    }
}
