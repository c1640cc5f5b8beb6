package org.inlay.core.exchange;

import org.inlay.core.Project;

/** An exporter whose result is one file. Given a folder that exists, {@code inlay export} treats it as any other. */
public interface FileExporter extends Exporter {

    /** @param fileName what the user has called the file, whose extension may choose the form */
    byte[] write(Project project, String fileName);
}
