package org.inlay.core.internal.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Findings;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Rule;
import org.inlay.core.Settings;
import org.inlay.core.Usage;
import org.inlay.core.Workers;
import org.inlay.core.internal.cache.DerivedCache;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.index.FileIndex;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.internal.settings.SettingsSections;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.output.ListedOutput;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Finds all problems of a project: those of names, ids and references from the index, and the rest through rules. */
public final class ProjectChecker {
    /** The rule ids of the problems that a merge leaves when both branches took the same number. */
    public static final Set<String> CLASHES = Set.of("id-clash", "number-clash");

    private static final String SOUND = "sound";
    private static final String CHECKING = "Checking documents";
    /** The properties that all rules of a type share. The rules of a plug-in's engine target run on one thread. */
    private record RuleProperties(boolean areOwn, boolean areConcurrent) {
        static RuleProperties of(Project project, ResourceType type) {
            boolean hasOwnTarget = PluginGuard.isOwn(project.target());
            return new RuleProperties(
                    hasOwnTarget && type.rules().stream().allMatch(PluginGuard::isOwn),
                    hasOwnTarget
                            && Stream.concat(type.rules().stream(), project.target().rules(type).stream())
                                    .allMatch(rule -> PluginGuard.call(rule, rule::isConcurrent)));
        }
    }

    private record RuleResults(Optional<Findings> findings) {}

    private final Project project;
    private final FileIndex index;
    private final IdLog ids;
    private final DerivedCache cache;
    private final Map<String, RuleProperties> rules = new ConcurrentHashMap<>();
    /** A set, since the sprites of one run share a line and would otherwise report the same problem several times. */
    private final Set<Problem> problems = new TreeSet<>(Problem.ORDER);

    public ProjectChecker(Project project, FileIndex index, IdLog ids, DerivedCache cache) {
        this.project = project;
        this.index = index;
        this.ids = ids;
        this.cache = cache;
    }

    /**
     * Returns all problems, sorted by location, including those of the project's own types and of the settings
     * sections.
     */
    public List<Problem> run(ProjectTypes declared, SettingsSections sections) {
        // An error that makes the whole settings file unreadable would otherwise be repeated for each section.
        boolean hasSettings = project.settings().problems().stream().noneMatch(Problem::isError);
        return Stream.of(declared.problems(), hasSettings ? sections.problems() : List.<Problem>of(), checkFiles())
                .flatMap(List::stream)
                .sorted(Problem.ORDER)
                .toList();
    }

    private List<Problem> checkFiles() {
        problems.addAll(project.settings().problems());
        problems.addAll(ListedOutput.check(project));
        problems.addAll(ids.problems());
        notifyRules();
        checkDocuments();
        project.types().all().stream()
                .filter(type ->
                        type.idAttribute().isPresent() && project.target().usesIds())
                .forEach(type -> problems.addAll(IdChecks.engineIds(project, index, ids, type)));
        for (Ref pinned : project.settings().pinned()) {
            if (index.find(pinned).isEmpty()) {
                problems.add(Problem.warning(
                        Location.startOf(Settings.FILE),
                        "unknown-pin",
                        pinned + " is pinned, but there is no such resource"));
            }
        }
        problems.addAll(UnknownTypeFiles.lostDocuments(project).keySet());
        problems.addAll(Credits.check(project));
        problems.addAll(new PortabilityChecker(project).check());
        problems.addAll(
                PluginGuard.call(project.target(), () -> project.target().check(project)));
        problems.addAll(PluginGuard.problems());
        return List.copyOf(problems);
    }

    public List<Problem> run(DocumentSummary document) {
        problems.addAll(checkDocument(document));
        return List.copyOf(problems);
    }

    /**
     * Returns what the rules find in a saved document, cached until it changes. Empty if the document is unreadable.
     */
    public static Optional<Findings> findings(Project project, Ref document) {
        return project.memo(
                        document,
                        RuleResults.class,
                        () -> new RuleResults(project.document(document)
                                .filter(Document::isReadable)
                                .map(ProjectChecker::runRules)))
                .findings();
    }

    /** Calls {@link Rule#expect} with the documents that name files and are still to be checked. */
    private void notifyRules() {
        index.summaries().stream()
                .filter(summary -> !summary.files().isEmpty() && !cache.hasResultsFor(summary.ref()))
                .map(DocumentSummary::ref)
                .collect(Collectors.groupingBy(Ref::type))
                .forEach((type, documents) ->
                        project.types().get(type).rules().forEach(rule -> notifyRules(rule, documents)));
    }

    private void notifyRules(Rule rule, List<Ref> documents) {
        try {
            PluginGuard.run(rule, () -> rule.expect(project, documents));
        } catch (Refusal failure) {
            PluginGuard.report(failure.getMessage());
        }
    }

