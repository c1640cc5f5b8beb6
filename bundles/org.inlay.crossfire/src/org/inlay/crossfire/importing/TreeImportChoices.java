package org.inlay.crossfire.importing;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.sets.MaskReading;
import org.inlay.sprites.imports.ImportConflicts;

/**
 * The user's choices for a Crossfire import.
 *
 * @param source the tree's folder or zip file
 * @param folder the subfolder that new documents go into
 * @param license the licence of faces without a sidecar
 * @param readings by the stem of a set; other sets are read as in the last import, or else as proposed
 * @param grounds the names of the tiles that get wedges, or of animations to make such tiles from
 * @param conflictOptions the options that settle {@link ImportConflicts}
 */
public record TreeImportChoices(
        Path source,
        String folder,
        String license,
        Map<String, MaskReading> readings,
        List<String> grounds,
        Map<String, String> conflictOptions) {
    /** Parses the command line's options. */
    static TreeImportChoices of(Path source, Optional<String> name, Map<String, String> options) {
        name.flatMap(Names::objection).ifPresent(objection -> {
            throw Refusal.badInput(objection);
        });
        Map<String, MaskReading> readings = new LinkedHashMap<>();
        for (String pair : splitList(options.getOrDefault("readings", ""))) {
            readings.put(
                    pair.substring(0, Math.max(0, pair.indexOf('='))),
                    MaskReading.parse(pair.substring(pair.indexOf('=') + 1))
                            .filter(reading -> pair.indexOf('=') > 0)
                            .orElseThrow(() -> Refusal.badInput(Wording.quote(pair)
                                    + " is no reading; write SET=READING, with one of "
                                    + Wording.shortList(List.of(MaskReading.values()), MaskReading.values().length))));
        }
        return new TreeImportChoices(
                source,
                name.orElse(folderFor(source)),
                options.getOrDefault("license", CrossfireOrigin.DEFAULT_LICENSE),
                readings,
                splitList(options.getOrDefault("ground", "")),
                options);
    }

    public static String folderFor(Path source) {
        return Names.from(Names.stem(String.valueOf(source.getFileName()))).orElse("crossfire");
    }

    /** Splits a comma-separated list, and drops blank and repeated items. */
    public static List<String> splitList(String list) {
        return Stream.of(list.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .distinct()
                .toList();
    }
}
