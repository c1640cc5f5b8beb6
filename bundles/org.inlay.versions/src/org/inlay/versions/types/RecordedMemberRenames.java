package org.inlay.versions.types;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.ENamedElement;
import org.inlay.core.Project;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.internal.files.RenameRecord.Member;
import org.inlay.core.internal.model.ProjectModelPaths;

/** Follows fields and literals through the {@link RenameRecord}s that only one of two versions has. */
final class RecordedMemberRenames {
    private final List<Member> renames;
    private final Set<String> classifiers;

    RecordedMemberRenames(Project before, Project after) {
        // The records that only the earlier version has were taken back, or belong to another branch.
        renames = Stream.concat(
                        onlyIn(after, before),
                        onlyIn(before, after).map(rename -> new Member(rename.owner(), rename.to(), rename.from())))
                .toList();
        classifiers = Stream.of(before, after)
                .flatMap(project -> project.types().metamodels().stream())
                .filter(model -> ProjectModelPaths.of(model).isPresent())
                .flatMap(model -> model.getEClassifiers().stream())
                .map(EClassifier::getName)
                .collect(Collectors.toSet());
    }

    /**
     * Whether the records lead from one member to the other. Those of another class do not count, but those of a class
     * that neither version has do, since that may be this one under another name.
     *
     * @param inUse the members' names in both versions, at which a chain of renames ends
     */
    boolean lead(ENamedElement old, ENamedElement now, Set<String> inUse) {
        List<String> owners = List.of(ownerOf(old), ownerOf(now));
        Set<String> reached = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(TypeMatcher.spellingOf(old)));
        while (!open.isEmpty()) {
            String name = open.pop();
            for (Member rename : renames) {
                boolean applies = rename.from().equals(name)
                        && (owners.contains(rename.owner()) || !classifiers.contains(rename.owner()));
                if (applies && reached.add(rename.to()) && !inUse.contains(rename.to())) {
                    open.push(rename.to());
                }
            }
        }
        return reached.contains(TypeMatcher.spellingOf(now));
    }

    private static String ownerOf(ENamedElement member) {
        return ((ENamedElement) member.eContainer()).getName();
    }

    private static Stream<Member> onlyIn(Project project, Project other) {
        return RenameRecord.readMissingFrom(
                        other.snapshot().files(),
                        project.folder(),
                        project.snapshot().files())
                .stream()
                .flatMap(record -> record.renamedMember().stream());
    }
}
