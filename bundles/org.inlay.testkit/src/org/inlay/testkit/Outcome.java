package org.inlay.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.inlay.cli.Terminal;
import org.inlay.cli.internal.RootCommand;

/** The exit status and the output of one run of the command line. */
public record Outcome(int status, String out, String err) {
    /** Runs the command line in this process. */
    public static Outcome of(Path workingFolder, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status =
                new RootCommand(new Terminal(new PrintWriter(out), new PrintWriter(err), workingFolder)).run(arguments);
        assertThat(err.toString()).doesNotContain("failed unexpectedly");
        assertThat(out.toString()).doesNotContain("[rule-failed]");
        return new Outcome(status, out.toString(), err.toString());
    }

    /** Parses standard output, which must be exactly one JSON value. */
    public JsonValue json() {
        return JsonValue.parse(out);
    }
}
