package org.inlay.core.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.problems.Problem;

/** Checks another tool's files, with no project. {@code inlay lint FORMAT} finds it by its registered format. */
public interface Linter {
    /**
     * @param source a file or a folder, to which the problems' paths are relative
     * @param options the declared options of the format that the user gave, by name
     * @throws org.inlay.core.problems.Refusal if the source cannot be read or an option is wrong
     */
    List<Problem> check(Path source, Map<String, String> options);

    /** The linters that are installed, by format. */
    static Map<String, Supplier<Linter>> installed() {
        return Extensions.byFormat("linters", Linter.class);
    }

    /** The options that a format declares, each with its description. */
    static Map<String, String> options(String format) {
        return Extensions.options("linters", format);
    }
}
