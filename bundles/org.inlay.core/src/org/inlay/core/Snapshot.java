package org.inlay.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.inlay.core.engine.EngineTarget;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileStamp;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.MoveLog;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.index.FileIndex;
import org.inlay.core.internal.index.FileStamps;
import org.inlay.core.internal.index.RenameDetector;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.internal.settings.SettingsSections;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.output.OutputFileFilter;
import org.inlay.core.problems.Refusal;

/**
 * The state of a project's saved files at one moment: its types, settings, file stamps and index. It is immutable, so
 * any thread may read it. A refresh returns a new snapshot, which shares the unchanged data. To load documents, create
 * a {@link Project} from it.
 */
public final class Snapshot {
    /**
     * A document that was parsed for the index. The first project that loads it takes it over instead of parsing again.
     */
    record ParsedDocument(DocumentBytes source, ModelReadResult reading) {}

    private final Folder folder;
    final ProjectTypes projectTypes;
    private final Settings settings;
    private final List<String> outputPrefixes;
    final SettingsSections sections;
    final IdLog idLog;
    final FileStamps stamps;
    final FileIndex index;
    final Map<String, ParsedDocument> parsed;

    /** A snapshot with no files yet, or with those that a cache lists. */
    Snapshot(Folder folder, ProjectTypes types, Settings settings, FileStamps stamps, FileIndex index) {
        this.folder = folder;
        this.projectTypes = types;
        this.settings = settings;
        this.outputPrefixes = outputPrefixes(folder, settings);
        this.sections = new SettingsSections(folder);
        this.idLog = IdLog.read(folder);
        this.stamps = stamps;
        this.index = index;
        this.parsed = new ConcurrentHashMap<>();
    }

    /** Reads the files whose stamps differ from those of an earlier snapshot. */
    private Snapshot(Snapshot earlier, Folder folder, ProjectTypes types, FileStamps listed) {
        this.folder = folder;
        this.projectTypes = types;
        this.parsed = new ConcurrentHashMap<>();
        this.settings = listed.revision(Settings.FILE) == earlier.revision(Settings.FILE)
                ? earlier.settings
                : SettingsFormat.reread(folder, earlier.settings);
        this.outputPrefixes = outputPrefixes(folder, settings);
        FileStamps all = outputPrefixes.containsAll(earlier.outputPrefixes) ? listed : listed.scanned(folder);
        FileStamps seen =
                outputPrefixes.isEmpty() ? all : all.without(new OutputFileFilter(folder, types.all(), outputPrefixes));
        Set<String> changed = seen.changedSince(earlier.stamps);
        this.sections = changed.contains(Settings.FILE) ? earlier.sections.reread(folder) : earlier.sections;
        this.idLog = changed.contains(IdLog.FILE) ? IdLog.read(folder) : earlier.idLog;
        // A change of types or engine changes which files are documents, so the index is rebuilt.
        boolean startsOver = types.all() != earlier.types() || target() != earlier.target();
        this.index = startsOver
                ? reindex(new FileIndex(types.all(), List.of()), seen.paths())
                : reindex(
                        earlier.index,
                        changed.stream()
                                .filter(path -> seen.paths().contains(path)
                                        || earlier.files().contains(path))
                                .toList());
        this.stamps = seen.scannedOutside(folder, index.namedFiles());
    }

    /**
     * Rescans the whole folder.
     *
     * @throws Refusal if a file or a folder cannot be read
     */
    public Snapshot refreshed() {
        return next(folder, stamps.scanned(folder));
    }

    /** Reads the given files again, and checks the stamps of files outside the project that documents name. */
    public Snapshot refreshed(Collection<String> paths) {
        return next(folder, stamps.touched(folder, paths));
    }

    /** The project as it would be after the changes, with nothing written. */
    public Snapshot after(ChangeSet changes) {
        Folder changed = folder.after(changes);
        return next(changed, stamps.touched(changed, changes.paths()));
    }

