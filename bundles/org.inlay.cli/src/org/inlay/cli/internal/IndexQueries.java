package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.cli.Terminal;
import org.inlay.core.Project;
import org.inlay.core.Usages;
import org.inlay.core.files.Folder;

/** Shared code of the commands that answer from the index alone. */
final class IndexQueries {

    private IndexQueries() {}

    /** Opens a project under its lock, and warns about the documents that the answer cannot take into account. */
    static Project open(Path root, Terminal terminal) {
        Project project = Command.inTurn(new Folder(root), () -> Project.open(root));
        project.saveCache();
        project.index()
                .unreadable()
                .forEach(entry -> terminal.say(
                        "inlay: " + entry.file() + " cannot be read, so this list may be incomplete; see inlay check"));
        Usages.unknownTypeWarnings(project, List.of()).forEach(terminal::say);
        return project;
    }
}
