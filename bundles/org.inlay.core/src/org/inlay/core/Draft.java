package org.inlay.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.index.FileIndex;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.internal.settings.SettingsSections;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Collects the edits of one operation. A draft edits private copies of saved documents, creates and deletes documents,
 * and finally produces a {@link ChangeSet}. Every engine id that it adds or removes is written to {@code ids.log}.
 *
 * <p>To refer to a resource that the draft creates, use {@link Project#reference}.
 */
public final class Draft {
    private final Project project;
    private final FileIndex index;
    private final IdLog ids;
    private final Map<String, Document> edited = new LinkedHashMap<>();
    private final Map<Ref, Document> created = new LinkedHashMap<>();
    private final Map<String, String> moved = new HashMap<>();
    private final Map<Ref, Optional<Ref>> newRefs = new LinkedHashMap<>();
    private final Map<String, FileChange> files = new LinkedHashMap<>();
    private final Map<ResourceType, Integer> nextIds = new HashMap<>();
    private final Report report = new Report();
    private final Map<String, BitSet> idsToLog = new LinkedHashMap<>();

    Draft(Project project, FileIndex index, IdLog ids) {
        this.project = project;
        this.index = index;
        this.ids = ids;
    }

    public Project project() {
        return project;
    }

    /** Returns the operation's report, which lists for example the files that an import has skipped. */
    public Report report() {
        return report;
    }

    /** Returns the draft's copy of a resource, which the caller may change freely. */
    public <T extends EObject> T edit(Ref ref, Class<T> kind) {
        Ref named = Ref.to(project.get(ref));
        Document copy = edit(index.holder(named).orElseThrow());
        ResourceType type = project.types().get(ref.type());
        return kind.cast(type.isPart() ? copy.part(type, named.partName()).orElseThrow() : copy.root());
    }

    /** Returns the draft's version of a resource, or empty if the draft has neither created nor copied its document. */
    public Optional<EObject> current(Ref ref) {
        ResourceType type = project.types().get(ref.type());
        return Optional.ofNullable(created.get(project.types().documentOf(ref).key()))
                .or(() -> index.holder(ref).map(summary -> edited.get(summary.path())))
                .flatMap(document -> type.isPart()
                        ? document.part(type, ref.partName())
                                .or(() -> document.invalidateParts().part(type, ref.partName()))
                        : Optional.of(document.root()));
    }

    /**
     * Returns the draft's copy of the document in a file. Unlike a reference, a path is unambiguous when two documents
     * share a name.
     */
    public EObject editFile(String path) {
        return edit(summaryOf(path)).root();
    }

    /**
     * Returns the draft's copy of any object of a saved document. The object is found by position, so call this before
     * changing the copy's lists.
     */
    public <T extends EObject> T copyOf(T saved, Class<T> kind) {
        EObject root = editFile(((Document) saved.eResource()).path());
        return kind.cast(
                saved.eContainer() == null ? root : EcoreUtil.getEObject(root, ModelAnnotations.pathOf(saved)));
    }

    /**
     * Moves or renames a document and its companion. References to the document are not updated.
     *
     * @param folder ends in a slash; empty for the project's root folder
     */
    public void moveDocument(String path, String folder, String name) {
        Document copy = edit(summaryOf(path));
        String newPath = folder + name + path.substring(path.lastIndexOf('.'));
        if (!name.equals(copy.ref().name())) {
            requireAllowedName(copy.type(), name);
        }
        if (!Names.key(name).equals(Names.key(copy.ref().name()))) {
            requireFreeName(copy.type(), name);
            newRefs.put(copy.ref(), Optional.of(new Ref(copy.ref().type(), name)));
        }
        requireFreePath(newPath, copy.path());
        copy.type()
                .companionOf(newPath)
                .ifPresent(companion -> requireFreePath(
                        companion, copy.type().companionOf(copy.path()).orElseThrow()));
        moved.put(copy.path(), newPath);
    }

    /** Moves a file that is not a document, if it exists. */
    public void moveFile(String path, String newPath) {
        requireFreePath(newPath, path);
        if (!files.containsKey(path) && files.containsKey(newPath)) {
            throw Refusal.of("two files would both become " + newPath);
        }
        project.folder().read(path).ifPresent(content -> {
            String stored = project.folder().spelling(path);
            if (!stored.equals(newPath)) {
                files.put(stored, new FileChange(stored, Optional.of(content), Optional.empty()));
                files.put(newPath, new FileChange(newPath, Optional.empty(), Optional.of(content)));
            }
        });
    }

    /** Replaces each pin in the settings with the function's result, and removes the pin if the result is empty. */
    public void repin(Function<Ref, Optional<Ref>> change) {
        if (project.settings().pinned().stream()
                .anyMatch(pin -> !change.apply(pin).equals(Optional.of(pin)))) {
            write(Settings.FILE, SettingsFormat.withPins(project.folder(), settingsText(), change));
        }
    }

    /**
     * Changes a plug-in's section of the settings.
     *
     * @throws Refusal if the section cannot be read, or would have errors afterwards
     */
    public <T extends EObject> void editSection(String key, Class<T> kind, Consumer<T> change) {
        write(Settings.FILE, SettingsSections.edit(settingsText(), key, section -> change.accept(kind.cast(section))));
    }

    /**
     * Raises the project's format to at least the given one, so that an older Inlay refuses the project. The format
     * that a document needs is worked out from its features, so call this only for files that are not documents.
     */
    public void requireFormat(int format) {
        if (format > SettingsFormat.FIRST_FORMAT) {
            write(Settings.FILE, SettingsFormat.withFormat(project.folder(), settingsText(), format));
        }
    }

    /** Gives out the next engine id of a type. */
    public int takeId(ResourceType type) {
        return nextIds.merge(type, project.snapshot().idLimits().givenOut(type), (last, first) -> last + 1);
    }

    /** Gives an object the next id of a type, unless the project's engine uses no ids. */
    public void giveId(EObject holder, EAttribute id, ResourceType type) {
        if (project.target().usesIds()) {
            holder.eSet(id, takeId(type));
        } else {
            holder.eUnset(id);
        }
    }

    /** Gives a resource the next id of its type, if the type and the project's engine have ids. */
    public void giveId(EObject resource) {
        project.types()
                .of(resource.eClass())
                .ifPresent(type -> type.idAttribute().ifPresent(id -> giveId(resource, id, type)));
    }

    /** Gives ids to a saved document and to its parts, where they lack them. */
    public void giveMissingIds(Ref document) {
        ModelAnnotations.objects(edit(document, EObject.class)).stream()
                .filter(object ->
                        ModelAnnotations.value(object, ModelAnnotations.Role.ID).isEmpty())
                .forEach(this::giveId);
    }

    /** Logs an id that no document holds, so that it is never given out. */
    public void retire(ResourceType type, int id) {
        idsToLog.computeIfAbsent(type.name(), counter -> new BitSet()).set(id);
    }

    /** Returns the wanted name, with a numeric suffix if the project or this draft already uses the name. */
    public String freeName(ResourceType type, String wanted) {
        return Names.unique(wanted, name -> isTaken(type, name));
    }

    /**
     * Adds a document. If the type has ids and the root has none, the root gets the next id.
     *
     * @throws Refusal if the name is taken or not allowed
     */
    public Ref create(ResourceType type, String name, EObject root) {
        return create(type, "", name, root);
    }

    /** Adds a document in a subfolder of the type's folder. The subfolder must end in a slash. */
    public Ref create(ResourceType type, String subfolder, String name, EObject root) {
        requireFreeName(type, name);
        type.idAttribute().filter(id -> !root.eIsSet(id)).ifPresent(id -> giveId(root, id, type));
        return add(new Document(project, type, type.pathFor(subfolder + name), root));
    }

    /** Copies a saved document within its folder, text and comments included. The caller must give the copy new ids. */
    public EObject copy(Ref original, String name) {
        project.get(original);
        DocumentSummary summary = index.holder(original).orElseThrow();
        requireFreeName(project.types().get(original.type()), name);
        String path = summary.path();
        Document copy = read(summary, Names.folderOf(path) + name + path.substring(path.lastIndexOf('.')));
        add(copy);
        return copy.root();
    }

    /** Deletes a document and its companion, or removes a part from its document. Does not check for usages. */
    public void delete(Ref ref) {
        ResourceType type = project.types().get(ref.type());
        if (type.isPart()) {
            EObject part = edit(ref, EObject.class);
            EObject root = EcoreUtil.getRootContainer(part);
            int number = (Integer)
                    ModelAnnotations.value(part, ModelAnnotations.Role.NUMBER).orElseThrow();
            ModelAnnotations.attribute(root.eClass(), ModelAnnotations.Role.NEXT_NUMBER)
                    .ifPresent(next -> root.eSet(next, Math.max((Integer) root.eGet(next), number + 1)));
            EcoreUtil.remove(part);
            return;
        }
        DocumentSummary summary = index.holder(ref).orElseThrow(() -> Refusal.badInput(index.whyUnknown(ref)));
        logIdsOf(summary);
        newRefs.put(summary.ref(), Optional.empty());
        edited.remove(summary.path());
        DocumentBytes.read(project.folder(), type, summary.path())
                .changesTo(DocumentBytes.NONE, type, summary.path())
                .forEach(change -> files.put(change.path(), change));
    }

    /** Creates or replaces a file that is not a document. */
    public void write(String path, byte[] content) {
        index.inFile(path).ifPresent(replaced -> newRefs.remove(replaced.ref(), Optional.empty())); // it is not deleted
        files.put(path, FileChange.write(project.folder(), path, content));
    }

    /** Deletes a file that is not a document. */
    public void deleteFile(String path) {
        files.put(path, FileChange.delete(project.folder(), path));
    }

    /** Logs the ids that were written into documents by hand, where that leaves no gap in the log. */
    public void logIdsInUse() {
        index.summaries().forEach(this::logIdsOf);
        idsToLog.entrySet()
                .removeIf(counter -> ids.wouldSkip(
                        counter.getKey(),
                        counter.getValue(),
                        project.types()
                                .find(counter.getKey())
                                .map(ResourceType::firstId)
                                .orElse(0)));
    }

    public ChangeSet changes(String label) {

        List<FileChange> changes = new ArrayList<>();
        List<Document> documents = Stream.concat(created.values().stream(), edited.values().stream())
                .toList();
        List<PreparedDocument> prepared = Workers.atOnce(project, "Preparing changes", documents, this::prepare);
        for (PreparedDocument document : prepared) {
            changes.addAll(document.changes());
            logIdsOf(document.summary());
        }
        prepared.stream().mapToInt(PreparedDocument::format).max().ifPresent(this::requireFormat);
        changes.addAll(files.values());
        changes.addAll(RenameRecord.write(project.folder(), project.snapshot().files(), newRefs));
        changes.add(ids.extendedBy(idsToLog));
        return new ChangeSet(label, changes, Map.copyOf(moved));
    }

    private record PreparedDocument(List<FileChange> changes, DocumentSummary summary, int format) {}

    private PreparedDocument prepare(Document copy) {
        List<FileChange> changes = changesOf(copy);
        return new PreparedDocument(changes, copy.summary(), copy.formatAfter(changes));
    }

    private List<FileChange> changesOf(Document copy) {
        if (created.get(copy.ref().key()) == copy) {
            return DocumentBytes.NONE.changesTo(copy.rewritten(), copy.type(), copy.path());
        }
        String newPath = moved.get(copy.path());
        if (newPath == null) {
            return copy.changes();
        }
        List<FileChange> changes =
                new ArrayList<>(copy.source().changesTo(DocumentBytes.NONE, copy.type(), copy.path()));
        changes.addAll(DocumentBytes.NONE.changesTo(copy.rewritten(), copy.type(), newPath));
        return changes;
    }

    private DocumentSummary summaryOf(String file) {
        return index.summaryOfFile(file).orElseThrow(() -> Refusal.badInput(file + " is no document"));
    }

    private Document edit(DocumentSummary summary) {
        Document copy = edited.computeIfAbsent(summary.path(), path -> read(summary, path));
        if (!copy.isReadable()) {
            edited.remove(summary.path());
            throw Refusal.of(summary.ref() + " cannot be changed until it can be read", summary.problems());
        }
        logIdsOf(summary);
        return copy;
    }

    private byte[] settingsText() {
        return Optional.ofNullable(files.get(Settings.FILE))
                .flatMap(FileChange::after)
                .or(() -> project.folder().read(Settings.FILE))
                .orElseThrow();
    }

    private Document read(DocumentSummary summary, String path) {
        ResourceType type = project.types().get(summary.ref().type());
        return new Document(project, type, path, DocumentBytes.read(project.folder(), type, summary.path()));
    }

    private Ref add(Document document) {
        created.put(document.ref().key(), document);
        return document.ref();
    }

    private void logIdsOf(DocumentSummary summary) {
        summary.usedIds()
                .forEach(used -> idsToLog.computeIfAbsent(used.counter(), key -> new BitSet())
                        .set(used.id()));
    }

    private boolean isTaken(ResourceType type, String name) {
        Ref ref = new Ref(type.name(), name);
        return index.find(ref).isPresent() || created.containsKey(ref.key());
    }

    /** On a case-insensitive file system, the file at the new path may be the moving file itself, which is allowed. */
    private void requireFreePath(String path, String moving) {
        Folder folder = project.folder();
        if (folder.exists(path) && !folder.spelling(path).equals(folder.spelling(moving))) {
            throw Refusal.of(path + " exists already");
        }
        if (project.snapshot().isOutput(path)) {
            throw Refusal.of(path + " is reserved for the build's own files");
        }
    }

    private void requireFreeName(ResourceType type, String name) {
        requireAllowedName(type, name);
        if (isTaken(type, name)) {
            throw Refusal.of("the " + type + " name " + Wording.quote(name) + " is taken");
        }
    }

    private void requireAllowedName(ResourceType type, String name) {
        Refusal.throwIfPresent(Names.objection(name));
        if (project.snapshot().isOutput(type.companionOf(type.pathFor(name)).orElse(type.pathFor(name)))) {
            throw Refusal.of("the name " + Wording.quote(name) + " is reserved for the build's own files");
        }
    }
}
