package org.inlay.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.ENamedElement;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.refactoring.types.TypeRefactorings;
import org.inlay.versions.types.TypeMatcher;

/** Gives each class, enumeration, field and literal of the project's own types the same name in all three versions. */
final class TypeRenames {
    private static final String TEMPORARY = "_old";

    /** An element of the base, with what it is on each side, and the name that it must get. */
    private record Rename(ThreeWay<Optional<ENamedElement>> versions, String name) {
        ENamedElement inBase() {
            return versions.base().orElseThrow();
        }

        /** Returns the versions that have another name. */
        ThreeWay<Optional<ENamedElement>> pending() {
            return versions.map(version ->
                    version.filter(element -> !TypeMatcher.spellingOf(element).equals(name)));
        }

        Stream<String> oldNames() {
            return pending().stream().flatMap(Optional::stream).map(TypeMatcher::spellingOf);
        }
    }

    private final TypeMatcher ours;
    private final TypeMatcher theirs;
    private final Side published;
    private final MergeLog log;
    private ThreeWay<Project> agreed;

    private TypeRenames(ThreeWay<Project> sides, Side published, MergeLog log) {
        ours = new TypeMatcher(sides.base(), sides.ours());
        theirs = new TypeMatcher(sides.base(), sides.theirs());
        this.published = published;
        this.log = log;
        agreed = sides;
    }

    static ThreeWay<Project> follow(ThreeWay<Project> sides, Side published, MergeLog log) {
        TypeRenames renames = new TypeRenames(sides, published, log);
        List<Rename> classifiers = renames.among(
                sides.map(project -> TypeElement.classifiers(project.types()).toList()));
        // Members come first, since they are addressed by their class's old name.
        renames.apply(classifiers.stream()
                .map(owner -> owner.versions()
                        .map(version -> version.map(TypeMatcher::members).orElse(List.of())))
                .flatMap(members -> renames.among(members).stream())
                .toList());
        renames.apply(classifiers);
        return renames.agreed;
    }

    /**
     * Chooses the name of each element of the base. If one side has removed an element and given its name to another,
     * the removed one makes way, so that the other side's values are not read as those of the wrong element.
     */
    private List<Rename> among(ThreeWay<? extends List<? extends ENamedElement>> siblings) {
        Map<ENamedElement, ENamedElement> inOurs = ours.match(siblings.base(), siblings.ours());
        Map<ENamedElement, ENamedElement> inTheirs = theirs.match(siblings.base(), siblings.theirs());
        List<Rename> renames = siblings.base().stream()
                .map(old -> new ThreeWay<>(old, inOurs.get(old), inTheirs.get(old)).map(Optional::ofNullable))
                .map(versions -> new Rename(versions, agreedName(versions)))
                .toList();
        return renames.stream()
                .map(rename -> isDisplaced(rename, renames)
                        ? new Rename(rename.versions(), TypeMatcher.nameOfRemoved(rename.inBase()))
                        : rename)
                .toList();
    }

    /** If both sides have renamed an element, the published name stays. */
    private String agreedName(ThreeWay<Optional<ENamedElement>> versions) {
        String old = TypeMatcher.spellingOf(versions.base().orElseThrow());
        ThreeWay<String> names =
                versions.map(version -> version.map(TypeMatcher::spellingOf).orElse(old));
        return names.isConflict() ? names.on(published) : names.merged();
    }

    private static boolean isDisplaced(Rename rename, List<Rename> siblings) {
        return rename.versions().stream().anyMatch(Optional::isEmpty)
                && siblings.stream()
                        .anyMatch(other -> other != rename
                                && other.inBase().eContainer()
                                        == rename.inBase().eContainer()
                                && other.oldNames().findAny().isPresent()
                                && other.name().equalsIgnoreCase(rename.name()));
    }

    /** An element that takes over another's name has a temporary one until the others have been renamed. */
    private void apply(List<Rename> renames) {
        List<String> oldNames = renames.stream().flatMap(Rename::oldNames).toList();
        List<Runnable> last = new ArrayList<>();
        for (Rename rename : renames) {
            if (rename.oldNames().findAny().isEmpty()) {
                continue;
            }
            ThreeWay<Optional<TypeElement>> elements = rename.pending().map(version -> version.map(TypeElement::of));
            String temporary = rename.inBase().getName() + TEMPORARY;
            if (oldNames.stream().noneMatch(rename.name()::equalsIgnoreCase)) {
                finish(rename, elements);
            } else if (tryRename(rename, elements, temporary)) {
                last.add(() -> finish(rename, elements.map(version -> version.map(old -> old.named(temporary)))));
            }
        }
        last.forEach(Runnable::run);
    }

    private void finish(Rename rename, ThreeWay<Optional<TypeElement>> elements) {
        if (tryRename(rename, elements, rename.name())) {
            boolean isRemoved = rename.name().equals(TypeMatcher.nameOfRemoved(rename.inBase()));
            String action = isRemoved ? "moved the removed " : "followed the rename of ";
            log.mended().add(action + TypeElement.of(rename.inBase()) + " to " + rename.name());
        }
    }

    /** Renames an element in all the given versions, or in none. */
    private boolean tryRename(Rename rename, ThreeWay<Optional<TypeElement>> elements, String name) {
        try {
            agreed = new ThreeWay<>(
                    renamed(agreed.base(), elements.base(), name),
                    renamed(agreed.ours(), elements.ours(), name),
                    renamed(agreed.theirs(), elements.theirs(), name));
            return true;
        } catch (Refusal refusal) {
            log.mended()
                    .add("could not follow the rename of " + TypeElement.of(rename.inBase()) + ": "
                            + refusal.getMessage());
            return false;
        }
    }

    /** Writes no record, since the side that made the rename has one. */
    private static Project renamed(Project project, Optional<TypeElement> element, String name) {
        return element.map(found -> TypeRefactorings.rename(project, found, name))
                .map(all -> new ChangeSet(
                        all.label(),
                        all.changes().stream()
                                .filter(change -> !change.path().startsWith(RenameRecord.FOLDER + "/"))
                                .toList(),
                        all.moves()))
                .map(project::after)
                .orElse(project);
    }
}
