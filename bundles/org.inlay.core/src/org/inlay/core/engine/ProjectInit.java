package org.inlay.core.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Settings;
import org.inlay.core.Usage;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.build.LastBuild;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.output.ListedOutput;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * The changes that turn a folder into a project. They only add files.
 *
 * @param adopted whether the folder had engine files, rather than being new
 * @param problems the problems that the project will have, and any content of the engine's files that has no effect
 * @param advice what the user should do next about version control
 */
public record ProjectInit(
        ChangeSet changes, Engine engine, boolean adopted, List<Problem> problems, List<String> advice) {

    /** The change that creates the settings file, and a draft on the folder as it will be after that change. */
    private record InitialDraft(ChangeSet settings, Draft draft) {
        static InitialDraft in(Folder folder, Engine engine) {
            return in(folder, engine, OptionalInt.empty());
        }

        static InitialDraft in(Folder folder, Engine engine, OptionalInt tileSize) {
            byte[] text = SettingsFormat.withEngine(folder, engine).after().orElseThrow();
            if (tileSize.isPresent()) {
                text = SettingsFormat.edited(text, file -> file.setTileSize(tileSize.getAsInt()));
            }
            ChangeSet settings =
                    new ChangeSet("Start a project", List.of(FileChange.write(folder, Settings.FILE, text)));
            return new InitialDraft(
                    settings,
                    Project.open(folder.after(settings), ResourceTypes.installed())
                            .draft());
        }
    }

    /**
     * @param requested the engine, or empty to detect it
     * @throws Refusal if the folder is a project already, is neither empty nor an engine folder, or cannot be adopted
     *     without loss
     */
    public static ProjectInit of(Folder folder, Optional<Engine> requested) {
        return of(folder, requested, OptionalInt.empty());
    }

    /** Starts a project as {@link #of(Folder, Optional)} does, with a tile size in place of the default one. */
    public static ProjectInit of(Folder folder, Optional<Engine> requested, OptionalInt tileSize) {
        if (Files.exists(folder.root()) && !Files.isDirectory(folder.root())) {
            throw Refusal.badInput(folder.root() + " is not a folder");
        }
        new Journal(folder.root()).recover();
        if (folder.exists(Settings.FILE)) {
            throw Refusal.of(folder.root() + " is an Inlay project already");
        }
        Engine engine = requested.orElseGet(() -> Engine.detect(folder));
        boolean adopting = engine.target().fit(folder) != EngineTarget.Fit.NONE;
        if (!adopting) {
            requireEmptyFolder(folder);
        }
        InitialDraft start = InitialDraft.in(folder, engine, tileSize);
        Draft draft = start.draft();
        List<Problem> problems = new ArrayList<>();
        if (adopting) {
            problems.addAll(engine.target().adopt(draft).problems());
            if (problems.stream().anyMatch(Problem::isError)) {
                throw Refusal.of("the folder cannot be adopted without loss; nothing was written", problems);
            }
        } else {
            engine.target().start(draft);
        }
        ChangeSet documents = draft.changes("Create documents");
        Project project = draft.project().after(documents);
        problems.addAll(project.problems());
        ChangeSet changes = start.settings().then(documents);
        if (adopting) {
            changes = changes.then(LastBuild.accept(project));
        } else if (problems.stream().noneMatch(Problem::isError)) {
            changes = changes.then(EngineBuild.of(project, false).changes());
        }
        GitFiles git = GitFiles.of(
                folder, engine.target(), folder.after(changes).list().keySet());
        changes = changes.then(git.changes());
        requireOnlyAdditions(changes);
        problems.sort(Problem.ORDER);
        List<String> advice = new ArrayList<>(git.advice());
        if (adopting) {
            advice.add(
                    "If git tracks the engine's JSON files, untrack them with \"git rm --cached\": each is a single line that cannot be merged, and \"inlay build\" writes them again.");
        }
        return new ProjectInit(changes, engine, adopting, problems, advice);
    }

    /**
     * Returns the changes that start a project with no engine and with one output.
     *
     * @throws Refusal as {@link #of} does, or if the output may not be written to that folder
     */
    public static ChangeSet withOutput(Folder folder, String format, Path output, int tileSize) {
        if (!folder.root().getRoot().equals(output.getRoot())) {
            throw Refusal.of(output + " is on another drive than the project");
        }
        ChangeSet start = of(folder, Optional.of(Engine.get("none")), OptionalInt.of(tileSize))
                .changes();
        ChangeSet changes = start.then(new ChangeSet(
                "Add an output",
                List.of(SettingsFormat.withOutput(folder.after(start), format, folder.pathOf(output.normalize())))));
        Project started = Project.open(folder.after(changes), ResourceTypes.installed());
        Refusal.throwIfPresent(ListedOutput.check(started).stream().findFirst().map(Problem::message));
        return changes;
    }

    /** Whether a folder holds an engine's files and is not a project yet. */
    public static boolean canAdopt(Folder folder) {
        return !folder.exists(Settings.FILE)
                && Engine.installed().stream().anyMatch(engine -> engine.fit(folder) != EngineTarget.Fit.NONE);
    }

    /**
     * Builds an in-memory project from only the engine's generated files in a folder, without the images.
     *
     * @throws Refusal if the files cannot be adopted
     */
    public static Project readEngineFiles(Folder folder, Engine engine) {
        Folder nowhere = new Folder(folder.root().resolve(Folder.STATE).resolve("nowhere"));
        ChangeSet output = new ChangeSet(
                "Copy",
                folder.list().keySet().stream()
                        .filter(engine.target()::isOutput)
                        .map(path -> new FileChange(path, Optional.empty(), folder.read(path)))
                        .toList());
        Draft draft = InitialDraft.in(nowhere.after(output), engine).draft();
        List<Problem> errors = engine.target().adopt(draft).problems().stream()
                .filter(Problem::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw Refusal.badInput("the engine's files in " + folder.root() + " cannot be read", errors);
        }
        return draft.project().after(draft.changes("Create documents"));
    }

    /** Returns the problems of an engine folder that is not a project, located in the engine's own files. */
    public static List<Problem> checkUnadopted(Folder folder, Engine engine) {
        Draft draft = InitialDraft.in(folder, engine).draft();
        EngineTarget.Adoption adoption = engine.target().adopt(draft);
        Project project = draft.project().after(draft.changes("Create documents"));
        Set<Location> unknowable = project.index().usagesById().stream()
                .filter(usage -> adoption.unreadTypes().contains(usage.target().type()))
                .map(Usage::location)
                .collect(Collectors.toSet());
        NavigableMap<Location, Entry> entries = new TreeMap<>();
        project.types()
                .all()
                .forEach(type -> project.index().entries(type).stream()
                        .filter(entry -> adoption.origins().containsKey(entry.ref()))
                        .forEach(entry -> entries.putIfAbsent(entry.location(), entry)));
        SortedSet<Problem> problems = new TreeSet<>(Problem.ORDER);
        problems.addAll(adoption.problems());
        for (Problem problem : project.problems()) {
            String file = problem.location().file();
            if (folder.exists(file)) {
                problems.add(problem);
            } else if (!unknowable.contains(problem.location())) {
                Stream.of(entries.floorEntry(problem.location()), entries.ceilingEntry(problem.location()))
                        .filter(near -> near != null && near.getKey().file().equals(file))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .ifPresentOrElse(entry -> problems.add(atOrigin(problem, entry, adoption)), () -> {
                            // If a file could not be read, what seems to be missing may be in that file.
                            if (adoption.unreadTypes().isEmpty()) {
                                problems.add(problem.at(Location.startOf(".")));
                            }
                        });
            }
        }
        return List.copyOf(problems);
    }

    private static Problem atOrigin(Problem problem, Entry entry, EngineTarget.Adoption adoption) {
        Ref record =
                entry.id().isPresent() ? Ref.byId(entry.ref().type(), entry.id().getAsInt()) : entry.ref();
        return new Problem(
                adoption.origins().get(entry.ref()),
                problem.severity(),
                problem.rule(),
                record + ": " + problem.message());
    }

    /** Allows only hidden files and the types' folders, so that no project is started in a home folder by mistake. */
    private static void requireEmptyFolder(Folder folder) {
        Set<String> allowed = ResourceTypes.installed().all().stream()
                .flatMap(type -> type.storage() instanceof ResourceType.InFiles files
                        ? Stream.of(files.folder())
                        : Stream.empty())
                .collect(Collectors.toSet());
        List<String> others = folder.namesIn("").stream()
                .filter(name -> !name.startsWith(".") && !allowed.contains(name))
                .toList();
        if (!others.isEmpty()) {
            throw Refusal.of(folder.root() + " is neither empty nor an engine's Data folder: it holds "
                    + Wording.shortList(others, 3)
                    + (others.contains("Data")
                            ? "; did you mean " + folder.root().resolve("Data") + "?"
                            : ""));
        }
    }

    private static void requireOnlyAdditions(ChangeSet changes) {
        List<String> existing = changes.changes().stream()
                .filter(change -> !change.isInternal() && change.kind() != FileChange.Kind.CREATE)
                .map(FileChange::path)
                .toList();
        if (!existing.isEmpty()) {
            throw Refusal.of("this would change files that are there already (" + Wording.shortList(existing, 3)
                    + "); move them away first");
        }
    }
}
