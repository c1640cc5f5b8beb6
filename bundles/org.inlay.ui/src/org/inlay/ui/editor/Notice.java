package org.inlay.ui.editor;

import java.util.List;

/** A question that stays above an editor's canvas until it is settled. */
public record Notice(String text, List<Choice> choices) {
    /** One button of the notice. */
    public record Choice(String label, Runnable action) {}
}
