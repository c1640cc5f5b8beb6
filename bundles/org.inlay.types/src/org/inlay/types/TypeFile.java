package org.inlay.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.types.EcoreText;
import org.inlay.refactoring.types.TypeElement;

/**
 * One version of a project's {@code .ecore}, saved or not, loaded together with the project's other types. Immutable.
 */
public final class TypeFile {
    /** The extension of a metamodel's file. */
    public static final String EXTENSION = "ecore";

    private final Folder folder;
    private final String path;
    private final byte[] bytes;
    private final ResourceTypes types;
    private final EPackage model;
    private final boolean isListed;

    /**
     * Loads a file's content in place of what the folder has at that path.
     *
     * @throws Refusal with the problems, if the content or another of the project's metamodels keeps it from loading
     */
    public TypeFile(Folder folder, String path, byte[] bytes) {
        this.folder = folder;
        this.path = path;
        this.bytes = bytes.clone();
        SettingsFormat.read(folder);
        List<ProjectTypes.Declaration> declared =
                new ArrayList<>(SettingsFormat.declaredTypes(folder).orElse(List.of()));
        isListed = declared.stream().anyMatch(declaration -> declaration.model().equals(path));
        if (!isListed) {
            Optional<String> none = Optional.empty();
            declared.add(new ProjectTypes.Declaration(path, none, none, none, none, false, Location.startOf(path)));
        }
        ProjectTypes loaded = new ProjectTypes(ResourceTypes.installed(), declared, folder.after(saving(path)));
        types = loaded.all();
        Optional<EPackage> found = ProjectModelPaths.modelAt(types, path);
        List<Problem> problems = loaded.problems().stream()
                .filter(problem -> found.isEmpty() || problem.location().file().equals(path))
                .toList();
        if (!problems.isEmpty()) {
            throw Refusal.of(problems.get(0).message().replaceFirst("^this type is left out: ", ""), problems);
        }
        model = found.orElseThrow();
    }

    /** Loads a file as the project has it. */
    public static TypeFile read(Project project, String path) {
        return new TypeFile(
                project.folder(),
                path,
                project.folder().read(path).orElseThrow(() -> Refusal.badInput("there is no file " + path)));
    }

    /** Returns the paths of all metamodels in a project, sorted, whether or not they are listed and can be loaded. */
    public static List<String> allIn(Project project) {
        return project.snapshot().files().stream()
                .filter(file -> Names.extension(file).equals(EXTENSION))
                .sorted()
                .toList();
    }

    /** Returns the path of the metamodel that declares a type, or empty if the type is not the project's own. */
    public static Optional<String> declaring(ResourceType type) {
        return ProjectModelPaths.of(type.eClass());
    }

    /** Returns the metamodel that a project has loaded from a file. */
    public static Optional<EPackage> savedModel(Project project, String path) {
        return ProjectModelPaths.modelAt(project.types(), path);
    }

    public String path() {
        return path;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    public EPackage model() {
        return model;
    }

    /** All types of the project, as they would be if this version were saved. */
    public ResourceTypes types() {
        return types;
    }

    /** Whether the settings list the file, without which it has no effect. */
    public boolean isListed() {
        return isListed;
    }

    public TypeElement nameOf(ENamedElement element) {
        return TypeElement.of(path, element);
    }

    public Optional<ENamedElement> find(TypeElement element) {
        return find(model, element);
    }

    /** Whether documents may use an element, since the saved version of the file has one of that name. */
    public boolean isSavedIn(Project project, ENamedElement element) {
        return savedModel(project, path)
                .flatMap(saved -> find(saved, nameOf(element)))
                .isPresent();
    }

    /** The change set that saves this version. */
    public ChangeSet saving(String label) {
        return new ChangeSet(label, List.of(FileChange.write(folder, path, bytes)));
    }

    /** Returns the fields of a class or the literals of an enumeration. */
    public static List<ENamedElement> membersOf(EObject classifier) {
        return List.copyOf(EcoreUtil.getObjectsByType(classifier.eContents(), EcorePackage.Literals.ENAMED_ELEMENT));
    }

    /** Returns an element's name as documents write it. */
    public static String spellingOf(ENamedElement element) {
        return element instanceof EEnumLiteral literal ? literal.getLiteral() : element.getName();
    }

    /** Returns the fields, in any of the project's metamodels, that hold a class or an enumeration. */
    List<EStructuralFeature> usersOf(EClassifier classifier) {
        return types.metamodels().stream()
                .flatMap(each -> each.getEClassifiers().stream())
                .flatMap(owner ->
                        owner instanceof EClass eClass ? eClass.getEStructuralFeatures().stream() : Stream.empty())
                .filter(field -> field.getEType() == classifier)
                .toList();
    }

    /** @throws Refusal if the result cannot be loaded */
    TypeFile edited(Consumer<EcoreText> edit) {
        EcoreText source = new EcoreText(model, bytes);
        edit.accept(source);
        return new TypeFile(folder, path, source.bytes());
    }

    private static Optional<ENamedElement> find(EPackage model, TypeElement element) {
        Optional<ENamedElement> classifier = Optional.ofNullable(model.getEClassifier(element.classifier()));
        return element.member().isEmpty()
                ? classifier
                : classifier.flatMap(owner -> membersOf(owner).stream()
                        .filter(member ->
                                member.getName().equals(element.member().get()))
                        .findFirst());
    }
}
