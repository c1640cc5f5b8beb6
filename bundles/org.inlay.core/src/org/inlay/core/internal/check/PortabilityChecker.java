package org.inlay.core.internal.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Findings;
import org.inlay.core.Fix;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/**
 * Finds file names that work on this system but break on another, or that were broken by a copy from another system.
 */
public final class PortabilityChecker {
    /** The rule id for a file that is named with different letter case or slashes than it has on disk. */
    public static final String WRONG_CASE = "wrong-case";

    /** The rule id for a {@code ._} file that macOS leaves on other file systems, where the engine would load it. */
    public static final String STRAY = "stray-file";

    private static final String UNPORTABLE = "unportable-name";
    private static final String FORBIDDEN = "<>:\"|?*\\";
    private static final byte[] APPLE_DOUBLE = {0, 5, 22, 7};

    private final Project project;

    public PortabilityChecker(Project project) {
        this.project = project;
    }

    /** Checks the names of all files in the project. */
    List<Problem> check() {
        List<Problem> problems = new ArrayList<>();
        Map<String, String> byKey = new HashMap<>();
        for (String path : project.snapshot().files()) {
            whyUnportable(path)
                    .ifPresent(reason ->
                            problems.add(Problem.warning(Location.startOf(path), UNPORTABLE, reason + "; rename it")));
            String twin = byKey.put(Names.key(path), path);
            // If the files are documents, the clash is reported elsewhere as a duplicate name.
            if (twin != null && project.index().inFile(path).isEmpty()) {
                List<String> both = Stream.of(path, twin).sorted().toList();
                problems.add(Problem.warning(
                        Location.startOf(both.get(1)),
                        UNPORTABLE,
                        "to Windows and macOS, this is the same file as " + both.get(0) + "; rename one of them"));
            }
            if (path.contains("/._") && isStray(path)) {
                problems.add(Problem.error(
                        Location.startOf(path),
                        STRAY,
                        "macOS has left this file behind, and the engine stops at it; delete it"));
            }
        }
        for (ResourceType type : project.types().all()) {
            if (type.storage() instanceof ResourceType.InFiles files
                    && files.companion().isPresent()) {
                project.index()
                        .entries(type)
                        .forEach(entry -> misspeltCompanion(type, entry.ref(), byKey)
                                .ifPresent(path -> problems.add(Problem.error(
                                        Location.startOf(path),
                                        WRONG_CASE,
                                        "letter case counts on Linux, so this must be named "
                                                + companionOf(type, entry.ref())))));
            }
        }
        return problems;
    }

    /** Warns if an object names a file that exists only with different letter case or slashes. */
    void check(EObject object, Document document, Findings findings) {
        Optional<String> named = ModelAnnotations.value(object, Role.FILE).map(Object::toString);
        if (named.isEmpty() || project.snapshot().files().contains(document.sibling(named.get()))) {
            return;
        }
        String key = Names.key(document.sibling(named.get().replace('\\', '/')));
        List<String> meant = project.snapshot().files().stream()
                .filter(path -> Names.key(path).equals(key))
                .toList();
        if (meant.size() == 1) {
            EAttribute file =
                    ModelAnnotations.attribute(object.eClass(), Role.FILE).orElseThrow();
            String spelling = Names.relative(document.path(), meant.get(0));
            findings.warning(
                    object,
                    file,
                    WRONG_CASE,
                    "Linux finds this file only as " + Wording.quote(spelling) + "; \"inlay fix\" spells it so");
            findings.offer(new Fix(
                    "Spell the file of " + document.ref() + " as " + spelling,
                    true,
                    draft -> draft.copyOf(object, EObject.class).eSet(file, spelling)));
        }
    }

    /** Returns the fix for a problem that {@link #check()} reported, if there is one. */
    public Optional<Fix> fix(Problem problem) {
        String path = problem.location().file();
        if (problem.rule().equals(STRAY)) {
            boolean isSure = project.folder()
                    .read(path)
                    .filter(bytes -> Arrays.equals(Arrays.copyOf(bytes, APPLE_DOUBLE.length), APPLE_DOUBLE))
                    .isPresent();
            return Optional.of(new Fix("Delete " + path, isSure, draft -> draft.deleteFile(path)));
        }
        if (!problem.rule().equals(WRONG_CASE)) {
            return Optional.empty();
        }
        // On a case-insensitive file system the wanted name exists already, and a move would delete the file.
        return project.index().documents().stream()
                .filter(entry -> Names.key(entry.ref().name()).equals(Names.key(Names.stem(path))))
                .flatMap(entry -> project.types().get(entry.ref().type()).companionOf(entry.file()).stream())
                .filter(wanted -> Names.key(wanted).equals(Names.key(path))
                        && !project.folder().exists(wanted))
                .findFirst()
                .map(wanted ->
                        new Fix("Rename " + path + " to " + wanted, true, draft -> draft.moveFile(path, wanted)));
    }

    private boolean isStray(String path) {
        return project.types().all().stream()
                .anyMatch(type -> type.documentOf(path.replace("/._", "/"))
                        .filter(document -> !document.equals(path.replace("/._", "/")))
                        .isPresent());
    }

    private Optional<String> misspeltCompanion(ResourceType type, Ref document, Map<String, String> byKey) {
        String wanted = companionOf(type, document);
        return project.snapshot().files().contains(wanted)
                ? Optional.empty()
                : Optional.ofNullable(byKey.get(Names.key(wanted)));
    }

    private static String companionOf(ResourceType type, Ref document) {
        return type.companionOf(type.pathFor(document.name())).orElseThrow();
    }

    private static Optional<String> whyUnportable(String path) {
        for (String name : path.split("/")) {
            int dot = name.indexOf('.');
            if (Names.isDevice(dot < 0 ? name : name.substring(0, dot))) {
                return Optional.of(
                        "Windows cannot store " + Wording.quote(name) + ", which is the name of a device there");
            }
            if (name.endsWith(".") || name.endsWith(" ")) {
                return Optional.of("Windows drops the dot or space at the end of " + Wording.quote(name));
            }
            for (int i = 0; i < name.length(); i++) {
                if (name.charAt(i) < ' ' || FORBIDDEN.indexOf(name.charAt(i)) >= 0) {
                    return Optional.of("Windows allows no " + Wording.quote(name.substring(i, i + 1)) + " in a name");
                }
            }
        }
        return Optional.empty();
    }
}
