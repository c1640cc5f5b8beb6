package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.core.Project;
import org.inlay.core.engine.Engine;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay check}. */
@CommandLine.Command(
        description = "Reports all that the engine would refuse, or load although wrong.",
        footer = "%nIt also takes --format sarif. Example: inlay check Data --strict")
public final class CheckCommand extends Command {
    @Parameters(paramLabel = "DIR", description = "A project, or an engine folder that is not adopted yet.")
    private Path directory;

    @Mixin
    private ProblemPrinter printer;

    @Option(
            names = "--engine",
            paramLabel = "E",
            description = "The engine of a folder that is not adopted, if not the detected one.")
    private String engine;

    @Override
    protected boolean printsSarif() {
        return true;
    }

    @Override
    protected int run() {
        Folder folder = new Folder(resolve(directory));
        List<Problem> problems = inTurn(folder, () -> problems(folder));
        return printer.print(terminal(), format(), folder.root(), problems, json(problems));
    }

    private List<Problem> problems(Folder folder) {
        if (ProjectInit.canAdopt(folder)) {
            return ProjectInit.checkUnadopted(folder, engine == null ? Engine.detect(folder) : Engine.get(engine));
        }
        Project project = Project.open(folder.root());
        if (engine != null) {
            throw Refusal.badInput(
                    "a project is checked for its own engine; to try another, run \"inlay build --engine " + engine
                            + " --dry-run\"");
        }
        List<Problem> problems = EngineBuild.check(project);
        project.saveCache();
        return problems;
    }
}
