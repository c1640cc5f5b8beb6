package org.inlay.refactoring.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.ENamedElement;
import org.inlay.core.Draft;
import org.inlay.core.Fix;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.check.UnknownTypeFiles;
import org.inlay.core.internal.model.UnknownKeys;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Repairs the documents after a project's {@code .ecore} was edited by hand. An <em>orphan</em> is a value under the
 * name of a field, a literal or a kind that is gone. Each fix treats all orphans of that name at once.
 */
public final class OrphanFixes {
    /** The rule ids under which orphans are reported. */
    static final Set<String> RULES = Set.of(UnknownKeys.RULE, Kinds.UNKNOWN, "bad-value");

    private OrphanFixes() {}

    /** Whether a problem has one of these fixes. This reads only the problem's own document. */
    public static boolean exist(Project project, Problem problem) {
        if (problem.rule().equals(UnknownTypeFiles.RULE)) {
            return problem.isError();
        }
        return problem.isError()
                && RULES.contains(problem.rule())
                && project
                        .index()
                        .inFile(problem.location().file())
                        .flatMap(document -> DocumentText.read(project, document))
                        .stream()
                        .flatMap(text -> Orphan.in(text, project.types()).stream())
                        .anyMatch(orphan -> orphan.location().equals(problem.location()));
    }

    /**
     * Returns a fix for each name that the problem's orphans can take, the likeliest first, and last one that removes
     * them.
     */
    public static List<Fix> of(Project project, Problem problem) {
        if (!exist(project, problem)) {
            return List.of();
        }
        if (problem.rule().equals(UnknownTypeFiles.RULE)) {
            return Stream.ofNullable(UnknownTypeFiles.lostDocuments(project).get(problem))
                    .map(type -> keepTypeName(type, problem.location().file()))
                    .toList();
        }
        Predicate<Orphan> atProblem = orphan -> orphan.location().equals(problem.location());
        OrphanSurvey survey = new OrphanSurvey(project);
        List<Orphan> group = groupOf(survey, atProblem).orElseThrow();
        Stream<Fix> moves = survey.choices(group).stream()
                .filter(choice -> survey.movable(group, choice).stream().anyMatch(atProblem))
                .map(choice -> new Fix(
                        moveLabel(survey, group, choice),
                        false,
                        draft -> move(draft, atProblem, Orphan.spellingOf(choice))));
        String label = "Remove " + Wording.quote(group.get(0).name().text()) + inDocuments(group);
        return Stream.concat(moves, Stream.of(new Fix(label, false, draft -> remove(draft, atProblem))))
                .toList();
    }

    /** Gives the lost documents of each renamed class back to its type, and returns what was done. */
    public static List<String> findLostDocuments(Draft draft) {
        Map<Problem, ResourceType> lost = UnknownTypeFiles.lostDocuments(draft.project());
        return lost.keySet().stream()
                .filter(problem -> Collections.frequency(lost.values(), lost.get(problem)) == 1)
                .limit(1)
                .map(problem -> {
                    Fix fix = keepTypeName(lost.get(problem), problem.location().file());
                    fix.change().accept(draft);
                    return fix.label();
                })
                .toList();
    }

    /** Moves the orphans whose name has only changed its spelling, and returns what was done. Removes nothing. */
    public static List<String> moveToRespeltNames(Draft draft) {
        OrphanSurvey survey = new OrphanSurvey(draft.project());
        Map<ENamedElement, List<List<Orphan>>> claims = new LinkedHashMap<>();
        survey.groups()
                .forEach(group -> survey.respelt(group)
                        .ifPresent(choice -> claims.computeIfAbsent(choice, key -> new ArrayList<>())
                                .add(group)));
        List<String> done = new ArrayList<>();
        claims.forEach((choice, groups) -> {
            if (groups.size() == 1) {
                done.add(moveLabel(survey, groups.get(0), choice));
                survey.move(groups.get(0), choice);
            }
        });
        survey.writeTo(draft);
        return done;
    }

    /** Returns a warning for each name that has orphans, which tells how to move or remove them on the command line. */
    public static List<Problem> undecided(Project project) {
        OrphanSurvey survey = new OrphanSurvey(project);
        return survey.groups().stream()
                .map(group -> {
                    String id = group.get(0).id();
                    String names = survey.choices(group).stream()
                            .map(Orphan::spellingOf)
                            .collect(Collectors.joining("|"));
                    return Problem.warning(
                            group.get(0).location(),
                            "undecided",
                            Wording.quote(group.get(0).name().text()) + " is left" + inDocuments(group) + "; give "
                                    + (names.isEmpty() ? "" : "--move " + id + "=" + names + " or ") + "--remove "
                                    + id);
                })
                .toList();
    }

