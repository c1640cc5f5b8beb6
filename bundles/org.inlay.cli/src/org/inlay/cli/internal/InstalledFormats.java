package org.inlay.cli.internal;

import java.util.Map;
import java.util.function.Supplier;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Picks an importer, exporter or linter by the name of its format. */
final class InstalledFormats {
    private InstalledFormats() {}

    static <T> T choose(Map<String, Supplier<T>> installed, String format, String verb) {
        return find(installed, format, verb).get();
    }

    static <T> T find(Map<String, T> installed, String format, String verb) {
        if (!installed.containsKey(format)) {
            throw Refusal.badInput("nothing that is installed can " + verb + " " + Wording.quote(format)
                    + (installed.isEmpty() ? "" : "; the formats are " + String.join(", ", installed.keySet())));
        }
        return installed.get(format);
    }
}
