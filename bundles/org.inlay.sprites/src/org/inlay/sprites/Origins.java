package org.inlay.sprites;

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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFormat;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.Sheet;

/** What a sheet or a map remembers of the import that has made it, and whether that is still what its source says. */
public final class Origins {
    /** The option of an importer that lets it overwrite what has been changed in the project. */
    public static final String FORCE = "force";

    /** The rule id under which an importer that lacks that option lists what it would overwrite. */
    public static final String CHANGED = "changed-since-import";

    private record Digest(List<Long> stamp, String hash) {}

    /** The hash of each file, until it changes. */
    private static final class Digests {
        private final Map<File, Digest> known = new HashMap<>();
    }

    private Origins() {}

    /** From the project's folder, so that it holds wherever a checkout lies. */
    public static String pathOf(Project project, Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return whole.getRoot().equals(project.folder().root().getRoot())
                ? project.folder().pathOf(whole)
                : whole.toString().replace(File.separatorChar, '/');
    }

    /** Nothing if it is not on this machine. A document cannot send Inlay to a share on the network. */
    public static Optional<Path> locate(Project project, String path) {
        try {
            return Optional.of(path.replace('\\', '/'))
                    .filter(plain -> !plain.startsWith("//"))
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

    /** A source that is not on this machine has not changed. */
    public static boolean isStale(Project project, EObject resource) {
        return of(resource)
                .filter(origin -> locate(project, origin.getSource()).isPresent()
                        && !hash(project, origin).equals(origin.getSourceHash()))
                .isPresent();
    }

    /** Of its files as they are now, and of the names of the images in a folder. */
    public static String hash(Project project, Origin origin) {
        Map<File, Digest> known = project.service(Digests.class, same -> new Digests()).known;
        return Sheets.hash(Stream.concat(Stream.of(origin.getSource()), origin.getFiles().stream())
                .map(path -> locate(project, path)
                        .map(Path::toFile)
                        .map(file -> {
                            List<Long> stamp = List.of(file.lastModified(), file.length(), project.revision(path));
                            return known.compute(
                                            file,
                                            (key, last) -> last != null && last.stamp.equals(stamp)
                                                    ? last
                                                    : new Digest(stamp, hash(file)))
                                    .hash;
                        })
                        .orElse(""))
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }

    /** The line ends of a text do not count, since git may change them. */
    public static String hash(byte[] file) {
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        return Sheets.hash(bytes.indexOf(0) < 0 ? bytes.replace("\r", "").getBytes(StandardCharsets.ISO_8859_1) : file);
    }

    /**
     * Runs a resource's import again, with the choices of the last time.
     *
     * @throws Refusal if it has none, or its source or its importer is missing
     */
    public static void importAgain(Draft draft, Ref resource, boolean force, Report report) {
        Origin origin = of(draft.project().get(resource))
                .orElseThrow(() -> Refusal.badInput(resource + " remembers no source"));
        Path source = locate(draft.project(), origin.getSource())
                .orElseThrow(() -> Refusal.badInput("the source of " + resource + ", " + origin.getSource()
                        + ", is missing; import it from its new place"));
        Optional.ofNullable(Importer.installed().get(origin.getFormat()))
                .orElseThrow(
                        () -> Refusal.badInput("no plug-in imports the format " + Wording.quote(origin.getFormat())))
                .get()
                .read(source, Optional.of(resource.name()), force ? Map.of(FORCE, "true") : Map.of(), draft, report);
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
