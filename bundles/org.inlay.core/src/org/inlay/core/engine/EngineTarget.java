package org.inlay.core.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.core.Draft;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Rule;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * One version of one game engine: how it stores resources and what it accepts. Registered with the {@code
 * engineTargets} extension point. A target is shared between projects and threads, and never writes a file.
 *
 * <p>A target overrides the methods of the roles that it has. Each default stands for a target without that role.
 *
 * <ul>
 *   <li>Writing: {@link #build}, {@link #isOutput}, {@link #loads} and {@link #inputs}. If the engine makes demands, also {@link #rules}, {@link #check} and {@link #start}.
 *   <li>Reading back: {@link #fit}, {@link #adopt}, {@link #differences} and {@link #sync}.
 *   <li>Previewing: {@code org.inlay.sprites.SpriteEngine}, which it implements besides.
 * </ul>
 */
@SuppressWarnings("unused") // the parameters of the defaults
public interface EngineTarget {
    /**
     * What came of reading an engine's files into a draft.
     *
     * @param problems errors mean that something could not be held, so the draft must not be applied
     * @param origins where in the engine's files each resource came from
     * @param unreadTypes the types whose file could not be read, so that nothing is known of their ids
     */
    record Adoption(List<Problem> problems, Map<Ref, Location> origins, Set<String> unreadTypes) {}

    /**
     * What came of taking the engine's edits into a draft.
     *
     * @param taken a line for each edit that was taken
     * @param left the edits that could not be
     * @param deleted what the engine's files no longer have; the draft still has it
     * @param shifts what the engine's editor has inserted or deleted, which the user must be asked about
     * @param engineIds where it has, the id in the engine's files for each of the draft's, as {@link
     *     org.inlay.core.refactoring.Renumbering#following} takes them
     */
    record Intake(
            List<String> taken, List<Problem> left, List<Ref> deleted, List<Problem> shifts, List<IdMove> engineIds) {

        /** Where every id means the same on both sides. */
        public Intake(List<String> taken, List<Problem> left) {
            this(taken, left, List.of(), List.of(), List.of());
        }
    }

    /** How well a folder's files fit a target. */
    enum Fit {
        /** It has none of this engine's generated files. */
        NONE,
        /** It has some, but not clearly this version's. */
        POSSIBLE,
        CERTAIN
    }

    default Fit fit(Folder folder) {
        return Fit.NONE;
    }

    /** Creates documents for the engine's files in the draft's folder. */
    default Adoption adopt(Draft draft) {
        throw Refusal.of("the files of " + draft.project().settings().engine().id() + " cannot be read back");
    }

    /** Creates the least that the engine needs to start. */
    default void start(Draft draft) { // The engine starts with no resources.
    }

    /** Whether the engine loads the type, so that an error in one of its documents stops the build. */
    default boolean loads(ResourceType type) {
        return false;
    }

    /** Whether resources get engine ids. If not, the ids that they have are kept, and are not checked. */
    default boolean usesIds() {
        return true;
    }

    /** The engine's own demands on each document of a type. */
    default List<Rule> rules(ResourceType type) {
        return List.of();
    }

    /** The problems that span documents. It should work from the index, since it runs at every check. */
    default List<Problem> check(Project project) {
        return List.of();
    }

    /** Whether the build owns the path. Such a file is never indexed or watched. */
    default boolean isOutput(String path) {
        return false;
    }

    /**
     * The lines of a new project's {@code .gitignore}, for output whose names cannot be known in advance. If there are
     * none, it names the files of the first build.
     */
    default List<String> outputPatterns() {
        return List.of();
    }

    /** The files that the build writes, by path. The project has no error in any type that the engine loads. */
    default Map<String, byte[]> build(Project project) {
        return Map.of();
    }

    /** The project's own files that the engine loads as they are. */
    default List<String> inputs(Project project) {
        return List.of();
    }

    /** How an output file differs, once parsed, from what was expected. A file that cannot be parsed differs. */
    default List<Problem> differences(String path, byte[] expected, byte[] actual) {
        return Arrays.equals(expected, actual)
                ? List.of()
                : List.of(Problem.warning(
                        Location.startOf(path), EngineBuild.FOREIGN_EDIT, "another program has changed this file"));
    }

    /** Takes edits to the output files into the draft, three-way where {@code lastBuild} has the file. */
    default Intake sync(Draft draft, Map<String, byte[]> lastBuild) {
        throw Refusal.of("the files of " + draft.project().settings().engine().id() + " cannot be read back");
    }

    /**
     * Edits the documents so that this target draws what the project's previous one did, as far as it can.
     *
     * @return lines for the owner of whatever stores engine ids
     */
    default List<String> convertFrom(EngineTarget previous, Draft draft) {
        return List.of();
    }

    /** Warnings for whatever this target draws differently from the one that a project had before. */
    default List<Problem> changesFrom(EngineTarget previous, Project project) {
        return List.of();
    }
}
