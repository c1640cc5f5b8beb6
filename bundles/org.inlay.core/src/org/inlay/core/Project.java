package org.inlay.core;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.inlay.core.engine.EngineTarget;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.Checker;
import org.inlay.core.internal.FileIndex;
import org.inlay.core.internal.FileStamps;
import org.inlay.core.internal.IdLog;
import org.inlay.core.internal.IndexCache;
import org.inlay.core.internal.Memos;
import org.inlay.core.internal.Sections;
import org.inlay.core.internal.SettingsFormat;
import org.inlay.core.internal.Summary;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.model.Proxies;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * A folder of documents. It knows them through its {@link #index()}, loads them on demand, and sees changes on disk
 * when it is {@link #refresh() refreshed}. A project is for one thread at a time, except that another may
 * {@link #consult} it or take a {@link #after copy}. Several may be open on one folder.
 */
public final class Project {
    private final Folder folder;

    private final FileStamps stamps;
    private final LoadedDocuments loaded = new LoadedDocuments(this);
    private final Memos memos = new Memos();
    private final IndexCache cache;
    private final Map<Class<?>, Object> services = new HashMap<>();
    final ResourceSet resourceSet = Proxies.resolvingBy(this::resolve);
    private ProjectTypes declared;
    private boolean typesAreStale;
    private ResourceTypes types;
    private FileIndex index;
    private Settings settings;
    private Sections sections;
    private IdLog ids;

    private Project(Folder folder, ProjectTypes declared) {
        this.folder = folder;
        this.declared = declared;
        this.types = declared.all();
        this.settings = SettingsFormat.read(folder);
        this.sections = new Sections(folder);
        this.ids = IdLog.read(folder);
        this.index = new FileIndex(types);
        this.stamps = new FileStamps(folder);
        this.cache = new IndexCache(folder, stamps, memos);
    }

    /** @throws Refusal if the folder is no project, or one of a newer format */
    public static Project open(Path root) {
        return open(new Folder(root), ResourceTypes.installed());
    }

    /** @param types the installed ones, to which the project's settings may add */
    public static Project open(Folder folder, ResourceTypes types) {
        return open(folder, types, !folder.isPreview());
    }

    /** Reads every document, whatever the cache says of it. For a result that must not rest on the files' stamps. */
    public static Project openWithoutCache(Path root) {
        return open(new Folder(root), ResourceTypes.installed(), false);
    }

    private static Project open(Folder folder, ResourceTypes types, boolean usesCache) {
        new Journal(folder.root()).recover();
        Project project = new Project(folder, new ProjectTypes(folder, types));
        if (usesCache) {
            project.cache.load(project.index);
        }
        project.refresh();
        return project;
    }

    /** The project as it would be after the changes, with nothing written. */
    public Project after(ChangeSet changes) {
        Folder changed = folder.after(changes);
        Project next;
        boolean isAlike;
        synchronized (this) {
            next = new Project(changed, declared.in(changed));
            isAlike = next.target() == target() && next.types == types;
            if (isAlike) {
                index.summaries().forEach(next.index::add);
                next.stamps.copy(stamps);
            }
        }
        if (isAlike) {
            next.refresh(changes.paths());
        } else {
            next.refresh(); // other files count as output, or as documents
        }
        return next;
    }

    /** Lets any thread ask the index, the types and the settings, but load no document. A refresh waits meanwhile. */
    public synchronized <T> T consult(Function<Project, T> question) {
        return question.apply(this);
    }

    public Folder folder() {
        return folder;
    }

    public ResourceTypes types() {
        return types;
    }

    public Settings settings() {
        return settings;
    }

    /** A plug-in's section of the settings, which must not be changed. Nothing while it has errors. */
    public <T extends EObject> Optional<T> section(String key, Class<T> kind) {
        return sections.get(key).map(kind::cast);
    }

    public EngineTarget target() {
        return settings.engine().target();
    }

    public Index index() {
        return index;
    }

    /** The document that holds a resource, readable or not. */
    public Optional<Document> document(Ref ref) {
        Optional<Summary> holder = index.holder(ref);
        return holder.isEmpty() ? Optional.empty() : Optional.of(loaded.get(holder.get()));
    }

    /** The resource that a reference by name or by id leads to, if its document is readable. */
    public Optional<EObject> resolve(Ref ref) {
        Optional<Ref> named = ref.id().isPresent() ? index.find(ref).map(Entry::ref) : Optional.of(ref);
        Optional<Document> holder = named.isEmpty() ? Optional.empty() : document(named.get());
        if (holder.isEmpty() || !holder.get().isReadable()) {
            return Optional.empty();
        }
        ResourceType type = types.get(ref.type());
        return type.isPart() ? holder.get().part(type, named.get().partName()) : holder.map(Document::root);
    }

    /** @throws Refusal that says why, if the reference leads to nothing readable */
    public EObject get(Ref ref) {
        return resolve(ref).orElseThrow(() -> {
            List<Problem> errors = index.readErrors(ref);
            return errors.isEmpty()
                    ? Refusal.badInput(index.whyUnknown(ref))
                    : Refusal.badInput(ref + " cannot be read", errors);
        });
    }

    /** A value for an {@code EReference} that is saved as spelt here, and resolves when the target exists. */
    public EObject reference(Ref ref) {
        return Proxies.asWritten(types.get(ref.type()).eClass(), ref);
    }

    public IdLimits idLimits() {
        return new IdLimits(types, index, ids);
    }

    /** One more than the highest engine id of the type that was ever given out or is in use. It may read git's history. */
    public int idLimit(ResourceType type) {
        return idLimits().givenOut(type);
    }

    /** One more than the highest value in {@code ids.log} for a local id within a document. */
    public int loggedLimit(EObject root, EAttribute localId) {
        return IdLog.counter(types, root, localId).map(ids::limit).orElse(0);
    }

    /** All that is wrong in the saved files, by place. Only what has changed since the last call is checked again. */
    public List<Problem> problems() {
        return new Checker(this, index, ids, memos).run(declared, sections);
    }

    /** The problems of one document, without those of its name and id. */
    public List<Problem> problemsOf(Ref document) {
        return index.holder(document)
                .map(new Checker(this, index, ids, memos)::run)
                .orElse(List.of());
    }

    /** Starts an operation that changes files. */
    public Draft draft() {
        ids.outdateLost();
        return new Draft(this, index, ids);
    }

    /** Writes a change set and takes in its result. */
    public Set<Ref> apply(ChangeSet changes) {
        changes.apply(folder);
        return refresh(changes.paths());
    }

    /** Looks at every file. Gives the documents that may now mean something else, as {@link #refresh(Collection)} does. */
    public Set<Ref> refresh() {
        return refresh(this);
    }

    /** The same, but trusting a {@link #after copy} that has just been refreshed, which any thread can see to. */
    public synchronized Set<Ref> refresh(Project ahead) {
        Set<Ref> changed = absorb(ahead == this ? stamps.scan(folder.list()) : stamps.takeOver(ahead.stamps), ahead);
        changed.addAll(refreshOutside());
        return changed;
    }

    /** Looks at the files beyond the project's folder that documents watch, such as the source of an import. */
    public synchronized Set<Ref> refreshOutside() {
        return absorb(stamps.scanOutside(index.namedFiles()), this);
    }

    /**
     * Looks at the given files.
     *
     * @return the documents that came, went or changed, those that name a changed file, and all that use any of these
     */
    public synchronized Set<Ref> refresh(Collection<String> paths) {
        return absorb(stamps.update(paths), this);
    }

    /** Whether a change of a file may change the project's own types, after which every document is read again. */
    public boolean declaresTypes(String path) {
        return declared.dependsOn(path);
    }

    /** Forgets a document's unsaved changes. Its holders resolve to a fresh copy from disk. */
    public void revert(Document document) {
        loaded.drop(document);
    }

    /**
     * Gives a document unsaved changes again, as {@link Document#changes()} once gave them. They stay changes to the
     * files as they were then, so that saving notices what has happened on disk since.
     *
     * @return nothing if the changes are not those of a document that can be read
     */
    public Optional<Document> restore(List<FileChange> unsaved) {
        return loaded.restore(unsaved);
    }

    /** The paths of all files outside hidden folders, as of the last refresh. */
    public Set<String> files() {
        return stamps.paths();
    }

    /** A number that changes whenever a refresh sees that the file may have. */
    public long revision(String path) {
        return stamps.revision(path);
    }

    /** A result about a saved document, computed once and kept until a refresh reports that document. */
    public <T> T memo(Ref document, Class<T> kind, Supplier<T> compute) {
        return memos.live(document, kind, compute);
    }

    /** A {@link #memo} of texts, which {@link #saveCache()} also keeps for later runs of the same versions of all bundles. */
    public List<String> keep(Ref document, String kind, Supplier<List<String>> compute) {
        return memos.kept(document, kind, compute);
    }

    /** Frees the memory of the loaded documents, if they are many. For a project whose objects nobody holds. */
    public void release() {
        if (loaded.release()) {
            memos.forgetLive();
        }
    }

    /** The project's one instance of a class, such as a cache. */
    public <T> T service(Class<T> kind, Function<Project, T> create) {
        if (!services.containsKey(kind)) {
            services.put(kind, create.apply(this));
        }
        return kind.cast(services.get(kind));
    }

    /** Stores the index and the kept results for the next run, if the folder can be written. */
    public void saveCache() {
        if (!folder.isPreview()) {
            cache.save(index);
        }
    }

    /** Takes a copy's findings at one stroke, and says whether it could: types and settings must be as they were. */
    synchronized boolean succeed(Project ahead, FileIndex ready, Set<Ref> affected) {
        boolean isAlike = !typesAreStale && ahead.declared == declared && ahead.revision(Settings.FILE) == 0;
        if (!isAlike || !ahead.stamps.follows(stamps)) {
            return false;
        }
        stamps.takeOver(ahead.stamps);
        index = ready;
        ids = ahead.ids;
        loaded.follow(index, affected);
        memos.forget(affected);
        cache.outdate();
        return true;
    }

    private Set<Ref> absorb(Set<String> seen, Project ahead) {
        Set<Ref> changed = new HashSet<>();
        Set<String> paths = new HashSet<>(seen);
        typesAreStale |= seen.stream().anyMatch(declared::dependsOn);
        if (typesAreStale && retype(changed, ahead)) {
            paths.addAll(ahead == this ? folder.list().keySet() : ahead.files());
        }
        Map<String, ResourceType> documents = new TreeMap<>();
        List<ResourceType> candidates = types.all();
        for (String path : paths) {
            if (!target().isOutput(path)) {
                cache.outdate();
                candidates.forEach(type -> type.documentOf(path).ifPresent(document -> documents.put(document, type)));
                index.usersOfFile(path).forEach(user -> changed.add(user.ref()));
            }
        }
        List<String> readAhead = documents.keySet().stream()
                .filter(path -> ahead != this && ahead.types == types && !loaded.has(path))
                .toList();
        readAhead.forEach(documents::remove);
        for (Rereading found : Rereading.of(this, index, documents, () -> stamps.doubt(paths))) {
            loaded.take(found);
            found.summary().ifPresentOrElse(index::add, () -> index.remove(found.path()));
            changed.add(found.ref());
        }
        readAhead.forEach(path -> index.takeOver(ahead.index, path).ifPresent(changed::add));
        if (paths.contains(IdLog.FILE)) {
            ids = IdLog.read(folder);
        }
        if (paths.contains(Settings.FILE)) {
            memos.forgetKept(); // an earlier run may have had other settings
            if (readSettings()) {
                index.summaries().forEach(summary -> changed.add(summary.ref()));
            }
        }
        Set<Ref> affected = index.withUsers(changed);
        memos.forget(affected);
        return affected;
    }

    /**
     * Takes in a change of the project's own types, and says whether every file must then be indexed again. It waits while
     * a document of such a type has unsaved changes, whose objects are of the old classes.
     *
     * @param changed gets the documents that were known so far
     */
    private boolean retype(Set<Ref> changed, Project ahead) {
        List<ResourceType> shaped =
                types.all().stream().filter(declared::shapes).toList();
        List<Document> affected = loaded.matching(document -> shaped.contains(document.type()));
        if (affected.stream().anyMatch(Document::isModified)) {
            return false;
        }
        ProjectTypes next = ahead.declared.in(folder);
        typesAreStale = false;
        if (next == declared) {
            return false;
        }
        affected.forEach(this::revert);
        index.summaries().forEach(summary -> changed.add(summary.ref()));
        loaded.matching(document -> !document.isModified() && document.isStale())
                .forEach(this::revert);
        declared = next;
        types = next.all();
        index = new FileIndex(types);
        return true;
    }

    /** Says whether they have changed. */
    private boolean readSettings() {
        Settings old = settings;
        Sections oldSections = sections;
        Sections next = new Sections(folder);
        sections = next.sameAs(sections) ? sections : next;
        settings = SettingsFormat.reread(folder, old);
        return !settings.equals(old) || sections != oldSections;
    }
}
