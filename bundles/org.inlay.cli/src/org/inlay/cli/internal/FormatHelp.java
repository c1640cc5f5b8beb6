package org.inlay.cli.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.problems.Refusal;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The help of {@code import}, {@code export} and {@code lint}. Such a command parses the options of all its formats, so
 * that they may stand anywhere among the arguments. Its help shows only those of the format that is named.
 */
final class FormatHelp {
    private final CommandSpec command;
    private final FormatOptions options;
    private final Map<String, IConfigurationElement> formats;

    FormatHelp(CommandSpec command, FormatOptions options) {
        this.command = command;
        this.options = options;
        formats = options.formats();
    }

    /**
     * Rewrites the parsed command so that it describes the format that was named, or else lists the formats.
     *
     * @throws Refusal if the format is not installed
     */
    void narrow() {
        String format = command.positionalParameters().get(0).getValue();
        List.copyOf(command.options()).stream()
                .filter(FormatOptions::belongsToAFormat)
                .forEach(command::remove);
        if (format == null) {
            listFormats();
        } else {
            describe(format, InstalledFormats.find(formats, format, command.name()));
        }
    }

    private void listFormats() {
        Map<String, String> rows = new LinkedHashMap<>();
        formats.forEach((format, element) -> rows.put(
                format, Extensions.optional(element, "description").orElse("").replace("%", "%%")));
        String table = new Help(command, Help.defaultColorScheme(Help.Ansi.OFF))
                .createTextTable(rows)
                .toString();
        command.usageMessage()
                .footerHeading("%nFormats:%n" + escape(table) + "%nFor a format's own options, see "
                        + command.qualifiedName() + " FORMAT --help.%n");
    }

    private void describe(String format, IConfigurationElement element) {
        Map<String, String> declared = options.declared(format);
        declared.forEach(
                (name, description) -> FormatOptions.add(command, name, labelOf(element, name), escape(description)));
        if ("false".equals(element.getAttribute("takesName"))) {
            command.remove(command.findOption("--name"));
        }
        OptionSpec force = command.findOption("--force");
        if (options instanceof FormatOptions.Imports && !declared.containsKey("force")) {
            command.remove(force);
        }
        command.remove(command.positionalParameters().get(0));
        String invocation = command.qualifiedName() + " " + escape(format);
        command.usageMessage()
                .customSynopsis(command.positionalParameters().stream()
                        .map(PositionalParamSpec::paramLabel)
                        .collect(Collectors.joining(" ", invocation + " ", " [OPTIONS]")))
                .footer(Extensions.optional(element, "example")
                        .map(example -> "%nExample: " + invocation + " " + escape(example))
                        .stream()
                        .toArray(String[]::new));
        Extensions.optional(element, "description")
                .map(FormatHelp::escape)
                .ifPresent(command.usageMessage()::description);
    }

    private static String labelOf(IConfigurationElement format, String name) {
        return Stream.of(format.getChildren("option"))
                .filter(option -> name.equals(option.getAttribute("name")))
                .findFirst()
                .flatMap(option -> Extensions.optional(option, "label"))
                .orElse(FormatOptions.LABEL);
    }

    /** Picocli takes each text for a format string with variables. */
    private static String escape(String text) {
        return text.replace("%", "%%").replace("${", "$${");
    }
}
