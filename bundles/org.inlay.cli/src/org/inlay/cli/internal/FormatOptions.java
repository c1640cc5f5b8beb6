package org.inlay.cli.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Linter;
import org.inlay.core.problems.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options that the installed formats of {@code import}, {@code export} or {@code lint} declare. */
abstract class FormatOptions implements CommandLine.IModelTransformer {
    private static final String LABEL = "VALUE";

    /** The options of the importers. */
    static final class Imports extends FormatOptions {
        Imports() {
            super(Importer.installed().keySet(), Importer::options);
        }
    }

    /** The options of the exporters. */
    static final class Exports extends FormatOptions {
        Exports() {
            super(Exporter.installed().keySet(), Exporter::options);
        }
    }

    /** The options of the linters. */
    static final class Lints extends FormatOptions {
        Lints() {
            super(Linter.installed().keySet(), Linter::options);
        }
    }

    private final Set<String> formats;
    private final Function<String, Map<String, String>> declared;

    private FormatOptions(Set<String> formats, Function<String, Map<String, String>> declared) {
        this.formats = formats;
        this.declared = declared;
    }

    @Override
    public final CommandSpec transform(CommandSpec command) {
        Map<String, List<String>> descriptions = new LinkedHashMap<>();
        for (String format : formats) {
            declared.apply(format)
                    .forEach((option, text) -> descriptions
                            .computeIfAbsent("--" + option, key -> new ArrayList<>())
                            .add(format + ": " + text.replace("%", "%%")));
        }
        descriptions.forEach((option, lines) -> {
            if (command.findOption(option) == null) {
                command.addOption(OptionSpec.builder(option)
                        .type(String.class)
                        .paramLabel(LABEL)
                        .description(lines.toArray(String[]::new))
                        .build());
            }
        });
        return command;
    }

    /** @throws Refusal if an option of another format was given */
    final Map<String, String> given(CommandSpec command, String format) {
        Map<String, String> given = new LinkedHashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            String key = option.longestName().substring("--".length());
            if (declared.apply(format).containsKey(key)) {
                given.put(key, option.getValue().toString());
            } else if (option.paramLabel().equals(LABEL)) {
                throw Refusal.badInput("the format " + format + " has no option " + option.longestName());
            }
        }
        return given;
    }
}
