package org.inlay.ui.widgets;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Entry;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.internal.WorkspaceProject;

/** The resources that nothing uses. They are found in the background, since that reads every reference. */
final class UnusedResources {
    private final LatestResultJob search;
    private final Runnable whenFound;

    /** The unused resources by type name, as of {@link #foundRevision}. */
    private Map<String, List<Entry>> byType = Map.of();

    private Integer foundRevision;
    private Integer askedRevision;

    UnusedResources(Control owner, Runnable whenFound) {
        this.search = new LatestResultJob(owner, "Finding unused resources");
        this.whenFound = whenFound;
    }

    /** Returns what the last search has found. */
    List<Entry> of(ResourceType type) {
        return byType.getOrDefault(type.name(), List.of());
    }

    void forget() {
        search.cancel();
        byType = Map.of();
        foundRevision = null;
        askedRevision = null;
    }

    /** Starts a search, unless the saved files are as they were at the last one. */
    void update(OpenProject project, List<ResourceType> types) {
        Integer revision = WorkspaceProject.of(project).savedRevision();
        if (!revision.equals(foundRevision) && !(revision.equals(askedRevision) && search.isResultPending())) {
            askedRevision = revision;
            search.submit(
                    () -> Usages.unused(project.copy(), types).stream()
                            .collect(Collectors.groupingBy(entry -> entry.ref().type())),
                    found -> {
                        byType = found;
                        foundRevision = revision;
                        whenFound.run();
                    });
        }
    }
}
