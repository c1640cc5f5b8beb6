package org.inlay.merge.ui;

import org.inlay.core.files.Folder;
import org.inlay.core.files.WorkTree;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;

/** Opens the {@link MergePage}, or says that the project is in no git repository. */
public final class FinishMergeHandler extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        Folder folder = open.project().folder();
        if (WorkTree.containing(folder.root()).isEmpty()) {
            throw Refusal.of("this project is not in a git repository, so it has no merge to finish");
        }
        MergePage.show(open);
    }
}
