package org.inlay.cli.internal;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.core.runtime.IConfigurationElement;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.problems.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The options that the installed formats of {@code import}, {@code export} or {@code lint} declare. It iterates over
 * the formats' names, for completion.
 */
abstract class FormatOptions implements CommandLine.IModelTransformer, Iterable<String> {
    /** The label of every format's option while the arguments are parsed, and in the help if it declares none. */
    static final String LABEL = "VALUE";

    /** The options of the importers. */
    static final class Imports extends FormatOptions {
        Imports() {
            super("importers");
        }
    }

    /** The options of the exporters. */
    static final class Exports extends FormatOptions {
        Exports() {
            super("exporters");
        }
    }

    /** The options of the linters. */
    static final class Lints extends FormatOptions {
        Lints() {
            super("linters");
        }
    }

    private final String point;

    private FormatOptions(String point) {
        this.point = point;
    }

    /** The installed formats, in the order of their names. */
    final Map<String, IConfigurationElement> formats() {
        return new TreeMap<>(Extensions.byName(point, "format"));
    }

    /** The options of one format, each with its description. */
    final Map<String, String> declared(String format) {
        return Extensions.options(point, format);
    }

    @Override
    public final Iterator<String> iterator() {
        return formats().keySet().iterator();
    }

    @Override
    public final CommandSpec transform(CommandSpec command) {
        forEach(format -> declared(format).keySet().forEach(name -> add(command, name, LABEL, "")));
        return command;
    }

    /** Adds a format's option, unless the command has one of that name. */
    static void add(CommandSpec command, String name, String label, String description) {
        if (command.findOption("--" + name) == null) {
            command.addOption(OptionSpec.builder("--" + name)
                    .type(String.class)
                    .paramLabel(label)
                    .description(description)
                    .build());
        }
    }

    static boolean belongsToAFormat(OptionSpec option) {
        return option.paramLabel().equals(LABEL);
    }

    /** @throws Refusal if an option of another format was given */
    final Map<String, String> given(CommandSpec command, String format) {
        Map<String, String> given = new LinkedHashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            String key = option.longestName().substring("--".length());
            if (declared(format).containsKey(key)) {
                given.put(key, option.getValue().toString());
            } else if (belongsToAFormat(option)) {
                throw Refusal.badInput("the format " + format + " has no option " + option.longestName());
            }
        }
        return given;
    }
}
