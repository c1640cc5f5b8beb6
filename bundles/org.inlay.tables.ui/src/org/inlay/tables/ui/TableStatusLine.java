package org.inlay.tables.ui;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.problems.Wording;
import org.inlay.ui.widgets.Icons;

/** The line under a table. It describes the cursor's cell, unless there is news of an action. */
final class TableStatusLine {
    /** How long a refusal outlasts other news, since it may arrive while the user is typing the next cells. */
    private static final long REFUSAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final CLabel message;
    private final CLabel count;
    private Optional<String> progress = Optional.empty();
    private long keptUntil = System.nanoTime();

    TableStatusLine(Composite parent) {
        Composite line = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(line);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(line);
        message = new CLabel(line, SWT.NONE);
        message.setMargins(8, 4, 8, 4);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(message);
        count = new CLabel(line, SWT.NONE);
        count.setMargins(8, 4, 8, 4);
    }

    void showCount(String text) {
        if (!text.equals(count.getText())) {
            count.setText(text);
            count.requestLayout();
        }
    }

    void hint(String text) {
        if (System.nanoTime() - keptUntil >= 0) {
            show(null, progress.orElse(text));
        }
    }

    /** Whether the line shows the news of an action, which always has an icon. */
    boolean showsNews() {
        return message.getImage() != null;
    }

    /** Sets what is shown in place of the hints while a large action is being written. */
    void setProgress(Optional<String> text) {
        progress = text;
        text.ifPresent(this::hint);
    }

    /** Says why something that the user has just tried is not done. */
    void warn(String sentence) {
        keptUntil = System.nanoTime();
        show(Icons.image(Icons.of("warning")), sentence);
    }

    /** Says why an action could not be written. */
    void refuse(String sentence) {
        warn(sentence);
        keptUntil += REFUSAL_NANOS;
    }

    void confirm(String sentence) {
        keptUntil = System.nanoTime();
        show(Icons.image(Icons.of("done")), sentence);
    }

    private void show(Image icon, String text) {
        message.setImage(icon);
        message.setText(LegacyActionTools.escapeMnemonics(Wording.escapeControls(text)));
    }
}
