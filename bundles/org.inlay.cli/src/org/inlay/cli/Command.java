package org.inlay.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.inlay.cli.internal.RootCommand;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The base of every command. A subclass carries picocli's annotations, and is registered with the {@code commands}
 * extension point. It fails by throwing a {@link Refusal}, which is printed and becomes the exit status.
 */
public abstract class Command implements Callable<Integer> {
    public static final int DONE = 0;
    /** Problems were found, or the change was refused. */
    public static final int REFUSED = 1;
    /** The usage was wrong, or the input could not be read. */
    public static final int BAD_INPUT = 2;

    /** The forms of output. */
    public enum Format {
        TEXT,
        JSON,
        SARIF
    }

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--format",
            paramLabel = "text|json",
            description = "With json, prints one JSON value and nothing else.")
    private Format format = Format.TEXT;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    private boolean help;

    /** Does the work, and returns the exit status. */
    protected abstract int run();

    @Override
    public final Integer call() {
        try {
            if (format == Format.SARIF && !printsSarif()) {
                throw Refusal.badInput(spec.name() + " prints text or json; only check and lint print sarif");
            }
            return PluginGuard.call(this, this::run);
        } catch (Refusal refusal) {
            return report(refusal);
        }
    }

    protected boolean printsSarif() {
        return false;
    }

    protected final Terminal terminal() {
        return ((RootCommand) spec.root().userObject()).terminal();
    }

    protected final Format format() {
        return format;
    }

    protected final boolean isJson() {
        return format == Format.JSON;
    }

    /** A path from the command line, made absolute. */
    protected final Path resolve(Path path) {
        return terminal().workingFolder().resolve(path.toString()).normalize();
    }

    /** Prints a refusal, and returns its exit status. */
    protected final int report(Refusal refusal) {
        refusal.problems().forEach(terminal()::say);
        terminal().say("inlay: " + refusal.getMessage());
        if (isJson()) {
            terminal().printJson(object("error", refusal.getMessage(), "problems", json(refusal.problems())));
        }
        return refusal.isBadInput() ? BAD_INPUT : REFUSED;
    }

    /**
     * Runs work under a project folder's lock, so that no other Inlay changes the folder meanwhile. A folder that is
     * not a project is not locked.
     */
    public static <T> T inTurn(Folder folder, Supplier<T> work) {
        return folder.exists(Settings.FILE) ? folder.inTurn(work) : work.get();
    }

    /** Returns a JSON object, in the given order, from alternating keys and values. */
    public static Map<String, Object> object(Object... keysAndValues) {
        return JsonText.object(keysAndValues);
    }

    protected static List<Map<String, Object>> json(List<Problem> problems) {
        return problems.stream()
                .map(problem -> object(
                        "file", problem.location().file(),
                        "line", problem.location().line(),
                        "column", problem.location().column(),
                        "severity", problem.severity(),
                        "rule", problem.rule(),
                        "message", problem.message()))
                .toList();
    }

    /**
     * Parses a reference from the command line, and returns the reference by name to the resource that it leads to.
     *
     * @param types the accepted types; any type if none is given
     * @throws Refusal if the reference does not resolve, or is of another type
     */
    protected static Ref parseRef(Project project, String text, String... types) {
        Ref ref = Ref.parse(text)
                .orElseThrow(() ->
                        Refusal.badInput(Wording.quote(text) + " is no reference; write type/name or type#id, such as "
                                + (types.length == 0 ? "tile" : types[0]) + "/grass"));
        if (types.length > 0 && !List.of(types).contains(ref.type())) {
            throw Refusal.badInput(ref + " is not a " + String.join(" or ", types));
        }
        // A part may also be named with its document's type, as in map/inn@entrance.
        return Ref.to(project.get(project.types().all().stream()
                .filter(type -> types.length == 0
                        && type.isPart()
                        && type.documentType().equals(ref.type()))
                .map(type -> new Ref(type.name(), ref.name()))
                .filter(part -> project.index().find(ref).isEmpty()
                        && project.index().find(part).isPresent())
                .findFirst()
                .orElse(ref)));
    }
}
