package org.inlay.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.problems.Wording;

/** Where a run of the command line prints, and the folder against which it reads relative paths. */
public record Terminal(PrintWriter out, PrintWriter err, Path workingFolder) {
    /** Prints a result. Users' text in it cannot start a new line or drive the terminal. */
    public void print(Object line) {
        out.println(Wording.escapeControls(line.toString()));
    }

    /** Prints progress or an error. */
    public void say(Object line) {
        err.println(Wording.escapeControls(line.toString()));
    }

    /** Prints maps, collections, numbers, booleans and null as JSON, and anything else as its text. */
    public void printJson(Object value) {
        out.println(JsonText.of(value));
    }
}
