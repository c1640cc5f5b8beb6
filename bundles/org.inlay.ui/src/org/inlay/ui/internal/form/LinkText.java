package org.inlay.ui.internal.form;

import org.eclipse.jface.action.LegacyActionTools;

/** Prepares a user's text for a link control. */
public final class LinkText {
    private LinkText() {}

    /** Keeps the control from taking any of the text for a tag or a mnemonic. */
    public static String escape(String text) {
        return LegacyActionTools.escapeMnemonics(text.replace('<', '‹'));
    }
}
