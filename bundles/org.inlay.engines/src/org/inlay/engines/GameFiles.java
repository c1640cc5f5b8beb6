package org.inlay.engines;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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
import org.inlay.core.exchange.ExistingFiles;
import org.inlay.core.exchange.Report;
import org.inlay.core.exchange.SharedFiles;
import org.inlay.core.problems.Cancellation;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;

/**
 * The files of one export, collected in parts. A part is made from some documents. It is left out while one of them, or
 * something that they use, has an error, and is made again only after one of those changes, or if the output's folder
 * lacks one of its files. That holds between processes too.
 */
public final class GameFiles {
    /** Makes the files of a part, by path. It may read only its documents, what they use, and the settings. */
    public interface Maker {
        Map<String, byte[]> make(Report report);
    }

    /** What {@link #derived} has computed about one revision of a document. */
    private record Derived(String revision, Map<Class<?>, Object> results) {}

    /** The project's results of {@link #derived}. */
    private static final class DerivedResults {
        private final Map<Ref, Derived> byDocument = new HashMap<>();
    }

    private final Project project;
    private final GameExporter exporter;
    private final ExistingFiles existing;
    private final Report report;
    private final Map<String, PartRecord> earlier;
    private final Map<String, PartRecord> parts = new LinkedHashMap<>();

    /** The checksum of every file so far, whether it was made or kept. */
    private final Map<String, String> checksums = new HashMap<>();

    private final Map<String, byte[]> made = new TreeMap<>();
    private final Set<Ref> blocked = new HashSet<>();
    private final Set<Ref> leftOut = new HashSet<>();

    GameFiles(Project project, GameExporter exporter, ExistingFiles existing, Report report) {
        this.existing = existing;
        this.project = project;
        this.exporter = exporter;
        this.report = report;
        this.earlier = PartRecord.read(project.recall(cacheKey()));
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

    /**
     * Adds a part that is made from one document. If the maker refuses the document, as too large for the engine for
     * example, that is an error at the document, and the other parts are still written.
     */
    public void add(Ref document, Maker maker) {
        add(document.toString(), List.of(document), own -> makeOrReport(document, maker, own));
    }

    /** @param name tells the part from the export's other parts */
    public void add(String name, List<Ref> documents, Maker maker) {
        if (documents.stream().anyMatch(blocked::contains)) {
            leftOut.addAll(documents);
            return;
        }
        String inputs = documents.stream().map(this::revision).collect(Collectors.joining(" ", name + "\n", ""));
        String key = ExistingFiles.checksum(inputs.getBytes(StandardCharsets.UTF_8));
        PartRecord part = earlier.get(key);
        if (part != null && existing.keep(part.checksums())) {
            part.checksums().forEach(this::claim);
            part.shared().forEach((path, text) -> put(path, text.getBytes(StandardCharsets.ISO_8859_1)));
        } else {
            part = make(maker);
        }
        parts.put(key, part);
        part.problems().forEach(report::add);
    }

    /** Adds a file that is quick to make. Parts may share a file, if they agree on its content. */
    public void put(String path, byte[] content) {
        claim(path, ExistingFiles.checksum(content));
        made.put(path, content);
    }

    /** Returns the files that were made. */
    Map<String, byte[]> finish() {
        if (!leftOut.isEmpty()) {
            Usages.transitiveErrors(project, leftOut).forEach(report::add);
        }
        project.remember(cacheKey(), PartRecord.write(parts));
        return made;
    }

    private String cacheKey() {
        return "parts of " + exporter.getClass().getName();
    }

    /** Returns a text that stays the same until a document, something that it uses, or the settings change. */
    private String revision(Ref document) {
        return project.keep(
                        document,
                        "revision",
                        () -> List.of(
                                Long.toHexString(ThreadLocalRandom.current().nextLong())))
                .get(0);
    }

    private void claim(String path, String checksum) {
        String other = checksums.put(path, checksum);
        if (other != null && !other.equals(checksum)) {
            throw Refusal.of("two different files of the export would both be " + Wording.quote(path));
        }
    }

    private Map<String, byte[]> makeOrReport(Ref document, Maker maker, Report own) {
        try {
            return maker.make(own);
        } catch (Refusal refusal) {
            // A part's problems are kept until its document changes, but an unreadable file may be readable next time.
            if (refusal instanceof Cancellation || refusal.isBadInput()) {
                throw refusal;
            }
            refusal.problems().forEach(own::add);
            own.add(Problem.error(
                    project.index().find(document).orElseThrow().location(), "not-exported", refusal.getMessage()));
            return Map.of();
        }
    }

    private PartRecord make(Maker maker) {
        Report own = new Report();
        Map<String, byte[]> files = maker.make(own);
        PartRecord part = new PartRecord(new TreeMap<>(), new TreeMap<>(), own.problems());
        files.forEach((path, content) -> {
            put(path, content);
            if (exporter instanceof SharedFiles engine && engine.isShared(path)) {
                part.shared().put(path, new String(content, StandardCharsets.ISO_8859_1));
            } else {
                part.checksums().put(path, checksums.get(path));
            }
        });
        return part;
    }

    /** Whether a file has been added so far. */
    public boolean has(String path) {
        return checksums.containsKey(path);
    }

    /**
     * Like {@link Project#memo}, but the result outlasts the unloading of documents, so it must be small and hold no
     * part of one.
     */
    public <T> T derived(Ref document, Class<T> kind, Supplier<T> compute) {
        Map<Class<?>, Object> results = project.service(DerivedResults.class, owner -> new DerivedResults())
                .byDocument
                .merge(
                        document,
                        new Derived(revision(document), new HashMap<>(2)),
                        (known, fresh) -> known.revision.equals(fresh.revision) ? known : fresh)
                .results;
        if (!results.containsKey(kind)) {
            results.put(kind, compute.get());
        }
        return kind.cast(results.get(kind));
    }

    /** Returns a file as it is in the folder that this export goes to. */
    public Optional<byte[]> earlierFile(String path) {
        return existing.read(path);
    }
}
