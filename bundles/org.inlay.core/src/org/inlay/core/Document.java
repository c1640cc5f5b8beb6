package org.inlay.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelNameUpdater;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.model.Proxies;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;

/**
 * One resource's file, with its companion if it has one, as an EMF resource at {@code inlay:/type/name}.
 *
 * <p>A document never writes. {@link #changes()} gives the file changes that would save it, and {@link #markSaved}
 * tells it that they were applied. While it {@link #isModified() is modified}, a change on disk does not unload it.
 */
public final class Document extends ResourceImpl {
    private static final List<ModelAnnotations.Role> PART_NAMES =
            List.of(ModelAnnotations.Role.NUMBER, ModelAnnotations.Role.NAME);

    private final Project project;
    private final ResourceType type;
    private final String path;
    private final Ref ref;
    private DocumentBytes source;
    private ModelReadResult reading;
    private volatile Map<String, EObject> parts;

    Document(Project project, ResourceType type, String path, DocumentBytes source) {
        this(project, type, path, source, DocumentFormat.read(project.types(), type, path, source));
    }

    /** A document that is not on disk yet. */
    Document(Project project, ResourceType type, String path, EObject root) {
        this(project, type, path, DocumentBytes.NONE, new ModelReadResult(root));
    }

    Document(Project project, ResourceType type, String path, DocumentBytes source, ModelReadResult reading) {
        this.project = project;
        this.type = type;
        this.path = path;
        this.ref = new Ref(type.name(), Names.stem(path));
        this.source = source;
        this.reading = reading;
        setURI(Proxies.uriOf(ref));
        getContents().add(reading.root());
    }

    public Project project() {
        return project;
    }

    public ResourceType type() {
        return type;
    }

    public Ref ref() {
        return ref;
    }

    /** The path of the document's own file within the project. */
    public String path() {
        return path;
    }

    /** The resource. If the document is not {@link #isReadable() readable}, as much of it as could be read. */
    public EObject root() {
        return reading.root();
    }

    public boolean isReadable() {
        return reading.isComplete();
    }

    /** Returns the project path of the file that the root names, such as a sheet's image. */
    public Optional<String> namedFile() {
        return ModelAnnotations.value(root(), ModelAnnotations.Role.FILE).map(file -> sibling(file.toString()));
    }

    /** Converts a path that is relative to the document's folder into a project path. */
    public String sibling(String name) {
        return Names.beside(path, name);
    }

    /** Returns the object's location in the saved text. An unsaved object gets that of its nearest saved container. */
    public Location locate(EObject object) {
        return reading.locate(object).orElseGet(() -> Location.startOf(source.displayPath(type, path)));
    }

    public Location locate(EObject object, EStructuralFeature feature) {
        return reading.locate(object, feature).orElseGet(() -> locate(object));
    }

    /** Returns the location of a name that leads nowhere, which a holder's reference keeps as a proxy. */
    Location locate(EObject holder, EReference reference, EObject proxy) {
        return reading.locate(proxy).orElseGet(() -> locate(holder, reference));
    }

    /** Returns the innermost object that starts at a location in the saved text, or closest before it. */
    public EObject objectAt(Location location) {
        return reading.objectAt(location);
    }

    /**
     * Returns the file changes that would save the model. The list is empty if the model matches the files.
     *
     * @throws Refusal if the document is not readable, since saving would lose what could not be read
     */
    public List<FileChange> changes() {
        if (!isReadable()) {
            throw Refusal.of(ref + " cannot be changed until it can be read", reading.problems());
        }
        return source.changesTo(rewritten(), type, path);
    }

    /**
     * Like {@link #changes()}, but overwrites whatever the changed files hold on disk now. A file of the document that
     * has been deleted is written again.
     */
    public List<FileChange> changesOverDisk() {
        Set<String> own = changes().stream().map(FileChange::path).collect(Collectors.toSet());
        return DocumentBytes.read(project.folder(), type, path).changesTo(rewritten(), type, path).stream()
                .filter(change -> own.contains(change.path()) || change.before().isEmpty())
                .toList();
    }

    /** Returns the lowest project format that can hold the document once it is saved with the given changes. */
    int formatAfter(List<FileChange> changes) {
        boolean keepsText = changes.stream()
                .allMatch(change -> change.after().isEmpty() || FileChange.same(change.after(), source.own()));
        return reading.isMigrated() && keepsText ? SettingsFormat.FIRST_FORMAT : ModelAnnotations.formatOf(root());
    }

