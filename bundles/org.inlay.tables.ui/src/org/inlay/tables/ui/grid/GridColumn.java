package org.inlay.tables.ui.grid;

import org.eclipse.swt.SWT;

/**
 * The header of a column.
 *
 * @param key identifies the column while others come and go, so that it keeps its width
 * @param group a title above neighbouring columns that share it, or the empty string
 * @param sorting {@link SWT#UP}, {@link SWT#DOWN} or {@link SWT#NONE}
 */
public record GridColumn(String key, String group, String title, Style style, int sorting) {
    /** How the cells of a column are drawn and edited. */
    public enum Style {
        TEXT,
        NUMBER,
        TICK,
        CHOICE,
        /** A name with the picture of what it names. */
        RESOURCE
    }
}
