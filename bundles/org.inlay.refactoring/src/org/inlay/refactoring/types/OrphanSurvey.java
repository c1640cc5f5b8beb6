package org.inlay.refactoring.types;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EcorePackage;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * All the orphans of a project, and the fields, literals and kinds that its documents do use. It takes edits for one
 * change set.
 */
final class OrphanSurvey {
    private final Project project;
    private final List<Orphan> orphans;
    private final Set<ENamedElement> used = ConcurrentHashMap.newKeySet();
    private final Set<DocumentText> edited = new LinkedHashSet<>();

    OrphanSurvey(Project project) {
        this.project = project;
        Set<Entry> documents = OrphanFixes.RULES.stream()
                .flatMap(rule -> project.index().readProblems(rule).stream())
                .filter(Problem::isError)
                .flatMap(problem -> project.index().inFile(problem.location().file()).stream())
                .collect(Collectors.toCollection(() -> new TreeSet<>(Comparator.comparing(Entry::file))));
        if (!documents.isEmpty()) {
            documents.addAll(DocumentText.documentsWith(
                    project,
                    eClass -> ModelAnnotations.isFromProject(eClass)
                            || eClass.getEAllAttributes().stream()
                                    .anyMatch(field -> Kinds.namedBy(field).isPresent())));
        }
        orphans = Workers.atOnce(project, "Looking for orphaned values", List.copyOf(documents), this::survey).stream()
                .flatMap(List::stream)
                .toList();
    }

    Stream<Orphan> orphans() {
        return orphans.stream();
    }

    /** Returns the orphans in sets, each of which has lost one thing. */
    List<List<Orphan>> groups() {
        List<List<Orphan>> groups = new ArrayList<>();
        for (Orphan orphan : orphans) {
            groups.stream()
                    .filter(group -> group.get(0).isLike(orphan))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(orphan), () -> groups.add(new ArrayList<>(List.of(orphan))));
        }
        return groups;
    }

    /**
     * Returns the names that a set of orphans can take, the likeliest first: those that no document uses, and text
     * last.
     */
    List<ENamedElement> choices(List<Orphan> group) {
        return group.stream()
                .<ENamedElement>flatMap(orphan -> orphan.choices(project.types()).stream())
                .distinct()
                .filter(choice -> !movable(group, choice).isEmpty()
                        && movable(group, choice).stream().allMatch(orphan -> orphan.fits(project, choice)))
                .sorted(Comparator.<ENamedElement, Boolean>comparing(used::contains)
                        .thenComparing(choice -> !isSpeltAlike(group.get(0), choice))
                        .thenComparing(OrphanSurvey::isTextField))
                .toList();
    }

    /**
     * Returns the one name that is the orphans' own in another spelling, if no document uses it, so that moving them
     * there merges nothing. That the values fit a field says nothing, since an unrelated field may have replaced
     * theirs.
     */
    Optional<ENamedElement> respelt(List<Orphan> group) {
        List<ENamedElement> alike = choices(group).stream()
                .filter(choice -> Spellings.areOneName(group.get(0).name().text(), Orphan.spellingOf(choice)))
                .toList();
        return alike.stream()
                .filter(choice -> alike.size() == 1 && !used.contains(choice))
                .findFirst();
    }

    /**
     * Returns the orphans that can take a name. The others have a value under that name too, or are of a class without
     * it.
     */
    List<Orphan> movable(List<Orphan> group, ENamedElement choice) {
        return group.stream()
                .filter(orphan -> orphan.choices(project.types()).contains(choice) && !orphan.isBlockedBy(choice))
                .toList();
    }

    void move(List<Orphan> group, ENamedElement choice) {
        for (Orphan orphan : movable(group, choice)) {
            orphan.text().edit.respell(orphan.name(), Orphan.spellingOf(choice));
            edited.add(orphan.text());
        }
    }

    void remove(List<Orphan> group) {
        for (Orphan orphan : group) {
            orphan.text().remove(orphan.whole());
            edited.add(orphan.text());
        }
    }

    /** @throws Refusal if the edits would leave a document unreadable that can be read now */
    void writeTo(Draft draft) {
        for (DocumentText text : edited) {
            byte[] bytes = text.change().after().orElseThrow();
            Ref ref = project.index().inFile(text.path()).orElseThrow().ref();
            ModelReadResult result = DocumentFormat.read(
                    project.types(),
                    project.types().get(ref.type()),
                    text.path(),
                    new DocumentBytes(Optional.of(bytes), Optional.empty()));
            if (!result.isComplete() && project.index().readErrors(ref).isEmpty()) {
                throw Refusal.of(
                        text.path() + " could not be read after this, so nothing was changed", result.problems());
            }
            draft.write(text.path(), bytes);
        }
    }

    private List<Orphan> survey(Entry document) {
        return DocumentText.read(project, document)
                .map(text -> {
                    text.values.forEach(value -> used.add(value.feature()));
                    text.names.forEach(name -> name.meaning(project.types()).ifPresent(used::add));
                    return Orphan.in(text, project.types());
                })
                .orElse(List.of());
    }

    private static boolean isSpeltAlike(Orphan orphan, ENamedElement choice) {
        return Wording.nearest(orphan.name().text(), List.of(Orphan.spellingOf(choice)))
                .isPresent();
    }

    private static boolean isTextField(ENamedElement choice) {
        return choice instanceof EAttribute field && field.getEType() == EcorePackage.Literals.ESTRING;
    }
}
