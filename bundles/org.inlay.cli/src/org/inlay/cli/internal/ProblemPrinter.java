package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.cli.Terminal;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import picocli.CommandLine.Option;

/** The {@code --strict} option, and the printing of problems that {@code check} and {@code lint} share. */
final class ProblemPrinter {
    @Option(names = "--strict", description = "Fails on warnings too.")
    private boolean strict;

    /** Prints the problems, and returns the exit status. */
    int print(Terminal terminal, Command.Format format, Path root, List<Problem> problems, Object json) {
        switch (format) {
            case TEXT -> problems.forEach(terminal::print);
            case JSON -> terminal.printJson(json);
            case SARIF -> terminal.printJson(SarifLog.log(root, problems));
        }
        long errors = problems.stream().filter(Problem::isError).count();
        if (format == Command.Format.TEXT) {
            terminal.out().flush();
            terminal.say(Wording.count(errors, "error") + ", " + Wording.count(problems.size() - errors, "warning"));
        }
        return errors > 0 || strict && !problems.isEmpty() ? Command.REFUSED : Command.DONE;
    }
}
