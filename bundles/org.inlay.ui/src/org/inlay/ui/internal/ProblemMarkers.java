package org.inlay.ui.internal;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.IDE;
import org.inlay.core.Project;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;

/** Shows problems as markers. Each opens in the editor where its problem can be fixed. */
public final class ProblemMarkers {
    private static final String COLUMN = "column";
    private static final String RULE = "rule";
    private static final String NO_LICENSE = "no-license";

    /** The attribute that holds the core's original message, before it is formatted as a sentence. */
    private static final String RAW_MESSAGE = "wording";
    /** The rules whose problems are visible only in the text editor. */
    private static final Set<String> TEXT_RULES = Set.of("unknown-key", "id-clash", "id-gap", "bad-id", "mirror");

    private ProblemMarkers() {}

    /** The location of a marker within its project. */
    public static Location locate(OpenProject open, IMarker marker) {
        return new Location(
                open.pathOf((IFile) marker.getResource()),
                marker.getAttribute(IMarker.LINE_NUMBER, 1),
                marker.getAttribute(COLUMN, 1));
    }

    /** The problem that a marker on a file shows. */
    public static Problem problem(OpenProject open, IMarker marker) {
        String rule = marker.getAttribute(RULE, "");
        String message = marker.getAttribute(RAW_MESSAGE, "");
        return marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR
                ? Problem.error(locate(open, marker), rule, message)
                : Problem.warning(locate(open, marker), rule, message);
    }

    /** Returns Inlay's markers on a file; none if the file is not in the workspace. */
    public static Stream<IMarker> on(IFile file) {
        try {
            return Stream.of(file.findMarkers(Builds.MARKER, false, IResource.DEPTH_ZERO));
        } catch (CoreException gone) {
            return Stream.empty();
        }
    }

    /** Replaces the folder's markers. Unchanged markers are kept, so that the Problems view keeps its selection. */
    static void replaceAll(IContainer folder, Optional<Project> project, List<Problem> problems) throws CoreException {
        Set<Map.Entry<IResource, Map<String, Object>>> wanted = new LinkedHashSet<>();
        for (Problem found : problems) {
            Problem problem = project.map(known -> placed(known, found)).orElse(found);
            IFile file = folder.getFile(IPath.forPosix(problem.location().file()));
            if (!file.exists()) {
                file.refreshLocal(IResource.DEPTH_ZERO, null);
            }
            wanted.add(Map.entry(file.exists() ? file : folder, attributes(problem, project)));
        }
        for (IMarker marker : folder.findMarkers(Builds.MARKER, false, IResource.DEPTH_INFINITE)) {
            if (!wanted.remove(Map.entry(marker.getResource(), new HashMap<>(marker.getAttributes())))) {
                marker.delete();
            }
        }
        for (Map.Entry<IResource, Map<String, Object>> marker : wanted) {
            marker.getKey().createMarker(Builds.MARKER, marker.getValue());
        }
    }

    /** A licence may be stored in a companion file, but users enter it in the document's editor. */
    private static Problem placed(Project project, Problem problem) {
        return project.index()
                .inFile(problem.location().file())
                .filter(entry -> problem.rule().equals(NO_LICENSE)
                        && !entry.file().equals(problem.location().file()))
                .map(entry -> Problem.warning(Location.startOf(entry.file()), NO_LICENSE, problem.message()))
                .orElse(problem);
    }

    private static Map<String, Object> attributes(Problem problem, Optional<Project> project) {
        return Map.of(
                IMarker.MESSAGE,
                RefusalDialogs.asSentence(problem.message()),
                IMarker.SEVERITY,
                problem.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
                IMarker.LINE_NUMBER,
                problem.location().line(),
                COLUMN,
                problem.location().column(),
                RULE,
                problem.rule(),
                RAW_MESSAGE,
                problem.message(),
                IDE.EDITOR_ID_ATTR,
                project.flatMap(known -> graphicalEditor(known, problem)).orElse(EditorsUI.DEFAULT_TEXT_EDITOR_ID));
    }

    /** Returns the document's own editor, if that editor can select the object that has the problem. */
    private static Optional<String> graphicalEditor(Project project, Problem problem) {
        return project.index()
                .inFile(problem.location().file())
                .flatMap(entry -> project.document(entry.ref()))
                .filter(document -> document.isReadable() && !TEXT_RULES.contains(problem.rule()))
                .filter(document -> document.objectAt(problem.location()) != document.root()
                        || problem.rule().equals(NO_LICENSE)
                        || ProjectEditors.isGeneric(ProjectEditors.editorId(document.type())))
                .map(document -> ProjectEditors.editorId(document.type()));
    }
}