    private void checkDocuments() {
        List<DocumentSummary> concurrent = new ArrayList<>();
        List<DocumentSummary> others = new ArrayList<>();
        for (DocumentSummary summary : index.summaries()) {
            if (checkName(summary)) {
                (rulesOf(summary).areConcurrent() ? concurrent : others).add(summary);
            } else { // the document cannot be loaded by its name
                problems.addAll(summary.problems());
                problems.addAll(checkReferences(summary));
            }
        }
        Workers.atOnce(project, CHECKING, concurrent, this::checkDocument).forEach(problems::addAll);
        Workers.inTurn(CHECKING, others, this::checkDocument).forEach(problems::addAll);
    }

    private List<Problem> checkDocument(DocumentSummary summary) {
        List<Problem> found = new ArrayList<>(summary.problems());
        if (!summary.readable()) {
            found.addAll(checkReferences(summary));
        } else if (!isCachedAsValid(summary)) {
            found.addAll(checkContent(summary));
        }
        return found;
    }

    private RuleProperties rulesOf(DocumentSummary summary) {
        return rules.computeIfAbsent(
                summary.ref().type(),
                name -> RuleProperties.of(project, project.types().get(name)));
    }

    /**
     * Only the absence of problems is cached between runs, and only if no plug-in's rule is involved, since a plug-in's
     * rules may change without notice.
     */
    private boolean isCachedAsValid(DocumentSummary summary) {
        return rulesOf(summary).areOwn()
                && !project.keep(
                                summary.ref(),
                                SOUND,
                                () -> checkContent(summary).isEmpty() ? List.of(SOUND) : List.of())
                        .isEmpty();
    }

    private List<Problem> checkContent(DocumentSummary summary) {
        List<Problem> found = checkReferences(summary);
        findings(project, summary.ref()).map(Findings::problems).ifPresent(found::addAll);
        return found;
    }

    private List<Problem> checkReferences(DocumentSummary summary) {
        List<Problem> found = new ArrayList<>();
        Map<Ref, Optional<String>> reasons = new HashMap<>();
        for (Usage usage : summary.usages()) {
            reasons.computeIfAbsent(usage.target(), target -> whyUnknown(usage))
                    .ifPresent(reason -> found.add(Problem.error(usage.location(), "unknown-reference", reason)));
        }
        return found;
    }

    /** Reports problems with a document's name and folder, and returns whether the name resolves to this document. */
    private boolean checkName(DocumentSummary summary) {
        Ref ref = summary.ref();
        ResourceType type = project.types().get(ref.type());
        Location start = Location.startOf(summary.entry().file());
        if (ref.name().isEmpty() || ref.name().startsWith("#")) {
            problems.add(Problem.error(start, "bad-name", "a name cannot be empty or start with #; rename the file"));
            return false;
        }
        if (type.storage() instanceof ResourceType.InFiles files
                && files.companion().isPresent()
                && !summary.path().equalsIgnoreCase(type.pathFor(ref.name()))) {
            problems.add(Problem.error(
                    start,
                    "misplaced-document",
                    "a " + type + " must lie directly in " + files.folder() + "/; move the file there"));
        }
        DocumentSummary first = index.holder(ref).orElseThrow();
        if (first != summary) {
            problems.add(unpairedByCase(type, first, summary)
                    .orElseGet(() -> Problem.error(
                            start,
                            "duplicate-name",
                            first.entry().file() + " has the same name, " + Wording.quote(ref.name())
                                    + "; rename one of them")));
        }
        return first == summary;
    }

    /**
     * A file whose extension is in another letter case is not paired with its companion, so the two look like rivals.
     */
    private static Optional<Problem> unpairedByCase(ResourceType type, DocumentSummary first, DocumentSummary second) {
        if (!(type.storage() instanceof ResourceType.InFiles files)
                || files.companion().isEmpty()
                || !first.path().equalsIgnoreCase(second.path())) {
            return Optional.empty();
        }
        String extension = "." + files.extension();
        return Stream.of(first.path(), second.path())
                .filter(path -> !path.endsWith(extension))
                .findFirst()
                .map(path -> Problem.error(
                        Location.startOf(path),
                        "wrong-case",
                        "the extension must be " + Wording.quote(extension)
                                + ", in this letter case; rename the file"));
    }

    private Optional<String> whyUnknown(Usage usage) {
        Ref target = usage.target();
        if (target.id().isPresent()) {
            // Only the engine target knows what an unresolved id does in the game, so the target reports it.
            return project.target().loads(project.types().get(usage.user().type()))
                    ? Optional.empty()
                    : Optional.of(target + " is an engine id; refer to the " + target.type() + " by name");
        }
        return index.find(target).isEmpty() && index.readErrors(target).isEmpty()
                ? Optional.of(index.whyUnknown(target))
                : Optional.empty();
    }

    private static Findings runRules(Document document) {
        Findings findings = Findings.in(document);
        List<EObject> objects = ModelAnnotations.objects(document.root());
        objects.removeIf(object -> ModelAnnotations.isPlain(object.eClass()));
        IdChecks.localIds(objects, findings);
        IdChecks.numbers(document, objects, findings);
        PortabilityChecker portability = new PortabilityChecker(document.project());
        objects.forEach(object -> portability.check(object, document, findings));
        return findings;
    }
}
