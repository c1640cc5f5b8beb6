package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.types.FieldTypes;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.refactoring.types.TypeRefactorings;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay change-type}. */
@CommandLine.Command(
        description = "Changes a field, a literal or a class of the project's own types. All documents follow.",
        footer = "%nExample: inlay change-type Data Item.price --rename cost")
public final class ChangeTypeCommand extends Command {
    /** The options of which exactly one is given. */
    private static final class Change {
        @Option(names = "--rename", paramLabel = "NAME", description = "Gives it another name.")
        private String name;

        @Option(names = "--remove", description = "Removes it, with its values.")
        private boolean remove;

        @Option(
                names = "--replace",
                paramLabel = "LITERAL",
                description = "Removes a literal, and uses this one in its place.")
        private String literal;

        @Option(
                names = "--to",
                paramLabel = "TYPE",
                description =
                        "Gives a field another type: text, integer, long, float, number, boolean, resource, a resource type, or a class or an enumeration of the project.")
        private String type;

        @Option(names = "--list", description = "Turns a field into a list.")
        private boolean list;

        @Option(names = "--single", description = "Turns a list into a field with one value.")
        private boolean single;
    }

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "ELEMENT", description = "Such as Item, Item.price or Rarity.rare.")
    private String element;

    @ArgGroup(multiplicity = "1")
    private Change change;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            writing.finish(this, project, changes(project, TypeElement.parse(element)), List.of(), Map.of());
            return DONE;
        });
    }

    private ChangeSet changes(Project project, TypeElement subject) {
        if (change.name != null) {
            return TypeRefactorings.rename(project, subject, change.name);
        }
        if (change.literal != null) {
            return TypeRefactorings.replaceLiteral(project, subject, change.literal);
        }
        if (change.type != null) {
            return TypeRefactorings.changeType(project, subject, FieldTypes.named(project.types(), change.type));
        }
        if (change.list || change.single) {
            return TypeRefactorings.setMany(project, subject, change.list);
        }
        if (change.remove) {
            return TypeRefactorings.remove(project, subject);
        }
        throw Refusal.badInput("say what to change; see inlay change-type --help");
    }
}