    /** Gives the orphans of a name such as {@code Item.price} another name. */
    public static ChangeSet move(Project project, String orphans, String name) {
        return new Fix("Move " + orphans + " to " + name, false, draft -> move(draft, named(orphans), name))
                .changes(project);
    }

    /** Removes the orphans of a name such as {@code Item.price}. */
    public static ChangeSet remove(Project project, String orphans) {
        return new Fix("Remove " + orphans, false, draft -> remove(draft, named(orphans))).changes(project);
    }

    private static void move(Draft draft, Predicate<Orphan> member, String name) {
        OrphanSurvey survey = new OrphanSurvey(draft.project());
        List<Orphan> group = requireGroup(survey, member);
        List<ENamedElement> choices = survey.choices(group);
        List<String> names = choices.stream().map(Orphan::spellingOf).toList();
        if (!names.contains(name)) {
            throw Refusal.of("the values of " + group.get(0).id() + " cannot go to " + Wording.quote(name)
                    + (names.isEmpty()
                            ? ", and nothing else can hold them"
                            : "; they fit " + String.join(", ", names)));
        }
        choices.stream()
                .filter(choice -> Orphan.spellingOf(choice).equals(name))
                .forEach(choice -> survey.move(group, choice));
        survey.writeTo(draft);
    }

    private static void remove(Draft draft, Predicate<Orphan> member) {
        OrphanSurvey survey = new OrphanSurvey(draft.project());
        survey.remove(requireGroup(survey, member));
        survey.writeTo(draft);
    }

    private static Predicate<Orphan> named(String id) {
        return orphan -> orphan.id().equalsIgnoreCase(id);
    }

    private static Optional<List<Orphan>> groupOf(OrphanSurvey survey, Predicate<Orphan> member) {
        return survey.groups().stream()
                .filter(group -> group.stream().anyMatch(member))
                .findFirst();
    }

    private static List<Orphan> requireGroup(OrphanSurvey survey, Predicate<Orphan> member) {
        return groupOf(survey, member).orElseThrow(() -> {
            List<String> ids = survey.orphans().map(Orphan::id).distinct().toList();
            return Refusal.badInput(
                    ids.isEmpty()
                            ? "no document has an orphaned value"
                            : "only these have orphaned values: " + String.join(", ", ids));
        });
    }

    private static String moveLabel(OrphanSurvey survey, List<Orphan> group, ENamedElement choice) {
        return "Change " + Wording.quote(group.get(0).name().text()) + " to " + Wording.quote(Orphan.spellingOf(choice))
                + inDocuments(survey.movable(group, choice));
    }

    private static String inDocuments(List<Orphan> orphans) {
        return " in "
                + Wording.count(orphans.stream().map(Orphan::text).distinct().count(), "document");
    }

    /** The old extension was the type's old name, which references to its documents have too. */
    private static Fix keepTypeName(ResourceType type, String lostFile) {
        String name = Names.extension(lostFile);
        return new Fix(
                "Name the type of " + type.eClass().getName() + " " + Wording.quote(name) + " in " + Settings.FILE,
                false,
                draft -> {
                    byte[] text = draft.project().folder().read(Settings.FILE).orElseThrow();
                    draft.write(
                            Settings.FILE,
                            SettingsFormat.edited(
                                    text,
                                    settings -> settings.getTypes().stream()
                                            .filter(entry -> TypeMigration.classOf(
                                                                    draft.project()
                                                                            .types(),
                                                                    entry)
                                                            .orElse(null)
                                                    == type.eClass())
                                            .limit(1)
                                            .forEach(entry -> {
                                                if (entry.getName() == null && entry.getExtension() == null) {
                                                    entry.setName(name);
                                                } else {
                                                    entry.setExtension(name);
                                                }
                                                if (entry.getFolder() == null
                                                        && lostFile.matches("[A-Za-z][\\w-]*/.*")) {
                                                    entry.setFolder(lostFile.substring(0, lostFile.indexOf('/')));
                                                }
                                            })));
                });
    }
}
