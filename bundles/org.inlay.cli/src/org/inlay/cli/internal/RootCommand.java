package org.inlay.cli.internal;

import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.inlay.cli.Command;
import org.inlay.cli.Terminal;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The top of the command line: finds the contributed command that the arguments name, and runs it. */
@CommandLine.Command(
        name = "inlay",
        mixinStandardHelpOptions = true,
        customSynopsis = {
            "inlay [DIR]                  opens the IDE",
            "       inlay COMMAND [ARGUMENTS]    see inlay COMMAND --help"
        },
        description = "%nEdits, checks and builds the 2D resources of a game.%n",
        footer = {
            "",
            "A REF is type/name (tile/grass, sprite/bat@6) or type#id (tile#3).",
            "Exit status: 0 done, 1 problems found or the change refused,",
            "2 wrong usage or unreadable input."
        })
public final class RootCommand {
    private final Terminal terminal;

    public RootCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    public Terminal terminal() {
        return terminal;
    }

    /** The version of the product, without its build qualifier. */
    static String version() {
        Version version = FrameworkUtil.getBundle(RootCommand.class).getVersion();
        return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
    }

    /** Runs the command that the arguments name, and returns the exit status. */
    public int run(String... arguments) {
        try {
            return dispatch(arguments);
        } catch (Refusal refusal) {
            terminal.say("inlay: " + refusal.getMessage());
            return Command.BAD_INPUT;
        } catch (OutOfMemoryError e) {
            terminal.say("inlay: out of memory; allow more with INLAY_JAVA_OPTS=-Xmx4g");
            return Command.BAD_INPUT;
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private int dispatch(String... arguments) {
        Map<String, IConfigurationElement> commands = commands();
        String first = arguments.length == 0 || arguments[0].equals("help") ? "--help" : arguments[0];
        if (!first.startsWith("-") && !commands.containsKey(first)) {
            String hint = Wording.didYouMean(first, commands.keySet());
            throw Refusal.badInput("there is no command or folder " + Wording.quote(first)
                    + (hint.isEmpty() ? "; see inlay --help" : hint));
        }
        // Only the command that runs is loaded, which avoids starting the other bundles.
        CommandLine line = first.equals("--version")
                ? root()
                : first.startsWith("-") ? withAllCommands() : root().addSubcommand(first, load(commands.get(first)));
        return line.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setExecutionStrategy(this::execute)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, given) -> wrongUsage(failure))
                .setExecutionExceptionHandler((failure, failed, parsed) -> {
                    terminal.say("inlay: " + failed.getCommandName() + " failed unexpectedly: " + failure
                            + Stream.of(failure.getStackTrace())
                                    .findFirst()
                                    .map(frame -> " (at " + frame + ")")
                                    .orElse(""));
                    return Command.BAD_INPUT;
                })
                .execute(first.equals("--help") ? helpFor(arguments) : arguments);
    }

    private int execute(CommandLine.ParseResult parsed) {
        CommandLine.ParseResult chosen = parsed.subcommand();
        if (chosen != null
                && chosen.isUsageHelpRequested()
                && chosen.commandSpec().modelTransformer() instanceof FormatOptions options) {
            try {
                new FormatHelp(chosen.commandSpec(), options).narrow();
            } catch (Refusal unknownFormat) {
                terminal.say("inlay: " + unknownFormat.getMessage());
                return Command.BAD_INPUT;
            }
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** Returns the root command, with every command that can be loaded as a subcommand. */
    CommandLine withAllCommands() {
        CommandLine line = root();
        commands().forEach((name, element) -> {
            try {
                line.addSubcommand(name, load(element));
            } catch (Refusal broken) {
                terminal.say("inlay: " + broken.getMessage());
            }
        });
        return line;
    }

    private CommandLine root() {
        CommandLine line = new CommandLine(this);
        line.getCommandSpec().version("Inlay " + version());
        return line;
    }

    private static CommandLine load(IConfigurationElement element) {
        Command command = Extensions.create(element, "class", Command.class);
        return PluginGuard.call(command, () -> new CommandLine(command));
    }

    private static Map<String, IConfigurationElement> commands() {
        return Extensions.byName("commands", "name");
    }

    /** {@code help import tiled} and {@code --help import tiled} mean {@code import tiled --help}. */
    private static String[] helpFor(String... arguments) {
        return Stream.concat(Stream.of(arguments).skip(1).limit(2), Stream.of("--help"))
                .toArray(String[]::new);
    }

    private int wrongUsage(ParameterException failure) {
        CommandSpec command = failure.getCommandLine().getCommandSpec();
        terminal.say("inlay: " + failure.getMessage() + "; see " + command.qualifiedName() + " --help");
        return Command.BAD_INPUT;
    }
}
