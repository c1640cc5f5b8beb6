package org.inlay.versions.diff;

import java.io.IOException;
import java.util.Optional;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageSequence;
import org.inlay.graphics.LfsPointer;
import org.inlay.graphics.Pixels;
import org.inlay.versions.FileContents;

/** Says how a file that is no document differs between two versions. */
public final class FileComparison {
    private FileComparison() {}

    /**
     * Returns a phrase that follows the file's name, or empty if the file is the same. Images are compared by their
     * pixels.
     */
    public static Optional<String> describe(Project before, String oldPath, Project after, String newPath) {
        if (FileContents.same(before.snapshot(), oldPath, after.snapshot(), newPath)) {
            return Optional.empty();
        }
        Optional<byte[]> old = before.folder().read(oldPath);
        Optional<byte[]> now = after.folder().read(newPath);
        if (old.isEmpty() || now.isEmpty()) {
            return Optional.of(old.isEmpty() ? "was added" : "was removed");
        }
        try {
            LfsPointer.requireNotPointer(old.get());
            LfsPointer.requireNotPointer(now.get());
        } catch (IOException notFetched) {
            return Optional.of("changed, but one version is in Git LFS and is not fetched");
        }
        try {
            // An animation or a layered file can change although its first picture does not.
            boolean isStill = Names.extension(newPath).equals("png")
                    && !ImageSequence.isAnimated(old.get())
                    && !ImageSequence.isAnimated(now.get());
            boolean isSame = looksSame(ImageFiles.decode(old.get()), ImageFiles.decode(now.get()));
            return isSame && isStill ? Optional.empty() : Optional.of(isSame ? "changed" : "was repainted");
        } catch (IOException noImage) {
            return Optional.of("changed");
        }
    }

    /**
     * Whether two images are equal but for the colours of fully transparent pixels, which paint programs do not keep.
     */
    public static boolean looksSame(Pixels one, Pixels other) {
        if (one.width() != other.width() || one.height() != other.height()) {
            return false;
        }
        for (int y = 0; y < one.height(); y++) {
            for (int x = 0; x < one.width(); x++) {
                if (one.argb(x, y) != other.argb(x, y) && one.alpha(x, y) + other.alpha(x, y) > 0) {
                    return false;
                }
            }
        }
        return true;
    }
}
