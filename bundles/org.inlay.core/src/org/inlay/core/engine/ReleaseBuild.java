package org.inlay.core.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.inlay.core.Project;
import org.inlay.core.internal.ids.BuiltIds;
import org.inlay.core.output.OutputFolder;
import org.inlay.core.output.PendingOutput;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A build into a folder that holds only what the engine loads.
 *
 * @param problems the project's problems; none is an error in anything that the engine loads
 * @param notes after a conversion, notes for whoever stores engine ids outside the project
 */
public record ReleaseBuild(PendingOutput output, List<Problem> problems, List<String> notes) {
    /**
     * @param project should be opened {@link Project#openWithoutCache without its cache}
     * @throws Refusal if the folder holds files that are not part of the build, since Inlay will not delete them and
     *     the engine might load them
     */
    public static ReleaseBuild of(Project project, Engine engine, Path out) {
        if (out.startsWith(project.folder().root()) || project.folder().root().startsWith(out)) {
            throw Refusal.badInput("the output folder must lie outside the project, and the project outside it");
        }
        Optional<EngineConversion> conversion = Optional.of(engine)
                .filter(other -> !other.equals(project.settings().engine()))
                .map(other -> EngineConversion.of(project, other));
        Project source =
                conversion.map(EngineConversion::changes).map(project::after).orElse(project);
        List<Problem> problems = EngineBuild.requireNoErrors(source, project.target());
        Map<String, byte[]> files = new TreeMap<>(EngineBuild.filesOf(source));
        for (String path : engine.target().inputs(source)) {
            files.put(path, source.folder().read(path).orElseThrow(() -> Refusal.badInput(path + " has gone")));
        }
        if (files.isEmpty()) {
            throw Refusal.of("--out copies an engine's files, and the engine " + Wording.quote(engine.id())
                    + " has none; name another with --engine, or leave out --out to write the project's outputs");
        }
        PendingOutput output = new OutputFolder(out, project).prepare("build", files);
        List<String> others = output.folder().after(output.changes()).list().keySet().stream()
                .filter(path -> !files.containsKey(path) && !path.startsWith("."))
                .toList();
        if (!others.isEmpty()) {
            throw Refusal.of(out + " holds files that are not part of this build (" + Wording.shortList(others, 3)
                    + "); remove them or choose another folder");
        }
        return new ReleaseBuild(
                output, problems, conversion.map(EngineConversion::notes).orElse(List.of()));
    }

    /** Records the project's ids as built, unless its folder is read-only. */
    public static void recordIds(Project project) {
        try {
            BuiltIds.remember(project.folder()).apply(project.folder());
        } catch (Refusal readOnly) {
            return;
        }
    }
}
