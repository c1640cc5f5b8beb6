package org.inlay.refactoring;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Fix;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Usage;
import org.inlay.core.internal.check.PortabilityChecker;
import org.inlay.core.internal.check.ProjectChecker;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.types.OrphanFixes;

/** Finds the fixes for a problem of the saved files: the core's own for names and ids, and those that a rule offers. */
public final class Fixes {

    private static final List<String> FILE_LEVEL_RULES = List.of(PortabilityChecker.WRONG_CASE, "unknown-key");

    private Fixes() {}

    public static List<Fix> of(Project project, Problem problem) {
        return Stream.concat(OrphanFixes.of(project, problem).stream(), ofOneDocument(project, problem).stream())
                .toList();
    }

    private static List<Fix> ofOneDocument(Project project, Problem problem) {

        return Stream.concat(
                        problem.rule().equals("unknown-pin")
                                ? Stream.of(dropUnknownPins(project))
                                : new PortabilityChecker(project).fix(problem).stream(),
                        documentOf(project, problem).stream().flatMap(document -> of(document, problem)))
                .toList();
    }

    /**
     * Whether a problem has any fix. For an unknown name this relies on the suggestion in the problem's message, since
     * searching for a similar name is slow in a large project.
     */
    public static boolean exist(Project project, Problem problem) {
        boolean isUnknownName = problem.rule().equals("unknown-reference")
                && project.index().inFile(problem.location().file()).stream()
                        .flatMap(user -> project.index().usagesIn(user.ref()).stream())
                        .anyMatch(usage -> usage.location().equals(problem.location())
                                && usage.target().id().isEmpty());
        return isUnknownName
                ? Wording.suggests(problem.message())
                : OrphanFixes.exist(project, problem)
                        || !ofOneDocument(project, problem).isEmpty();
    }

    /**
     * Returns the first safe fix of each problem, one stage at a time: file names first, then keys, then the models.
     */
    static List<Fix> safe(Project project) {
        List<Problem> problems = project.problems();
        return FILE_LEVEL_RULES.stream()
                .map(rule -> safe(
                        project,
                        problems.stream()
                                .filter(problem ->
                                        problem.isError() && problem.rule().equals(rule))))
                .filter(fixes -> !fixes.isEmpty())
                .findFirst()
                .orElseGet(() -> safe(project, problems.stream()));
    }

    private static List<Fix> safe(Project project, Stream<Problem> problems) {
        return problems.flatMap(problem -> ofOneDocument(project, problem).stream()
                        .filter(Fix::safe)
                        .limit(1))
                .toList();
    }

    private static Optional<Document> documentOf(Project project, Problem problem) {
        Optional<Entry> entry = project.index().inFile(problem.location().file());
        return entry.map(Entry::ref)
                .filter(ref -> project.index().find(ref).equals(entry))
                .flatMap(project::document)
                .filter(Document::isReadable);
    }

    private static Stream<Fix> of(Document document, Problem problem) {
        Project project = document.project();
        boolean isOfOwnId =
                project.index().find(document.ref()).orElseThrow().location().equals(problem.location());
        Stream<Usage> usages = project.index().usagesIn(document.ref()).stream()
                .filter(usage -> usage.location().equals(problem.location()));
        Stream<Fix> own =
                switch (problem.rule()) {
                    case "missing-id" ->
                        Stream.of(new Fix(
                                isOfOwnId
                                                && project.index()
                                                                .entriesIn(document.ref())
                                                                .size()
                                                        == 1
                                        ? "Give " + document.ref() + " the next free id"
                                        : "Give the parts of " + document.ref() + " the next free ids",
                                true,
                                draft -> draft.giveMissingIds(document.ref())));
                    case "bad-id" -> isOfOwnId ? Stream.of(nextId(document.ref(), project, true)) : Stream.empty();
                    case "id-clash" -> nextIds(project, problem);
                    case "id-gap" -> Stream.of(retireSkipped(document, problem));
                    case "unknown-key" ->
                        correctKeyCase(document, problem.location().file()).stream();
                    case "misplaced-document" -> Stream.of(moveToTypeFolder(document));
                    case "unknown-reference", "dangling-id" ->
                        usages.flatMap(usage ->
                                intendedTarget(project, usage.target())
                                        .map(meant -> changeReference(usage, meant))
                                        .stream());
                    default -> Stream.empty();
                };
        return Stream.concat(
                own,
                ProjectChecker.findings(project, document.ref()).stream()
                        .flatMap(findings -> findings.fixesFor(problem).stream()));
    }

