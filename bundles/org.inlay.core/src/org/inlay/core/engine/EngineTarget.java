package org.inlay.core.engine;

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

/**
 * One version of one game engine: how it stores resources and what it accepts. Registered with the {@code
 * engineTargets} extension point. A target is shared between projects and threads, and never writes a file.
 */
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

    Fit fit(Folder folder);

    /** Creates documents for the engine's files in the draft's folder. */
    Adoption adopt(Draft draft);

    /** Creates the least that the engine needs to start. */
    void start(Draft draft);

    /** Whether the engine loads the type, so that an error in one of its documents stops the build. */
    boolean loads(ResourceType type);

    /** The engine's own demands on each document of a type. */
    List<Rule> rules(ResourceType type);

    /** The problems that span documents. It should work from the index, since it runs at every check. */
    List<Problem> check(Project project);

    /** Whether the build owns the path. Such a file is never indexed or watched. */
    boolean isOutput(String path);

    /**
     * The lines of a new project's {@code .gitignore}, for output whose names cannot be known in advance. If there are
     * none, it names the files of the first build.
     */
    default List<String> outputPatterns() {
        return List.of();
    }

    /** The files that the build writes, by path. The project has no error in any type that the engine loads. */
    Map<String, byte[]> build(Project project);

    /** The project's own files that the engine loads as they are. */
    List<String> inputs(Project project);

    /** How an output file differs, once parsed, from what was expected. A file that cannot be parsed differs. */
    List<Problem> differences(String path, byte[] expected, byte[] actual);

    /** Takes edits to the output files into the draft, three-way where {@code lastBuild} has the file. */
    Intake sync(Draft draft, Map<String, byte[]> lastBuild);

    /**
     * Edits the documents so that this target draws what the project's previous one did, as far as it can.
     *
     * @return lines for the owner of whatever stores engine ids
     */
    List<String> convertFrom(EngineTarget previous, Draft draft);

    /** Warnings for whatever this target draws differently from the one that a project had before. */
    List<Problem> changesFrom(EngineTarget previous, Project project);
}
