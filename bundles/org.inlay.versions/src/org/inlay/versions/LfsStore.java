package org.inlay.versions;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Repository;
import org.inlay.core.files.Folder;

/** The files that Git LFS has fetched into a repository. Nothing is downloaded. */
final class LfsStore {
    private static final int MAX_POINTER_BYTES = 1024;
    /** Every line starts with a key, so a pointer with conflict markers is none. */
    private static final Pattern POINTER = Pattern.compile(
            "version https://git-lfs\\.github\\.com/spec/v1\\R(?:[a-z].*\\R)*?oid sha256:([0-9a-f]{64})\\R(?:[a-z].*+\\R?)*+\\s*");

    private final Folder objects;

    LfsStore(Repository repository) {
        String storage = repository.getConfig().getString("lfs", null, "storage");
        objects = new Folder(repository
                .getCommonDirectory()
                .toPath()
                .resolve(Objects.requireNonNullElse(storage, "lfs"))
                .resolve("objects"));
    }

    /**
     * Returns the file that a pointer stands for. Other bytes, and a pointer to what is not fetched, are returned as
     * they are.
     */
    byte[] resolve(byte[] blob) {
        return hashIn(blob).flatMap(hash -> objects.read(pathOf(hash))).orElse(blob);
    }

    /** Stores a file, and returns its pointer. As in Git LFS, a pointer and an empty file stand for themselves. */
    byte[] store(byte[] content) throws IOException {
        if (content.length == 0 || hashIn(content).isPresent()) {
            return content;
        }
        String hash = sha256(content);
        Path file = objects.root().resolve(pathOf(hash));
        if (!Files.exists(file)) {
            Path partial = Files.createDirectories(file.getParent()).resolve(hash + ".partial");
            Files.move(Files.write(partial, content), file, StandardCopyOption.ATOMIC_MOVE);
        }
        return ("version https://git-lfs.github.com/spec/v1\noid sha256:" + hash + "\nsize " + content.length + "\n")
                .getBytes(StandardCharsets.US_ASCII);
    }

    private static String pathOf(String hash) {
        return hash.substring(0, 2) + "/" + hash.substring(2, 4) + "/" + hash;
    }

    /** Whether some bytes are a pointer to the given content. */
    static boolean pointsTo(byte[] pointer, byte[] content) {
        return hashIn(pointer).filter(hash -> hash.equals(sha256(content))).isPresent();
    }

    private static Optional<String> hashIn(byte[] blob) {
        if (blob.length > MAX_POINTER_BYTES) {
            return Optional.empty();
        }
        Matcher match = POINTER.matcher(new String(blob, StandardCharsets.ISO_8859_1));
        return match.matches() ? Optional.of(match.group(1)) : Optional.empty();
    }

    private static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
