package org.inlay.core.files;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** One file's bytes before and after a change. An empty value means that the file does not exist. */
public record FileChange(String path, Optional<byte[]> before, Optional<byte[]> after) {
    /** What happens to a file. */
    public enum Kind {
        CREATE,
        UPDATE,
        DELETE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Returns the change that overwrites or creates a file. A name that differs in letter case counts as another file.
     */
    public static FileChange write(Folder folder, String path, byte[] content) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return new FileChange(
                path, folder.read(path).filter(old -> folder.spelling(path).endsWith(name)), Optional.of(content));
    }

    public static FileChange delete(Folder folder, String path) {
        return new FileChange(path, folder.read(path), Optional.empty());
    }

    public Kind kind() {
        return before.isEmpty() ? Kind.CREATE : after.isEmpty() ? Kind.DELETE : Kind.UPDATE;
    }

    /** Whether the file is Inlay's own bookkeeping, which reports leave out. */
    public boolean isInternal() {
        return path.startsWith(Folder.STATE + "/") || path.equals(Folder.MANIFEST);
    }

    /** Whether the file still holds what this change was computed from. */
    public boolean appliesTo(Folder folder) {
        return before.isEmpty() ? !folder.hasExactly(path) : same(before, folder.read(path));
    }

    public FileChange inverse() {
        return new FileChange(path, after, before);
    }

    /** Whether two files have the same bytes, or are both absent. */
    public static boolean same(Optional<byte[]> one, Optional<byte[]> other) {
        return Arrays.equals(one.orElse(null), other.orElse(null));
    }
}
