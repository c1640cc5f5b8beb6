package org.inlay.core.exchange;

import java.util.Map;

/** An exporter that takes options, or that reports what it leaves out. Each export makes a new instance. */
public interface ConfigurableExporter extends Exporter {
    /**
     * Called before {@link #write}.
     *
     * @param options the declared options of the format that the user gave, by name
     * @throws org.inlay.core.problems.Refusal if an option is wrong
     */
    void configure(Map<String, String> options, Report report);

    /**
     * Distinguishes the exports of this format that may share a folder. An export deletes the files that an earlier
     * export of the same variant wrote, unless it writes them again.
     */
    default String variant() {
        return "";
    }
}
