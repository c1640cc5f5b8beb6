package org.inlay.ui.internal.refactoring;

import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.Fixes;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.ProblemMarkers;
import org.inlay.ui.internal.ProjectRegistry;

/** The core's fixes for a problem, as resolutions of its marker. */
public final class QuickFixes implements IMarkerResolutionGenerator2 {
    private record Resolution(OpenProject open, Problem problem, String label) implements IMarkerResolution {
        @Override
        public String getLabel() {
            return label;
        }

        /** Saving first may change the problem, so the fix is looked up again in the saved files. */
        @Override
        public void run(IMarker marker) {
            RefusalDialogs.attempt(
                    label,
                    () -> Operations.runInBackground(
                            open,
                            label,
                            saved -> Fixes.of(saved, problem).stream()
                                    .filter(fix -> fix.label().equals(label))
                                    .findFirst()
                                    .orElseThrow(() -> Refusal.of(
                                            "the file has changed since this problem was found; choose a fix again"))
                                    .changes(saved)));
        }
    }

    /** Must be quick: the Problems view calls this for each of its rows. */
    @Override
    public boolean hasResolutions(IMarker marker) {
        return withProblem(marker, (open, problem) -> Fixes.exist(open.project(), problem))
                .orElse(false);
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        return withProblem(marker, QuickFixes::resolutions).orElse(new IMarkerResolution[0]);
    }

    private static IMarkerResolution[] resolutions(OpenProject open, Problem problem) {
        return open.computeOnCopy("Looking for fixes", project -> Fixes.of(project, problem)).stream()
                .map(fix -> new Resolution(open, problem, fix.label()))
                .toArray(IMarkerResolution[]::new);
    }

    private static <T> Optional<T> withProblem(IMarker marker, BiFunction<OpenProject, Problem, T> question) {
        return PlatformUI.getWorkbench().getDisplay().syncCall(() -> {
            if (!(marker.getResource() instanceof IFile file) || !marker.exists()) {
                return Optional.empty();
            }
            try {
                OpenProject open = ProjectRegistry.of(file);
                return Optional.of(question.apply(open, ProblemMarkers.problem(open, marker)));
            } catch (Refusal unreadable) {
                return Optional.empty();
            }
        });
    }
}
