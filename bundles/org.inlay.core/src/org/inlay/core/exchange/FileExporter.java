package org.inlay.core.exchange;

import org.inlay.core.Project;

/**
 * An exporter whose result is one file. If the target is an existing folder, {@code inlay export} treats it as an
 * ordinary {@link Exporter}.
 */
public interface FileExporter extends Exporter {

    /** @param fileName what the user has called the file, whose extension may choose the form */
    byte[] write(Project project, String fileName);
}
