package org.inlay.ui;

import org.inlay.ui.internal.formats.FormatMenu;

/**
 * Handles a command with the id {@code org.inlay.import.FORMAT} or {@code org.inlay.export.FORMAT} by asking for a path
 * and the format's options.
 */
public final class FormatCommand extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        FormatMenu.openDialog(command, open);
    }
}
