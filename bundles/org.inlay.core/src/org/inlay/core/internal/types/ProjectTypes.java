package org.inlay.core.internal.types;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.FormerNames;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * The installed types, followed by those that a project's settings declare. A faulty declared type is reported and left
 * out.
 */
public final class ProjectTypes {
    /** The rule id of a declared type that is left out. */
    public static final String RULE = "bad-type";

    private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w-]*");
    private static final Set<String> RESERVED_EXTENSIONS = Set.of("yaml", "json", "log", "ecore", "png");

    /** One entry of {@code types} or {@code kinds} in the settings. Omitted values are derived from the class. */
    public record Declaration(
            String model,
            Optional<String> eClass,
            Optional<String> name,
            Optional<String> extension,
            Optional<String> folder,
            boolean isType,
            Location place) {}

    private final ResourceTypes installed;
    private final List<Declaration> declarations;
    private final Map<String, Optional<ByteBuffer>> files;
    private final List<Problem> problems = new ArrayList<>();
    private final ResourceTypes types;

    public ProjectTypes(ResourceTypes installed, List<Declaration> declarations, Folder folder) {
        this.installed = installed;
        this.declarations = declarations;
        this.files = read(folder, declarations);
        this.types = declarations.isEmpty() ? installed : load();
    }

    public ResourceTypes all() {
        return types;
    }

    public List<Problem> problems() {
        return problems.stream().distinct().toList();
    }

    /** Whether the project's own metamodels declare a type, or may add kinds that its documents contain. */
    public boolean affects(ResourceType type) {
        return declares(type) || Metamodels.takesKinds(type, installed);
    }

    private boolean declares(ResourceType type) {
        return installed.of(type.eClass()).isEmpty();
    }

    /** Returns this same object if the declarations and their metamodels are unchanged. */
    public ProjectTypes updated(Folder folder, List<Declaration> now) {
        return now.equals(declarations) && read(folder, now).equals(files)
                ? this
                : new ProjectTypes(installed, now, folder);
    }

    static Refusal refusal(Location place, String message) {
        return Refusal.badInput(message, List.of(Problem.error(place, RULE, "this type is left out: " + message)));
    }

    private static Map<String, Optional<ByteBuffer>> read(Folder folder, List<Declaration> declarations) {
        Map<String, Optional<ByteBuffer>> files = new LinkedHashMap<>();
        declarations.forEach(declaration ->
                files.put(declaration.model(), folder.read(declaration.model()).map(ByteBuffer::wrap)));
        return files;
    }

    private ResourceTypes load() {
        ProjectModels models = new ProjectModels(installed);
        Map<String, EPackage> packages = new LinkedHashMap<>();
        files.forEach((path, file) ->
                file.ifPresent(bytes -> attempt(() -> packages.put(path, models.load(path, bytes.array())))));
        // If one metamodel is refused, all are, since the others may inherit from it or contain its classes.
        int known = problems.size();
        packages.values().forEach(model -> attempt(() -> models.verify(model)));
        List<ResourceType> all = new ArrayList<>(installed.all());
        if (problems.size() > known) {
            return installed;
        }
        for (Declaration declaration : declarations) {
            if (packages.containsKey(declaration.model()) && declaration.isType()) {
                attempt(() -> add(type(declaration, packages.get(declaration.model())), declaration, all));
            } else if (files.get(declaration.model()).isEmpty()) {
                problems.addAll(
                        refusal(declaration.place(), "there is no file " + declaration.model() + " in the project")
                                .problems());
            }
        }
        return withoutViolations(all, packages.values(), models);
    }

    /** Leaves out the project's types and kinds that the core could not store. */
    private ResourceTypes withoutViolations(List<ResourceType> all, Collection<EPackage> own, ProjectModels models) {
        List<EPackage> metamodels =
                Stream.concat(installed.metamodels().stream(), own.stream()).toList();
        // Leaving out a type can break the types that refer to it.
        for (boolean dropped = true; dropped; ) {
            ResourceTypes before = new ResourceTypes(all, metamodels);
            dropped = all.removeIf(type -> declares(type) && report(Metamodels.findViolation(type, before), models));
        }
        List<EPackage> sound = new ArrayList<>(metamodels);
        for (EPackage model : own) {
            if (report(Metamodels.findViolation(model, new ResourceTypes(all, metamodels)), models)) {
                sound.remove(model);
            } else {
                Metamodels.initialiseCaches(model);
            }
        }
        return new ResourceTypes(all, sound);
    }

    /** Returns whether there was a violation to report. */
    private boolean report(Optional<Metamodels.Violation> violation, ProjectModels models) {
        violation.ifPresent(found -> problems.addAll(
                refusal(models.placeOf(found.element()), found.message()).problems()));
        return violation.isPresent();
    }

    private static void add(ResourceType type, Declaration declaration, List<ResourceType> all) {
        TypeExtensions.add(type, all).ifPresent(reason -> {
            throw refusal(declaration.place(), reason);
        });
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Refusal refusal) {
            problems.addAll(refusal.problems());
        }
    }

    private static ResourceType type(Declaration declaration, EPackage model) {
        EClass eClass = classOf(model, declaration.eClass())
                .orElseThrow(() -> refusal(
                        declaration.place(),
                        declaration.model() + " has no class "
                                + declaration.eClass().map(Wording::quote).orElse("that no other contains")));
        String label = Wording.words(eClass.getName());
        // The documents of a class that has been renamed are still where its first name put them.
        String firstName = FormerNames.of(eClass).stream().findFirst().orElse(eClass.getName());
        String name = declaration.name().orElse(typeNameOf(firstName));
        String extension = declaration.extension().orElse(name);
        String plural = pluralOf(label);
        String folder =
                declaration.folder().orElse(pluralOf(Wording.words(firstName)).replace(" ", ""));
        ResourceType type = new ResourceType(
                name,
                label,
                plural,
                Optional.empty(),
                eClass,
                0,
                new ResourceType.InFiles(extension, folder, Optional.empty()),
                List.of(),
                Map.of(),
                List.of(),
                Optional.empty(),
                Optional.empty());
        if (!Stream.concat(Stream.of(name, extension), Stream.of(folder.split("/", -1)))
                .allMatch(NAME.asMatchPredicate())) {
            throw refusal(
                    declaration.place(),
                    "its name, extension and folder must each start with a letter, and be made of ASCII letters, digits, _ and -");
        }
        if (RESERVED_EXTENSIONS.contains(extension.toLowerCase(Locale.ROOT))) {
            throw refusal(
                    declaration.place(), "the extension " + extension + " is that of other files; give it another");
        }

        return type;
    }

    /** Returns the class that a declaration means: the one that it names, or else the first that no other contains. */
    public static Optional<EClass> classOf(EPackage model, Optional<String> name) {
        List<EClass> classes =
                List.copyOf(EcoreUtil.getObjectsByType(model.getEClassifiers(), EcorePackage.Literals.ECLASS));
        return classes.stream()
                .filter(found -> name.map(found.getName()::equals).orElseGet(() -> isRoot(found)))
                .findFirst()
                .or(() -> name.flatMap(former -> FormerNames.find(classes, former)));
    }

    /** Returns the name that a type gets from its class: {@code side-quest} for {@code SideQuest}. */
    public static String typeNameOf(String className) {
        return Wording.words(className).replace(' ', '-').toLowerCase(Locale.ROOT);
    }

    private static String pluralOf(String label) {
        return label.matches(".*(s|x|ch|sh)") ? label + "es" : label.replaceFirst("(?<=[^aeiou])y$", "ie") + "s";
    }

    private static boolean isRoot(EClass candidate) {
        return !candidate.isAbstract()
                && candidate.getEPackage().getEClassifiers().stream()
                        .noneMatch(other -> other != candidate
                                && other instanceof EClass owner
                                && owner.getEAllContainments().stream()
                                        .anyMatch(
                                                held -> held.getEReferenceType().isSuperTypeOf(candidate)));
    }
}
