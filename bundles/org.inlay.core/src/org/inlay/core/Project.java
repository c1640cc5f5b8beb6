package org.inlay.core;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.inlay.core.engine.EngineTarget;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.cache.CacheFile;
import org.inlay.core.internal.cache.DerivedCache;
import org.inlay.core.internal.check.ProjectChecker;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.model.Proxies;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * A {@link Snapshot} of a folder, with the documents that have been loaded from it and the results that have been
 * derived from them. A project is not thread-safe. Each thread makes its own project from the shared snapshot.
 */
public final class Project {
    /** {@link #saveCache} unloads all documents if more than this many are loaded. */
    private static final int DOCUMENTS_KEPT = 2000;

    final ResourceSet resourceSet = Proxies.resolvingBy(this::resolve);
    private final LoadedDocuments loaded = new LoadedDocuments(this);
    private final DerivedCache cache = new DerivedCache();
    private final Map<Class<?>, Object> services = new HashMap<>();
    private Snapshot snapshot;

    /** Creates a project with no cached results. Reads no file. */
    public Project(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    /** @throws Refusal if the folder is not a project, or has a newer format */
    public static Project open(Path root) {
        return open(new Folder(root), ResourceTypes.installed());
    }

    /** @param types the installed types, to which the project's settings may add */
    public static Project open(Folder folder, ResourceTypes types) {
        return open(folder, types, !folder.isPreview());
    }

    /**
     * Opens a project by reading every document, ignoring the cache. Use this when a result must not rely on file
     * stamps.
     */
    public static Project openWithoutCache(Path root) {
        return open(new Folder(root), ResourceTypes.installed(), false);
    }

    /**
     * Like {@link #open(Path)}, but accepts errors in the settings, so that they can be corrected in an editor. The
     * errors are reported, and nothing is built. The project uses our side of any conflict markers. If the settings
     * still cannot be read, its engine and its own types are unknown, and it gives out no {@link #draft()}.
     */
    public static Project openDespiteErrors(Path root) {
        Folder folder = new Folder(root);
        new Journal(folder.root()).recover();
        Optional<Folder> ours = SettingsFormat.withOurSide(folder);
        if (ours.isPresent()) {
            return open(folder, ours.get(), ResourceTypes.installed(), false);
        }
        return SettingsFormat.substitute(folder)
                .map(settings -> {
                    ProjectTypes types = new ProjectTypes(ResourceTypes.installed(), List.of(), folder);
                    Project project = restore(folder, types, settings, false);
                    project.refresh();
                    return project;
                })
                .orElseGet(() -> open(root));
    }

    /** Creates a project from a snapshot, with those cached results of earlier runs that are still valid. */
    public static Project withCachedResults(Snapshot snapshot) {
        Project project = restore(snapshot.folder(), snapshot.projectTypes, snapshot.settings(), true);
        project.moveTo(snapshot);
        return project;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Folder folder() {
        return snapshot.folder();
    }

    public ResourceTypes types() {
        return snapshot.types();
    }

    public Settings settings() {
        return snapshot.settings();
    }

    /**
     * Returns a plug-in's section of the settings, or empty while the section has errors. Callers must not change it.
     */
    public <T extends EObject> Optional<T> section(String key, Class<T> kind) {
        return snapshot.sections.get(key).map(kind::cast);
    }

    public EngineTarget target() {
        return snapshot.target();
    }

    public Index index() {
        return snapshot.index;
    }

    public LoadedDocuments loaded() {
        return loaded;
    }

    /** The document that holds a resource, readable or not. */
    public Optional<Document> document(Ref ref) {
        Optional<DocumentSummary> holder = snapshot.index.holder(ref);
        return holder.isEmpty() ? Optional.empty() : Optional.of(loaded.get(holder.get()));
    }

    /** The resource that a reference by name or by id leads to, if its document is readable. */
    public Optional<EObject> resolve(Ref ref) {
        Optional<Ref> named = ref.id().isPresent() ? index().find(ref).map(Entry::ref) : Optional.of(ref);
        Optional<Document> holder = named.isEmpty() ? Optional.empty() : document(named.get());
        if (holder.isEmpty() || !holder.get().isReadable()) {
            return Optional.empty();
        }
        ResourceType type = types().get(ref.type());
        return type.isPart() ? holder.get().part(type, named.get().partName()) : holder.map(Document::root);
    }

    /** @throws Refusal that says why, if the reference leads to nothing readable */
    public EObject get(Ref ref) {
        return resolve(ref).orElseThrow(() -> {
            List<Problem> errors = index().readErrors(ref);
            return errors.isEmpty()
                    ? Refusal.badInput(snapshot.index.whyUnknown(ref))
                    : Refusal.badInput(ref + " cannot be read", errors);
        });
    }

    /**
     * Returns a proxy to set as the value of an {@code EReference}. It is saved exactly as given here, and resolves
     * once the target exists.
     */
    public EObject reference(Ref ref) {
        return Proxies.asWritten(types().get(ref.type()).eClass(), ref);
    }

    /**
     * Returns all problems in the saved files, sorted by location. Only what has changed since the last call is checked
     * again.
     */
    public List<Problem> problems() {
        return checker().run(snapshot.projectTypes, snapshot.sections);
    }

    /** The problems of one document, without those of its name and id. */
    public List<Problem> problemsOf(Ref document) {
        return snapshot.index.holder(document).map(checker()::run).orElse(List.of());
    }

    /**
     * Starts an operation that changes files.
     *
     * @throws Refusal if the settings have never been readable, since the operation could miss ids and references
     */
    public Draft draft() {
        if (SettingsFormat.isSubstitute(settings())) {
            throw Refusal.of(
                    "this cannot be done until " + Settings.FILE + " is corrected",
                    settings().problems());
        }
        snapshot.idLog.invalidateLost();
        return new Draft(this, snapshot.index, snapshot.idLog);
    }

    /** Returns a preview of this project after the changes. Nothing is written. */
    public Project after(ChangeSet changes) {
        return new Project(snapshot.after(changes));
    }

    /** Writes a change set, and returns the {@link SnapshotDelta#documents documents that it affects}. */
    public Set<Ref> apply(ChangeSet changes) {
        changes.apply(folder());
        return moveTo(snapshot.refreshed(changes.paths())).documents();
    }

    /** Rescans the folder, and returns the {@link SnapshotDelta#documents documents that are affected} by changes. */
    public Set<Ref> refresh() {
        return moveTo(snapshot.refreshed()).documents();
    }

    /**
     * Replaces the snapshot, and drops the documents and results that are out of date. A document with unsaved changes
     * stays loaded. While such a document can hold objects of the project's own metamodels, changes to those metamodels
     * are deferred.
     */
    public SnapshotDelta moveTo(Snapshot next) {
        Snapshot earlier = snapshot;
        boolean keepsTypes = next.types() != types()
                && loaded.modified().stream().anyMatch(document -> earlier.projectTypes.affects(document.type()));
        snapshot = keepsTypes ? earlier.withFilesOf(next) : next;
        SnapshotDelta delta = snapshot.since(earlier);
        loaded.unload(document -> types() != earlier.types()
                || delta.documents().contains(document.ref())
                        && snapshot.index
                                .summary(document.path())
                                .filter(summary ->
                                        summary.checksum() == document.source().checksum())
                                .isEmpty());
        if (delta.paths().contains(Settings.FILE)) {
            cache.kept().clear(); // an earlier run may have had other settings
        }
        cache.forget(delta.documents());
        if (!delta.paths().stream().allMatch(target()::isOutput)) {
            cache.markUnsaved();
        }
        return delta;
    }

    /**
     * Returns a cached result about a saved document. It is computed again when the document, or something that it
     * uses, changes.
     */
    public <T> T memo(Ref document, Class<T> kind, Supplier<T> compute) {
        return cache.memo(document, kind, compute);
    }

    /**
     * Like {@link #memo} for a list of strings, which {@link #saveCache()} also stores on disk. Later runs reuse the
     * result if all bundle versions are the same.
     */
    public List<String> keep(Ref document, String kind, Supplier<List<String>> compute) {
        return cache.keep(document, kind, compute);
    }

    /** Returns what was last {@link #remember remembered} under a key, or nothing if the cache has lost it. */
    public List<String> recall(String key) {
        return cache.recall(key);
    }

    /**
     * Stores a list of strings that concerns no single document. It is cached like a {@link #keep kept} result, until
     * the settings change.
     */
    public void remember(String key, List<String> texts) {
        cache.remember(key, texts);
    }

    /** The project's one instance of a class, such as a cache. */
    public <T> T service(Class<T> kind, Function<Project, T> create) {
        if (!services.containsKey(kind)) {
            services.put(kind, create.apply(this));
        }
        return kind.cast(services.get(kind));
    }

    /**
     * Ends a run of work. It stores the index and the kept results for the next run, if the folder can be written, and
     * frees memory.
     */
    public void saveCache() {
        if (!folder().isPreview() && cache.getAndClearUnsaved()) {
            new CacheFile(snapshot.stamps, snapshot.index, cache.kept())
                    .write(folder(), settings().engine().id());
        }
        if (loaded.size() > DOCUMENTS_KEPT) {
            loaded.clear();
            cache.forgetMemos();
        }
    }

    private ProjectChecker checker() {
        return new ProjectChecker(this, snapshot.index, snapshot.idLog, cache);
    }

    private static Project open(Folder folder, ResourceTypes installed, boolean usesCache) {
        new Journal(folder.root()).recover();
        return open(folder, folder, installed, usesCache);
    }

    /** @param configured the folder whose settings hold for as long as the project's own cannot be read */
    private static Project open(Folder folder, Folder configured, ResourceTypes installed, boolean usesCache) {
        Settings settings = SettingsFormat.read(configured);
        Project project = restore(
                folder,
                new ProjectTypes(
                        installed, SettingsFormat.declaredTypes(configured).orElse(List.of()), folder),
                settings,
                usesCache);
        project.refresh();
        return project;
    }

    /** Creates a project from the cache file. Without a usable cache the project has no files until it is refreshed. */
    private static Project restore(Folder folder, ProjectTypes types, Settings settings, boolean usesCache) {
        CacheFile stored = usesCache
                ? CacheFile.read(folder, types.all(), settings.engine().id())
                : CacheFile.empty(types.all());
        Project project = new Project(new Snapshot(folder, types, settings, stored.stamps(), stored.index()));
        project.cache.kept().putAll(stored.results());
        return project;
    }
}
