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
 * <p>A target overrides the methods of the roles that it has. The default methods behave as a target without that role.
 *
 * <ul>
 *   <li>Writing: {@link #build}, {@link #isOutput}, {@link #loads} and {@link #inputs}. If the engine has requirements,
 *       also {@link #rules}, {@link #check} and {@link #start}.
 *   <li>Reading back: {@link #fit}, {@link #adopt}, {@link #differences} and {@link #sync}.
 *   <li>Previewing: {@code org.inlay.sprites.SpriteEngine}, which the target implements as well.
 * </ul>
 */
@SuppressWarnings("unused") // the parameters of the defaults
public interface EngineTarget {
    /**
     * The result of reading an engine's files into a draft.
     *
     * @param problems any error means that data would be lost, so the draft must not be applied
     * @param origins where in the engine's files each resource came from
     * @param unreadTypes the types whose file could not be read, so that nothing is known of their ids
     */
    record Adoption(List<Problem> problems, Map<Ref, Location> origins, Set<String> unreadTypes) {}

    /**
     * The result of taking the edits in an engine's files into a draft.
     *
     * @param taken a line for each edit that was taken
     * @param left the edits that could not be taken
     * @param deleted the resources that the engine's files no longer have; the draft still has them
     * @param shifts the insertions and deletions by which the engine's editor has shifted ids; the user must be asked
     *     about them
     * @param engineIds if ids were shifted, the id in the engine's files for each id in the draft, each identified by
     *     its old id
     */
    record Intake(
            List<String> taken, List<Problem> left, List<Ref> deleted, List<Problem> shifts, List<IdMove> engineIds) {

        /** Creates a result in which no id was shifted. */
        public Intake(List<String> taken, List<Problem> left) {
            this(taken, left, List.of(), List.of(), List.of());
        }
    }

    /** How well a folder's files fit a target. */
    enum Fit {
        /** The folder has none of this engine's generated files. */
        NONE,
        /** The folder has some of this engine's files, but they are not clearly from this version. */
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

    /** Creates the minimal resources that the engine needs to start. */
    default void start(Draft draft) { // The engine starts with no resources.
    }

    /** Whether the engine loads the type, so that an error in one of its documents stops the build. */
    default boolean loads(ResourceType type) {
        return false;
    }

    /** Whether resources get engine ids. If not, existing ids are kept but not checked. */
    default boolean usesIds() {
        return true;
    }

    /** Returns the extra rules that the engine imposes on each document of a type. */
    default List<Rule> rules(ResourceType type) {
        return List.of();
    }

    /**
     * Returns the problems that span documents. Implementations should use only the index, since every check calls
     * this.
     */
    default List<Problem> check(Project project) {
        return List.of();
    }

    /** Whether the build owns the path. Such a file is never indexed or watched. */
    default boolean isOutput(String path) {
        return false;
    }

    /**
     * Returns the lines of a new project's {@code .gitignore}, for output whose names cannot be known in advance. If
     * the list is empty, {@code .gitignore} names the files of the first build.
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

    /**
     * Returns how an output file differs, once parsed, from the expected content. A file that cannot be parsed counts
     * as different.
     */
    default List<Problem> differences(String path, byte[] expected, byte[] actual) {
        return Arrays.equals(expected, actual)
                ? List.of()
                : List.of(Problem.warning(
                        Location.startOf(path), EngineBuild.FOREIGN_EDIT, "another program has changed this file"));
    }

    /** Takes edits to the output files into the draft. The merge is three-way for the files in {@code lastBuild}. */
    default Intake sync(Draft draft, Map<String, byte[]> lastBuild) {
        throw Refusal.of("the files of " + draft.project().settings().engine().id() + " cannot be read back");
    }

    /**
     * Edits the documents so that this target draws what the previous target drew, as far as possible.
     *
     * @return notes for whoever stores engine ids outside the project
     */
    default List<String> convertFrom(EngineTarget previous, Draft draft) {
        return List.of();
    }

    /** Returns warnings for whatever this target draws differently from the previous target. */
    default List<Problem> changesFrom(EngineTarget previous, Project project) {
        return List.of();
    }
}