    /**
     * Returns the change set that saves the document's changes. It also raises the project's format, if the document
     * needs that.
     */
    public ChangeSet saving(List<FileChange> changes) {
        Draft draft = project.draft();
        draft.requireFormat(formatAfter(changes));
        return new ChangeSet("Save " + ref, changes).then(draft.changes("Save " + ref));
    }

    /** Records that the model's changes are on disk. The model's objects stay as they are. */
    public void markSaved() {
        source = rewritten();
        reading = DocumentFormat.read(project.types(), type, path, source).transferredTo(root());
        parts = null;
        setModified(false);
    }

    /**
     * Replaces this document's model with that of an unloaded document, if the two differ only in names, as after a
     * rename. The earlier model gets this document's names and keeps its objects, so its undo history stays valid.
     *
     * @return false, with nothing changed, if the models differ in more than names
     */
    public boolean adopt(EObject earlier) {
        if (!isReadable() || isModified() || !ModelNameUpdater.apply(project.types(), type, earlier, root())) {
            return false;
        }
        ModelReadResult transferred = reading.transferredTo(earlier);
        unload();
        ModelAnnotations.objects(earlier).forEach(object -> ((InternalEObject) object).eSetProxyURI(null));
        reading = transferred;
        parts = null;
        getContents().add(earlier);
        return true;
    }

    /** Whether the files on disk have changed since the document was read or saved. */
    public boolean isStale() {
        return !source.sameAs(DocumentBytes.read(project.folder(), type, path));
    }

    /** Returns the project's resource set, which resolves proxies but holds no documents. The project holds them. */
    @Override
    public ResourceSet getResourceSet() {
        return project.resourceSet;
    }

    /** Turns each resource into a proxy for its own name, so that references to it resolve to the reloaded copy. */
    @Override
    protected void unloaded(InternalEObject object) {
        if (!object.eIsProxy() && project.types().of(object.eClass()).isPresent()) {
            object.eSetProxyURI(Proxies.uriOf(refTo(object)));
        }
        object.eAdapters().clear();
    }

    /**
     * Returns the reference to the root or to a part. A part is given by its name if it has one, else by its number.
     */
    Ref refTo(EObject resource) {
        if (resource == root()) {
            return ref;
        }
        String partType = project.types().of(resource.eClass()).orElseThrow().name();
        Object name = ModelAnnotations.value(resource, ModelAnnotations.Role.NAME)
                .or(() -> ModelAnnotations.value(resource, ModelAnnotations.Role.NUMBER))
                .orElseThrow();
        return Ref.part(partType, ref.name(), name);
    }

    Optional<EObject> part(ResourceType partType, String numberOrName) {
        String key = Names.key(numberOrName);
        // Unsaved edits may have added, removed or renamed parts.
        if (parts == null || isModified() && !isPartNamed(parts.get(key), key)) {
            parts = partsByName();
        }
        EObject part = parts.get(key);
        return partType.eClass().isInstance(part) ? Optional.of(part) : Optional.empty();
    }

    private boolean isPartNamed(EObject part, String key) {
        return part != null
                && part.eResource() == this
                && PART_NAMES.stream()
                        .flatMap(role -> ModelAnnotations.value(part, role).stream())
                        .anyMatch(name -> Names.key(name.toString()).equals(key));
    }

    /** Discards the cached table of parts, since a draft may have added parts. */
    Document invalidateParts() {
        parts = null;
        return this;
    }

    /** Returns a second document for the same files, with the given changes applied in memory but not saved. */
    Document withUnsavedChanges(List<FileChange> unsaved) {
        ChangeSet changes = new ChangeSet("Restore " + ref, unsaved);
        DocumentBytes before = DocumentBytes.read(project.folder().after(changes.inverse()), type, path);
        DocumentBytes after = DocumentBytes.read(project.folder().after(changes), type, path);
        Document document =
                new Document(project, type, path, before, DocumentFormat.read(project.types(), type, path, after));
        document.setModified(true);
        return document;
    }

    DocumentBytes source() {
        return source;
    }

    DocumentBytes rewritten() {
        return DocumentFormat.write(project, type, path, source, reading);
    }

    DocumentSummary summary() {
        return DocumentSummary.of(project.folder(), project.types(), type, path, source, reading);
    }

    private Map<String, EObject> partsByName() {
        Map<String, EObject> found = new HashMap<>();
        for (EObject object : ModelAnnotations.objects(root())) {
            for (ModelAnnotations.Role role : object == root() ? List.<ModelAnnotations.Role>of() : PART_NAMES) {
                Optional<Object> name = ModelAnnotations.value(object, role);
                if (name.isPresent()) {
                    found.putIfAbsent(Names.key(name.get().toString()), object);
                }
            }
        }
        return found;
    }
}
