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
        copyText(String.join("\n", lines));
    }

    /** Puts a text on the clipboard as it is. The text must not be empty. */
    public static void copyText(String text) {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        try {
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        } finally {
            clipboard.dispose();
        }
    }

    /** Returns the lines of text on the clipboard that are not blank. */
    public static List<String> paste() {
        return pasteText().lines().filter(line -> !line.isBlank()).toList();
    }

    /** Returns the clipboard's text as it is, or the empty string if it holds none. */
    public static String pasteText() {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        try {
            return clipboard.getContents(TextTransfer.getInstance()) instanceof String text ? text : "";
        } finally {
            clipboard.dispose();
        }
    }
}
