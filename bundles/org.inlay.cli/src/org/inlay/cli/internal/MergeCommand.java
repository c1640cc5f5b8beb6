package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.merge.MergeConflict;
import org.inlay.merge.MergePlan;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.model.Side;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay merge}. */
@CommandLine.Command(
        description =
                "Finishes a merge, rebase, cherry-pick or stash that git has stopped, and mends what git has merged wrongly.",
        footer = "%nExample: inlay merge Data --theirs animation/hero")
public final class MergeCommand extends Command {
    private static final String UNRECORDED =
            "To mend a \"git stash pop\" or a cherry-pick that Inlay has not found, add --from "
                    + "and the id that git printed after \"Dropped\", or the commit that you picked.";

    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Option(
            names = "--ours",
            paramLabel = "WHICH",
            description = "Takes our side of a conflict. Give its id, its file, a REF or all. May be repeated.")
    private List<String> ours = new ArrayList<>();

    @Option(names = "--theirs", paramLabel = "WHICH", description = "Takes their side, in the same way.")
    private List<String> theirs = new ArrayList<>();

    @Option(
            names = "--published",
            paramLabel = "ours|theirs",
            description = "The side whose ids, numbers and names stay. By default, that of the main branch.")
    private Side published;

    @Option(
            names = "--from",
            paramLabel = "COMMIT",
            description = "The stash or the picked commit that git has applied without stopping.")
    private String source;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), MergePlan::open, project -> {
            Optional<MergePlan> found =
                    MergePlan.of(project.snapshot(), Optional.ofNullable(published), Optional.ofNullable(source));
            if (found.isEmpty()) {
                List<Object> none = List.of();
                writing.report(
                        this,
                        new ChangeSet("Merge", List.of()),
                        List.of(),
                        object(
                                "operation",
                                null,
                                "published",
                                null,
                                "conflicts",
                                none,
                                "mended",
                                none,
                                "staged",
                                none,
                                "left",
                                none));
                terminal().say("No merge is under way, and the branch has none to mend.");
                terminal().say(UNRECORDED);
                return DONE;
            }
            MergePlan plan = withChoices(found.get());
            if (!writing.isDryRun()) {
                plan.apply();
            }
            print(plan);
            return plan.conflicts().isEmpty() && plan.left().isEmpty() ? DONE : REFUSED;
        });
    }

    /**
     * A choice by id comes before one by file, and that before {@code all}. One choice may bring up further conflicts.
     */
    private MergePlan withChoices(MergePlan start) {
        Set<String> unused = new LinkedHashSet<>(ours);
        unused.addAll(theirs);
        ours.stream().filter(theirs::contains).findFirst().ifPresent(which -> {
            throw Refusal.badInput(Wording.quote(which) + " is given for both sides");
        });
        MergePlan plan = start;
        while (true) {
            Map<Side, List<MergeConflict>> chosen = new EnumMap<>(Side.class);
            for (MergeConflict conflict : plan.conflicts()) {
                List<String> names = Stream.of(
                                conflict.id(),
                                conflict.path(),
                                conflict.document().map(Ref::toString).orElse(conflict.path()),
                                "all")
                        .filter(name -> ours.contains(name) || theirs.contains(name))
                        .toList();
                names.forEach(unused::remove);
                names.stream()
                        .findFirst()
                        .ifPresent(name -> chosen.computeIfAbsent(
                                        ours.contains(name) ? Side.OURS : Side.THEIRS, side -> new ArrayList<>())
                                .add(conflict));
            }
            if (chosen.isEmpty()) {
                break;
            }
            for (Map.Entry<Side, List<MergeConflict>> choice : chosen.entrySet()) {
                plan = plan.choosing(choice.getValue(), choice.getKey());
            }
        }
        unused.remove("all");
        if (!unused.isEmpty()) {
            throw Refusal.badInput(Wording.quote(unused.iterator().next())
                    + " names no open conflict; \"inlay merge --dry-run\" lists them");
        }
        return plan;
    }

    private void print(MergePlan plan) {
        GitMerge merge = plan.merge();
        writing.report(
                this,
                plan.changes(),
                List.of(),
                object(
                        "operation", merge.kind().toString(),
                        "published", plan.published().name().toLowerCase(Locale.ROOT),
                        "conflicts",
                                plan.conflicts().stream()
                                        .map(MergeCommand::jsonOf)
                                        .toList(),
                        "mended", plan.mended(),
                        "staged", plan.staged(),
                        "left",
                                plan.left().entrySet().stream()
                                        .map(file -> object("file", file.getKey(), "reason", file.getValue()))
                                        .toList()));
        plan.unstaged()
                .forEach(path -> terminal().say(path + " is not staged, since it has edits of yours that are not"));
        if (isJson()) {
            return;
        }
        plan.mended().forEach(terminal()::print);
        plan.conflicts().forEach(terminal()::print);
        plan.left().forEach((path, reason) -> terminal().print(path + ": left unmerged, since " + reason));
        if (!plan.conflicts().isEmpty()) {
            terminal().say("Take a side with --ours ID or --theirs ID, or edit the file and run \"git add\".");
        } else if (plan.left().isEmpty() && plan.isNeeded() && !writing.isDryRun()) {
            // A stash that was named has been dropped already, and dropping again would lose another.
            String next = !merge.isUnderWay()
                    ? "git commit"
                    : source == null ? merge.kind().nextCommand() : "git status";
            terminal().say("All is resolved. Go on with \"" + next + "\".");
        } else if (!plan.isNeeded() && !merge.isUnderWay() && source == null) {
            terminal().say(UNRECORDED);
        }
    }

    private static Map<String, Object> jsonOf(MergeConflict conflict) {
        return object(
                "id", conflict.id(),
                "file", conflict.path(),
                "ref", conflict.document().orElse(null),
                "place", conflict.detail().place(),
                "ours", conflict.detail().ours(),
                "theirs", conflict.detail().theirs());
    }
}