    /** The differences from any other snapshot of the same folder. */
    public SnapshotDelta since(Snapshot earlier) {
        Set<String> paths = stamps.changedSince(earlier.stamps);
        Set<Ref> changed = new HashSet<>();
        List<DocumentSummary> gone = new ArrayList<>();
        List<DocumentSummary> come = new ArrayList<>();
        Set<String> documents = new TreeSet<>(documentsOf(paths).keySet());
        if (types() != earlier.types()) { // a renamed type gives its documents another extension
            documents.addAll(earlier.documentsOf(paths).keySet());
        }
        for (String path : documents) {
            Optional<DocumentSummary> before = earlier.index.summary(path);
            Optional<DocumentSummary> now = index.summary(path);
            if (!before.map(DocumentSummary::checksum).equals(now.map(DocumentSummary::checksum))) {
                changed.add(now.or(() -> before).orElseThrow().ref());
                before.filter(old -> index.holder(old.ref()).isEmpty()).ifPresent(gone::add);
                now.filter(fresh -> earlier.index.holder(fresh.ref()).isEmpty()).ifPresent(come::add);
            }
        }
        paths.stream()
                .filter(path -> !target().isOutput(path))
                .forEach(path -> index.usersOfFile(path).forEach(user -> changed.add(user.ref())));
        if (types() != earlier.types() || !settings.equals(earlier.settings) || !sections.sameAs(earlier.sections)) {
            Stream.of(earlier.index, index)
                    .flatMap(each -> each.documents().stream())
                    .forEach(document -> changed.add(document.ref()));
        }
        Map<Ref, Ref> renames = RenameDetector.detect(folder, gone, come);
        if (paths.stream().anyMatch(path -> path.startsWith(RenameRecord.FOLDER + "/"))) {
            MoveLog.read(folder)
                    .exchangesBetween(earlier.files(), files())
                    .forEach((from, to) -> earlier.index
                            .summary(from)
                            .ifPresent(old -> index.summary(to).ifPresent(now -> {
                                renames.put(old.ref(), now.ref());
                                changed.add(now.ref());
                            })));
        }
        return new SnapshotDelta(paths, index.withUsers(changed), renames);
    }

    /** Fills the index's lookup tables now, so that the first query is not delayed. */
    public Snapshot prepared() {
        index.prepare();
        return this;
    }

    public Folder folder() {
        return folder;
    }

    public ResourceTypes types() {
        return projectTypes.all();
    }

    public Settings settings() {
        return settings;
    }

    public EngineTarget target() {
        return settings.engine().target();
    }

    public Index index() {
        return index;
    }

    /** Whether a build writes a path, for the engine or for an output inside the project. */
    public boolean isOutput(String path) {
        return target().isOutput(path) || isInListedOutput(path);
    }

    /** Whether a path lies in the folder of an output that the settings list inside the project. */
    public boolean isInListedOutput(String path) {
        return outputPrefixes.stream().anyMatch(path::startsWith);
    }

    /** The paths of all files outside hidden folders and listed outputs. */
    public Set<String> files() {
        return stamps.paths();
    }

    /** Returns a number that differs between two snapshots whenever the file's content may differ. */
    public long revision(String path) {
        return stamps.revision(path);
    }

    /** Returns the stamp of one of the {@link #files()}, if it is {@link FileStamp#isSettled settled}. */
    public Optional<FileStamp> stamp(String path) {
        return stamps.settled(path);
    }

    public IdLimits idLimits() {
        return new IdLimits(types(), index, idLog);
    }

    /** The files of another snapshot, read with the types of this one. */
    Snapshot withFilesOf(Snapshot other) {
        return new Snapshot(this, other.folder, projectTypes, other.stamps);
    }

    private Snapshot next(Folder now, FileStamps seen) {
        return new Snapshot(
                this,
                now,
                SettingsFormat.declaredTypes(now)
                        .map(declared -> projectTypes.updated(now, declared))
                        .orElse(projectTypes),
                seen);
    }

    private FileIndex reindex(FileIndex known, Collection<String> paths) {
        SortedMap<String, Optional<DocumentSummary>> changes = new ConcurrentSkipListMap<>();
        Workers.atOnce(
                types(), "Reading documents", List.copyOf(documentsOf(paths).entrySet()), document -> {
                    String path = document.getKey();
                    DocumentBytes source = DocumentBytes.read(folder, document.getValue(), path);
                    if (!known.summary(path)
                            .map(DocumentSummary::checksum)
                            .equals(Optional.of(source)
                                    .filter(DocumentBytes::exists)
                                    .map(DocumentBytes::checksum))) {
                        changes.put(
                                path,
                                source.exists()
                                        ? Optional.of(summarise(document.getValue(), path, source))
                                        : Optional.empty());
                    }
                    return path;
                });
        return known.updated(changes);
    }

    private DocumentSummary summarise(ResourceType type, String path, DocumentBytes source) {
        ModelReadResult reading = DocumentFormat.read(types(), type, path, source);
        parsed.put(path, new ParsedDocument(source, reading));
        return DocumentSummary.of(folder, types(), type, path, source, reading);
    }

    /** The documents that some files belong to, each with its type. */
    private Map<String, ResourceType> documentsOf(Collection<String> paths) {
        Map<String, ResourceType> documents = new TreeMap<>();
        List<ResourceType> candidates = types().all();
        for (String path : paths) {
            if (!target().isOutput(path)) {
                candidates.forEach(type -> type.documentOf(path).ifPresent(document -> documents.put(document, type)));
            }
        }
        return documents;
    }

    private static List<String> outputPrefixes(Folder folder, Settings settings) {
        return settings.outputs().stream()
                .flatMap(output -> output.prefixIn(folder).stream())
                .toList();
    }
}
