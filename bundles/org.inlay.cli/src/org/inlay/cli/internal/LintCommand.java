package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.core.exchange.Linter;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Problem;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code inlay lint}. */
@CommandLine.Command(
        description = "Reports the problems of another tool's files, with no project.",
        footer = "%nIt also takes --format sarif. Example: inlay lint crossfire arch",
        modelTransformer = FormatOptions.Lints.class)
public final class LintCommand extends Command {
    @Parameters(
            index = "0",
            paramLabel = "FORMAT",
            completionCandidates = FormatOptions.Lints.class,
            description = "One of the formats below.")
    private String linter;

    @Parameters(index = "1", paramLabel = "SOURCE", description = "A file or a folder.")
    private Path source;

    @Spec
    private CommandSpec spec;

    @Mixin
    private ProblemPrinter printer;

    @Override
    protected boolean printsSarif() {
        return true;
    }

    @Override
    protected int run() {
        Linter checker = InstalledFormats.choose(Linter.installed(), linter, "lint");
        Map<String, String> options = new FormatOptions.Lints().given(spec, linter);
        List<Problem> problems = PluginGuard.call(checker, () -> checker.check(resolve(source), options)).stream()
                .sorted(Problem.ORDER)
                .toList();
        return printer.print(terminal(), format(), resolve(source), problems, json(problems));
    }
}
