package org.inlay.product;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** The files that are packed into the product: its pictures and the sample project. */
final class Branding {
    private static final String SAMPLE = "/sample/";

    private Branding() {}

    static Pixels picture(String name) {
        try {
            return ImageFiles.decode(read(bundle().getEntry("branding/" + name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The changes that put the sample into an empty folder. */
    static ChangeSet sample() {
        List<FileChange> files = new ArrayList<>();
        for (URL entry : Collections.list(bundle().findEntries(SAMPLE, "*", true))) {
            if (!entry.getPath().endsWith("/")) {
                files.add(new FileChange(
                        entry.getPath().substring(SAMPLE.length()), Optional.empty(), Optional.of(read(entry))));
            }
        }
        return new ChangeSet("Copy the sample", files);
    }

    private static Bundle bundle() {
        return FrameworkUtil.getBundle(Branding.class);
    }

    private static byte[] read(URL entry) {
        try (InputStream content = entry.openStream()) {
            return content.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