    private static Fix nextId(Ref ref, Project project, boolean safe) {
        ResourceType type = project.types().get(ref.type());
        return new Fix(
                "Give " + ref + " the next free id",
                safe,
                draft -> draft.edit(ref, EObject.class).eSet(type.idAttribute().orElseThrow(), draft.takeId(type)));
    }

    /**
     * Returns a fix for each holder of the clashing id, own or derived, since only the user knows which is published.
     */
    private static Stream<Fix> nextIds(Project project, Problem problem) {
        return project.types().all().stream()
                .filter(type -> !type.isPart() && type.idAttribute().isPresent())
                .flatMap(type -> {
                    Set<Integer> ids = project.index().idHolders(type).stream()
                            .filter(entry -> entry.location().equals(problem.location()))
                            .flatMap(entry -> entry.id().stream().boxed())
                            .collect(Collectors.toSet());
                    return Stream.concat(
                            project.index().entries(type).stream()
                                    .filter(entry -> entry.id().stream().anyMatch(ids::contains))
                                    .map(entry -> nextId(entry.ref(), project, false)),
                            project.index().derivedIds(type).stream()
                                    .filter(derived -> ids.contains(derived.id()))
                                    .map(derived -> new Fix(
                                            "Give " + derived.entry().ref() + " the next free id",
                                            false,
                                            draft -> derived.moveTo(draft, draft.takeId(type)))));
                });
    }

    private static Fix retireSkipped(Document document, Problem problem) {
        return new Fix(
                "Retire the ids that are skipped",
                false,
                draft -> document.project().types().all().stream()
                        .filter(type ->
                                type.documentType().equals(document.type().name()))
                        .forEach(type -> document.project().index().entries(type).stream()
                                .filter(entry -> entry.location().equals(problem.location()))
                                .flatMapToInt(entry -> entry.id().stream())
                                .max()
                                .ifPresent(last -> IntStream.rangeClosed(type.firstId(), last)
                                        .forEach(id -> draft.retire(type, id)))));
    }

    /** Moves only the document's own file. Its companion is either in place already, or must be found by the user. */
    private static Fix moveToTypeFolder(Document document) {
        String home = document.type().pathFor(document.ref().name());
        return new Fix(
                "Move " + document.path() + " to " + home, false, draft -> draft.moveFile(document.path(), home));
    }

    /** The engine reads a companion's keys in one letter case only. */
    private static Optional<Fix> correctKeyCase(Document document, String file) {
        return document.type()
                .companionOf(document.path())
                .filter(file::equals)
                .flatMap(document.project().folder()::read)
                .flatMap(bytes -> ModelFile.withExactKeys(bytes, document.type().eClass()))
                .map(bytes -> new Fix(
                        "Spell the keys of " + file + " as the engine does", true, draft -> draft.write(file, bytes)));
    }

    /** Returns the reference by name for a reference by id, or the name that is nearest to a misspelt one. */
    private static Optional<Ref> intendedTarget(Project project, Ref written) {
        if (written.id().isPresent()) {
            return project.index().find(written).map(Entry::preferredRef);
        }
        boolean isByNumber = written.partName().matches("\\d+");
        List<String> names = project.index().entries(project.types().get(written.type())).stream()
                .flatMap(entry -> Stream.of(entry.ref(), entry.preferredRef()).distinct())
                // A different part number means a different picture, so it is not a typing error.
                .filter(ref -> !isByNumber || ref.partName().equals(written.partName()))
                .map(Ref::name)
                .toList();
        return Wording.nearest(written.name(), names).map(name -> new Ref(written.type(), name));
    }

    private static Fix changeReference(Usage usage, Ref meant) {
        return new Fix(
                "Change " + usage.target().shortForm() + " to " + meant.shortForm(),
                false,
                draft -> ModelReference.rewriteAll(
                        draft.project(),
                        draft.editFile(usage.location().file()),
                        ref -> ref.equals(usage.target()) ? meant : ref));
    }

    private static Fix dropUnknownPins(Project project) {
        return new Fix(
                "Remove the pins that lead nowhere",
                false,
                draft -> draft.repin(pin -> project.index().find(pin).map(entry -> pin)));
    }
}
