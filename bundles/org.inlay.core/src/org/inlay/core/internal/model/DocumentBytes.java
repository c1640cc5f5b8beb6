package org.inlay.core.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.ResourceType;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Checksum64;

/** The bytes of a document and of its companion. */
public record DocumentBytes(Optional<byte[]> own, Optional<byte[]> companion) {
    public static final DocumentBytes NONE = new DocumentBytes(Optional.empty(), Optional.empty());

    /** Large enough for a document with the maximum number of characters. */
    private static final long MAX_BYTES = 96L << 20;

    public static DocumentBytes read(Folder folder, ResourceType type, String path) {
        return new DocumentBytes(
                folder.readExactly(path, MAX_BYTES),
                type.companionOf(path).flatMap(file -> folder.readExactly(file, MAX_BYTES)));
    }

    public boolean exists() {
        return own.isPresent() || companion.isPresent();
    }

    /** Returns the path to show to users: the document's own file, or the companion if only that exists. */
    public String displayPath(ResourceType type, String path) {
        return own.isEmpty() && companion.isPresent() ? type.companionOf(path).orElseThrow() : path;
    }

    public boolean sameAs(DocumentBytes other) {
        return FileChange.same(own, other.own) && FileChange.same(companion, other.companion);
    }

    public long checksum() {
        return own.map(Checksum64::of).orElse(-1L) * 31
                + companion.map(Checksum64::of).orElse(-1L);
    }

    public List<FileChange> changesTo(DocumentBytes next, ResourceType type, String path) {
        return Stream.concat(
                        Stream.of(new FileChange(path, own, next.own)),
                        type.companionOf(path).map(file -> new FileChange(file, companion, next.companion)).stream())
                .filter(change -> !FileChange.same(change.before(), change.after()))
                .toList();
    }
}
