package org.inlay.cli.internal;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.inlay.cli.Terminal;
import org.inlay.core.internal.plugins.Dropins;

/** Runs the command line in the product. */
public final class CommandLineApplication implements IApplication {
    /** The launcher puts this before each of the user's arguments, so that Equinox takes none for its own. */
    private static final String PREFIX = "arg:";

    @Override
    public Object start(IApplicationContext context) {
        Dropins.install();
        String[] arguments = Stream.of((String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS))
                .filter(argument -> argument.startsWith(PREFIX))
                .map(argument -> argument.substring(PREFIX.length()))
                .toArray(String[]::new);
        Terminal terminal = new Terminal(
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                Path.of("").toAbsolutePath());
        return new RootCommand(terminal).run(arguments);
    }

    @Override
    public void stop() {
        // A command ends by itself, or with the process.
    }
}
