package org.inlay.engines;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.model.Content;
import org.inlay.assets.model.Tileset;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;

/** The files of one export, collected in parts. A part is made from some documents. It is left out while one of them, or something that they use, has an error, and is made again only after one of those changes. */
public final class GameFiles {
    /** Makes the files of a part, by path. It may read only its documents, what they use, and the settings. */
    public interface Maker {
        Map<String, byte[]> make(Report report);
    }

    private record Part(List<Object> inputs, Map<String, byte[]> files, List<Problem> problems) {}

    /** What {@link #derived} has computed. A result goes when its revision does. */
    private static final class DerivedResults {
        private final Map<Object, Map<Class<?>, Object>> byRevision = new WeakHashMap<>();
    }

    /** The parts of each exporter's last run. */
    private static final class LastRuns {
        private final Map<Class<?>, Map<String, Part>> parts = new HashMap<>();
    }

    private final Project project;
    private final Class<?> exporter;
    private final Report report;
    private final Map<String, Part> earlier;
    private final Map<String, Part> parts = new HashMap<>();
    private final Map<String, byte[]> files = new TreeMap<>();
    private final Set<Ref> blocked = new HashSet<>();

    GameFiles(Project project, Class<?> exporter, Report report) {
        this.project = project;
        this.exporter = exporter;
        this.report = report;
        this.earlier = lastRuns().getOrDefault(exporter, Map.of());
        List<Ref> broken = project.problems().stream()
                .filter(Problem::isError)
                .flatMap(error -> project.index().inFile(error.location().file()).stream())
                .map(entry -> project.types().documentOf(entry.ref()))
                .distinct()
                .toList();
        blocked.addAll(broken);
        Usages.all(project, broken).forEach(usage -> blocked.add(project.types().documentOf(usage.user())));
    }

    public Project project() {
        return project;
    }

    /** Returns the documents of a type by name, including those with errors. */
    public List<Ref> documents(String type) {
        return project.index().entries(project.types().get(type)).stream()
                .map(Entry::ref)
                .sorted(Comparator.comparing(Ref::name))
                .toList();
    }

    /** Returns the assets of one kind, and those that cannot be read, which may be of it. */
    public List<Ref> assets(Class<? extends Content> kind) {
        return Assets.refs(project).stream()
                .filter(ref -> project.resolve(ref)
                        .map(asset -> ((Asset) asset).getContent())
                        .map(kind::isInstance)
                        .orElse(true))
                .toList();
    }

    /** Returns the documents whose images go into an atlas. */
    public List<Ref> atlasDocuments() {
        return Stream.of(
                        documents(SpriteTypes.SHEET),
                        documents(SpriteTypes.ANIMATION),
                        assets(Bitmap.class),
                        assets(Tileset.class))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** Whether a document, or something that it uses, has an error. */
    public boolean isBlocked(Ref document) {
        return blocked.contains(document);
    }

    /** Adds a part that is made from one document. */
    public void add(Ref document, Maker maker) {
        add(document.toString(), List.of(document), maker);
    }

    /** @param name tells the part from the export's other parts */
    public void add(String name, List<Ref> documents, Maker maker) {
        if (documents.stream().anyMatch(blocked::contains)) {
            Usages.transitiveErrors(project, documents).forEach(report::add);
            return;
        }
        List<Object> inputs = Stream.concat(
                        Stream.of(project.settings(), Assets.atlasOptions(Assets.settings(project))),
                        documents.stream().map(project::revision))
                .toList();
        Part part = Optional.ofNullable(earlier.get(name))
                .filter(kept -> kept.inputs.equals(inputs))
                .orElseGet(() -> make(inputs, maker));
        parts.put(name, part);
        part.problems.forEach(report::add);
        part.files.forEach(this::put);
    }

    /** Adds a file that is quick to make. Parts may share a file, if they agree on its content. */
    public void put(String path, byte[] content) {
        byte[] other = files.put(path, content);
        if (other != null && !Arrays.equals(other, content)) {
            throw Refusal.of("two different files of the export would both be " + Wording.quote(path));
        }
    }

    Map<String, byte[]> finish() {
        lastRuns().put(exporter, parts);
        return files;
    }

    private Map<Class<?>, Map<String, Part>> lastRuns() {
        return project.service(LastRuns.class, owner -> new LastRuns()).parts;
    }

    private static Part make(List<Object> inputs, Maker maker) {
        Report own = new Report();
        return new Part(inputs, maker.make(own), own.problems());
    }

    /** Whether a file has been added so far. */
    public boolean has(String path) {
        return files.containsKey(path);
    }

    /** Like {@link Project#memo}, but the result outlasts the unloading of documents, so it must be small and hold no part of one. */
    public <T> T derived(Ref document, Class<T> kind, Supplier<T> compute) {
        Map<Class<?>, Object> results = project.service(DerivedResults.class, owner -> new DerivedResults())
                .byRevision
                .computeIfAbsent(project.revision(document), revision -> new HashMap<>(2));
        if (!results.containsKey(kind)) {
            results.put(kind, compute.get());
        }
        return kind.cast(results.get(kind));
    }
}
