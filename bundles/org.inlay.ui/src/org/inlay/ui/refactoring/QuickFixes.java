package org.inlay.ui.refactoring;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.refactoring.Fixes;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.Refusals;
import org.inlay.ui.internal.Markers;

/** The core's fixes for a problem, as resolutions of its marker. */
public final class QuickFixes implements IMarkerResolutionGenerator {
    private record Resolution(OpenProject open, Problem problem, String label) implements IMarkerResolution {
        @Override
        public String getLabel() {
            return label;
        }

        /** Saving first may change the problem, so the fix is looked for again in the files as they then are. */
        @Override
        public void run(IMarker marker) {
            Refusals.attempt(
                    label,
                    () -> Operations.runApart(
                            open,
                            label,
                            (saved, monitor) -> Fixes.of(saved, problem).stream()
                                    .filter(fix -> fix.label().equals(label))
                                    .findFirst()
                                    .orElseThrow(() -> Refusal.of(
                                            "the file has changed since this problem was found; choose a fix again"))
                                    .changes(saved)));
        }
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        return PlatformUI.getWorkbench().getDisplay().syncCall(() -> of(marker)).toArray(IMarkerResolution[]::new);
    }

    private static List<Resolution> of(IMarker marker) {
        if (!(marker.getResource() instanceof IFile file) || !marker.exists()) {
            return List.of();
        }
        try {
            OpenProject open = OpenProjects.of(file);
            Problem problem = Markers.problem(open, marker);
            return Fixes.of(open.project(), problem).stream()
                    .map(fix -> new Resolution(open, problem, fix.label()))
                    .toList();
        } catch (Refusal unreadable) {
            return List.of();
        }
    }
}
