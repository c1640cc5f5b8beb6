package org.inlay.crossfire.exporting;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.names.ImageName;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;

/** The files of the arch tree that an export is building, and the names already taken in it. */
final class TreeOutput {

    /** The kinds of name. Each kind has one namespace for the whole tree. */
    enum Namespace {
        FACE,
        ANIMATION,
        OBJECT
    }

    private final Project project;
    private final String set;
    private final Report report;
    private final SpritePainter painter;
    private final Map<String, Pixels> images = new HashMap<>();
    private final Map<String, StringBuilder> texts = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    TreeOutput(Project project, String set, Report report) {
        this.project = project;
        this.set = set;
        this.report = report;
        this.painter = SpritePainter.withSpriteCache(project);
        String size = tileSize() + "x" + tileSize();
        append(
                "image_info",
                Stream.of(ArchTree.BASE_SET, set)
                        .distinct()
                        .map(name -> name + ":" + name + ":" + (name.equals(ArchTree.BASE_SET) ? "" : ArchTree.BASE_SET)
                                + ":" + size + ":none:Exported from Inlay.")
                        .toList());
    }

    Project project() {
        return project;
    }

    SpritePainter painter() {
        return painter;
    }

    int tileSize() {
        return project.settings().tileSize();
    }

    /**
     * Marks an imported name, or a face's stem, as taken. Reserve all names before the first call of
     * {@link #claimName}.
     */
    void reserveName(Namespace space, String name) {
        taken.add(space + Names.key(name));
    }

    /**
     * Takes and returns a name close to the wanted one, such that it is free with each of the suffixes in all the given
     * namespaces.
     */
    String claimName(String wanted, Collection<String> suffixes, Namespace... spaces) {
        Function<String, Stream<String>> keys = name ->
                Stream.of(spaces).flatMap(space -> suffixes.stream().map(suffix -> space + Names.key(name + suffix)));
        String plain = wanted.matches("[\\w-]+") ? wanted : Names.from(wanted).orElse("unnamed");
        // Number with a hyphen, because the server cuts a wall's name at the first underscore.
        String free = Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? plain : plain + "-" + number)
                .filter(name -> keys.apply(name).noneMatch(taken::contains))
                .findFirst()
                .orElseThrow();
        keys.apply(free).forEach(taken::add);
        return free;
    }

    /** Takes and returns a name close to the wanted one that is free in all the given namespaces. */
    String claimName(String wanted, Namespace... spaces) {
        return claimName(wanted, List.of(""), spaces);
    }

    /** Returns the name of a stem's first face. Its part says whether the picture is larger than a tile. */
    FaceName firstFace(String stem, Pixels picture) {
        return new FaceName(stem, picture.area() > tileSize() * tileSize() ? FaceName.ALL_PARTS : 1, 1, 1);
    }

    void addImage(String folder, String face, Pixels pixels) {
        images.put(sanitisePath(folder + "/" + new ImageName(face, Optional.of(set))), pixels);
    }

    /**
     * Writes a sidecar with the licences and authors of the sheets, unless they have only the tree's default licence.
     */
    void addLicenseSidecar(String folder, String stem, Collection<Sheet> sheets) {
        List<String> lines = sheets.stream()
                .flatMap(sheet -> Stream.concat(
                        Objects.toString(sheet.getLicense(), "unknown").lines().map(line -> "license " + line),
                        Objects.toString(sheet.getAuthor(), "").lines().map(line -> "attribution " + line)))
                .distinct()
                .toList();
        String file = folder + "/" + stem + "." + set + ".LICENSE";
        if (!lines.equals(List.of("license " + CrossfireOrigin.DEFAULT_LICENSE))
                && !lines.isEmpty()
                && !texts.containsKey(sanitisePath(file))) {
            append(file, lines);
        }
    }

    void append(String file, List<String> lines) {
        StringBuilder text = texts.computeIfAbsent(sanitisePath(file), first -> new StringBuilder());
        lines.forEach(line -> text.append(line).append('\n'));
    }

    /** Reports something that Crossfire cannot represent. */
    void reportLeftOut(EObject object, String message) {
        report.add(Problem.warning(((Document) object.eResource()).locate(object), "no-crossfire-form", message));
    }

    /** Returns whether a resource is one of the transparent placeholders that a new project starts with. */
    boolean isBlankPlaceholder(EObject resource) {
        return project.index()
                        .find(Ref.to(resource))
                        .filter(entry ->
                                entry.id().isPresent() && entry.ref().name().startsWith("blank"))
                        .isPresent()
                && CrossfireOrigin.of(resource).isEmpty()
                && painter.anyResource(resource, 0)
                        .filter(Pixels::isTransparent)
                        .isPresent();
    }

    /** Returns the tree folder for a resource made in Inlay, which is its document's folder in lower case. */
    String folderOf(EObject resource) {
        return ArchFace.folderOf(((Document) resource.eResource()).path()).toLowerCase(Locale.ROOT);
    }

    Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        Workers.atOnce(
                        project,
                        "Encoding images",
                        List.copyOf(images.entrySet()),
                        image -> Map.entry(image.getKey(), StreamingPngWriter.encode(image.getValue())))
                .forEach(image -> files.put(image.getKey(), image.getValue()));
        texts.forEach((file, text) -> files.put(file, text.toString().getBytes(StandardCharsets.UTF_8)));

        return files;
    }

    /** Replaces unsafe characters in a path. Paths come from documents, and so may contain anything. */
    private static String sanitisePath(String path) {
        return Stream.of(path.split("/"))
                .filter(step -> !step.isEmpty())
                .map(step -> step.replaceAll("[\\\\:*?\"<>|\\p{Cc}]|^\\.", "_"))
                .collect(Collectors.joining("/"));
    }
}
