package org.inlay.core.exchange;

import java.util.Map;

/** An exporter that takes options, or that reports what it leaves out. Each export makes a new instance. */
public interface ConfigurableExporter extends Exporter {
    /**
     * Called before {@link #write}.
     *
     * @param options those that were given of the ones that the format declares, by name
     * @throws org.inlay.core.problems.Refusal if an option is wrong
     */
    void configure(Map<String, String> options, Report report);

    /** Tells apart the exports of this format that may share a folder. An export deletes the files that an earlier one of the same variant wrote, if it does not write them again. */
    default String variant() {
        return "";
    }
}
