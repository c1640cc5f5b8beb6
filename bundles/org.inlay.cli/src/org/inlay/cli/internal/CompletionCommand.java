package org.inlay.cli.internal;

import org.inlay.cli.Command;
import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code inlay completion}. */
@CommandLine.Command(
        description = "Prints a script that completes the commands, options and formats in bash and zsh.",
        footer = "%nExample: source <(inlay completion)")
public final class CompletionCommand extends Command {
    @Override
    protected int run() {
        String script = AutoComplete.bash("inlay", new RootCommand(terminal()).withAllCommands());
        if (isJson()) {
            terminal().printJson(object("script", script));
        } else {
            terminal().out().print(script);
        }
        return DONE;
    }
}
