package org.inlay.tables.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.graphics.Image;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Ref;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.Icons;

/** The problems that the latest build has found in the resources of a type. */
record RowProblems(Map<Ref, List<Mark>> byRow) {
    private static final int MOST_LISTED = 3;

    /** One problem. */
    record Mark(boolean isError, String message) {}

    /** Reads the markers. May be called on any thread. */
    static RowProblems read(OpenProject open, Index index, String type) {
        Map<Ref, List<Mark>> found = new HashMap<>();
        try {
            for (IMarker marker : open.container().findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)) {
                if (marker.getResource() instanceof IFile file) {
                    Mark mark = new Mark(
                            marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR,
                            marker.getAttribute(IMarker.MESSAGE, ""));
                    rowAt(index, type, open.pathOf(file), marker.getAttribute(IMarker.LINE_NUMBER, 1))
                            .ifPresent(row -> found.computeIfAbsent(row, key -> new ArrayList<>())
                                    .add(mark));
                }
            }
        } catch (CoreException closed) {
            found.clear();
        }
        return new RowProblems(found);
    }

    Optional<Image> icon(Ref row) {
        return Optional.ofNullable(byRow.get(row))
                .map(marks -> Icons.image(Icons.of(marks.stream().anyMatch(Mark::isError) ? "error" : "warning")));
    }

    String describe(Ref row) {
        return byRow.getOrDefault(row, List.of()).stream()
                .limit(MOST_LISTED)
                .map(Mark::message)
                .collect(Collectors.joining(" "));
    }

    /** Returns the document in a file or, for a type of parts, the last one that starts at or before a line. */
    private static Optional<Ref> rowAt(Index index, String type, String path, int line) {
        return index.inFile(path)
                .flatMap(document -> document.ref().type().equals(type)
                        ? Optional.of(document)
                        : index.entriesIn(document.ref()).stream()
                                .filter(part -> part.ref().type().equals(type)
                                        && part.location().line() <= line)
                                .max(Comparator.comparing(Entry::location)))
                .map(Entry::ref);
    }
}
