package org.inlay.refactoring.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Settings;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.ElementRename;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.core.internal.project.DeclaredType;
import org.inlay.core.internal.project.SettingsFile;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.RefactoringChecks;

/**
 * One change to a project's types in the making: the edits to its metamodels and settings, and then to its documents.
 */
final class TypeMigration {
    /** The rule id under which a refusal lists the values that would be lost. */
    static final String LOST_VALUE = "lost-value";

    final Project project;
    final ResourceTypes types;
    private final String label;
    private final Map<String, EcoreText> models = new TreeMap<>();
    private final Map<String, FileChange> documents = new TreeMap<>();
    private final Map<String, String> moves = new HashMap<>();
    private final Set<Entry> visited = new LinkedHashSet<>();
    private final List<Problem> losses = Collections.synchronizedList(new ArrayList<>());
    private byte[] settings;

    /** @throws Refusal if the settings or a metamodel have errors, since some documents are then not known */
    TypeMigration(Project project, String label) {
        this.project = project;
        this.types = project.types();
        this.label = label;
        SettingsFormat.read(project.folder());
        this.settings = project.folder().read(Settings.FILE).orElseThrow();
        List<Problem> problems = typesIn(project.folder()).problems();
        if (!problems.isEmpty()) {
            throw Refusal.of("types cannot be changed while one is left out; correct it first", problems);
        }
    }

    /** Returns the text of the file that declares an element. */
    EcoreText textOf(EModelElement element) {
        return models.computeIfAbsent(
                ProjectModelPaths.of(element).orElseThrow(),
                path -> new EcoreText(
                        (EPackage) EcoreUtil.getRootContainer(element),
                        project.folder().read(path).orElseThrow()));
    }

    void editSettings(Consumer<SettingsFile> change) {
        settings = SettingsFormat.edited(settings, change);
    }

    /** Returns the class that an entry of {@code types} in the settings means, before the change. */
    Optional<EClass> classOf(DeclaredType entry) {
        return classOf(types, entry);
    }

    static Optional<EClass> classOf(ResourceTypes types, DeclaredType entry) {
        return ProjectModelPaths.modelAt(types, entry.getModel())
                .flatMap(model -> ProjectTypes.classOf(model, Optional.ofNullable(entry.getClass_())));
    }

    /**
     * Returns the types as the edits so far leave them.
     *
     * @throws Refusal if one of them would be left out
     */
    ResourceTypes newTypes() {
        ProjectTypes after = typesIn(project.folder().after(new ChangeSet(label, typeChanges())));
        if (!after.problems().isEmpty()) {
            throw Refusal.of("this would leave a type that Inlay cannot use, so nothing was changed", after.problems());
        }
        return after.all();
    }

    /**
     * Edits each document that can hold an object of one of some classes. Call this once. The edits run on all cores.
     *
     * @throws Refusal if such a document cannot be read
     */
    void editDocuments(Predicate<EClass> classes, Consumer<DocumentText> edit) {
        visited.addAll(DocumentText.documentsWith(project, classes));
        List<Entry> unreadable =
                project.index().unreadable().stream().filter(visited::contains).toList();
        if (!unreadable.isEmpty()) {
            throw Refusal.of(
                    Wording.shortList(unreadable.stream().map(Entry::file).toList(), 3)
                            + " cannot be read, and so cannot follow the change; correct that first",
                    unreadable.stream()
                            .flatMap(entry -> project.index().readErrors(entry.ref()).stream())
                            .toList());
        }
        Workers.atOnce(
                        project,
                        "Changing documents",
                        List.copyOf(visited),
                        entry -> DocumentText.read(project, entry).map(text -> {
                            edit.accept(text);
                            return text.change();
                        }))
                .forEach(change -> change.ifPresent(made -> documents.put(made.path(), made)));
    }

    /** Moves a document that has been edited. */
    void move(String path, String newPath) {
        if (project.folder().exists(newPath)) {
            throw Refusal.of(newPath + " exists already");
        }
        FileChange edited = documents.get(path);
        documents.put(path, new FileChange(path, edited.before(), Optional.empty()));
        documents.put(newPath, new FileChange(newPath, Optional.empty(), edited.after()));
        moves.put(path, newPath);
    }

    /** Records that a type has another name, so that its documents are recognised in other versions. */
    void recordRename(ResourceType old, ResourceType fresh) {
        if (!old.name().equals(fresh.name())) {
            FileChange record = RenameRecord.writeType(project.folder(), old.name(), fresh.name());
            documents.put(record.path(), record);
        }
    }

    /** Records that an element has another name, so that a merge does not take it for a new one. */
    void recordRename(ENamedElement element, String name) {
        String old = element instanceof EEnumLiteral literal ? literal.getLiteral() : element.getName();
        if (!old.equals(name)) {
            TypeElement place = TypeElement.of(element);
            FileChange record = new ElementRename(
                            place.model().orElseThrow(), place.member().map(member -> place.classifier()), old, name)
                    .write(project.folder(), project.snapshot().files());
            documents.put(record.path(), record);
        }
    }

    /** Records a value that the change cannot keep, so that the change is refused. */
    void lose(Location place, String message) {
        losses.add(Problem.error(place, LOST_VALUE, message));
    }

    /** @throws Refusal if a value would be lost, or a document would have more errors of any rule than it has now */
    ChangeSet changes() {
        newTypes();
        if (!losses.isEmpty()) {
            throw Refusal.of(
                    "this would lose " + Wording.count(losses.size(), "value") + ", so nothing was changed", losses);
        }
        ChangeSet changes = new ChangeSet(
                label,
                Stream.concat(typeChanges().stream(), documents.values().stream())
                        .toList(),
                moves);
        Project after = project.after(changes);
        List<Problem> added = new ArrayList<>();
        for (Entry document : Workers.over("Checking documents", visited)) {
            after.index()
                    .inFile(moves.getOrDefault(document.file(), document.file()))
                    .ifPresent(entry ->
                            added.addAll(RefactoringChecks.newErrors(project, document.ref(), after, entry.ref())));
        }
        RefactoringChecks.requireNone(added);
        return changes;
    }

    private List<FileChange> typeChanges() {
        return Stream.concat(
                        models.entrySet().stream()
                                .map(model -> FileChange.write(
                                        project.folder(),
                                        model.getKey(),
                                        model.getValue().bytes())),
                        Stream.of(FileChange.write(project.folder(), Settings.FILE, settings)))
                .toList();
    }

    private static ProjectTypes typesIn(Folder folder) {
        return new ProjectTypes(
                ResourceTypes.installed(), SettingsFormat.declaredTypes(folder).orElse(List.of()), folder);
    }
}
