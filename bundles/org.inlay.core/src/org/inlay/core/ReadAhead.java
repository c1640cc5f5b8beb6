package org.inlay.core;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.FileIndex;

/** A refresh that any thread does on a copy, so that the project's own thread has little left to do. */
public final class ReadAhead {

    /** For more documents than this, a whole index is made ready, and the project's is not mended one by one. */
    private static final int MANY = 500;

    private final Project project;
    private final Project copy;
    private final Set<Ref> affected;
    private Optional<FileIndex> ready;

    /** @param refresh one of the copy's {@link Project#refresh() refreshes} */
    public ReadAhead(Project project, Function<Project, Set<Ref>> refresh) {
        this.project = project;
        this.copy = project.after(new ChangeSet("Read ahead", List.of()));
        this.affected = refresh.apply(copy);
        this.ready = affected.size() > MANY ? Optional.of(((FileIndex) copy.index()).preparedCopy()) : Optional.empty();
    }

    /** It is the caller's own, once the project has {@link #catchUp caught up}. */
    public Project copy() {
        return copy;
    }

    /** Refreshes the project, on its own thread, and gives what {@link Project#refresh()} would. */
    public Set<Ref> catchUp() {
        boolean isDone =
                ready.filter(index -> project.succeed(copy, index, affected)).isPresent();
        ready = Optional.empty();
        if (!isDone) {
            return project.refresh(copy);
        }
        affected.addAll(project.refreshOutside());
        return affected;
    }
}
