package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Draft;
import org.inlay.core.exchange.Importer;
import org.inlay.core.internal.Plugins;
import org.inlay.core.problems.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code inlay import}. */
@CommandLine.Command(
        description = "Makes resources from another tool's files.",
        footer = "%nExample: inlay import sheet bat.png Data --cell 32x32",
        modelTransformer = ImportCommand.FormatOptions.class)
public final class ImportCommand extends Command {
    @Parameters(
            index = "0",
            paramLabel = "FORMAT",
            completionCandidates = Formats.Imports.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private String importer;

    @Parameters(index = "1", paramLabel = "SOURCE", description = "A file or a folder.")
    private Path source;

    @Parameters(index = "2", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Option(names = "--name", paramLabel = "NAME", description = "What to call the result, if not after the source.")
    private String name;

    @Spec
    private CommandSpec spec;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Importer reader = Formats.choose(Importer.installed(), importer, "import");
        return writing.inTurn(resolve(directory), project -> {
            Draft draft = project.draft();
            Plugins.run(reader, () -> reader.read(resolve(source), Optional.ofNullable(name), options(), draft));
            writing.finish(this, project, draft.changes("Import " + source), List.of(), Map.of());
            return DONE;
        });
    }

    private Map<String, String> options() {
        Map<String, String> given = new LinkedHashMap<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            String key = option.longestName().substring("--".length());
            if (Importer.options(importer).containsKey(key)) {
                given.put(key, option.getValue().toString());
            } else if (option.paramLabel().equals(FormatOptions.LABEL)) {
                throw Refusal.badInput("the format " + importer + " has no option " + option.longestName());
            }
        }
        return given;
    }

    /** Adds the options that the installed formats declare. */
    static final class FormatOptions implements IModelTransformer {
        private static final String LABEL = "VALUE";

        @Override
        public CommandSpec transform(CommandSpec command) {
            Map<String, List<String>> descriptions = new LinkedHashMap<>();
            for (String format : Importer.installed().keySet()) {
                Importer.options(format)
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
    }
}
