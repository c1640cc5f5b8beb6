package org.inlay.ui.widgets;

import java.util.List;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;

/**
 * Reads and writes the clipboard as lines of text. Resources are copied as their references, so they can also be pasted
 * into a document.
 */
public final class TextClipboard {
    private TextClipboard() {}

    /** Puts lines of text on the clipboard. */
    public static void copy(List<String> lines) {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        try {
            clipboard.setContents(new Object[] {String.join("\n", lines)}, new Transfer[] {TextTransfer.getInstance()});
        } finally {
            clipboard.dispose();
        }
    }

    /** Returns the lines of text on the clipboard that are not blank. */
    public static List<String> paste() {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        try {
            return clipboard.getContents(TextTransfer.getInstance()) instanceof String text
                    ? text.lines().filter(line -> !line.isBlank()).toList()
                    : List.of();
        } finally {
            clipboard.dispose();
        }
    }
}
