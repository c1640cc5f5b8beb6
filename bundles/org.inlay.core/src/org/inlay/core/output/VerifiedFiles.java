package org.inlay.core.output;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Project;
import org.inlay.core.exchange.ExistingFiles;
import org.inlay.core.files.FileStamp;
import org.inlay.core.files.Folder;

/**
 * The files of one output that are known to be up to date, so that the next build need not read them. The project's
 * cache has a fingerprint of each: its checksum, its line in the manifest and its stamp.
 *
 * <p>This only decides that a file is left alone. A file is always read before it is replaced or deleted.
 */
final class VerifiedFiles {
    private final Optional<Project> project;
    private final Folder folder;
    private final OutputManifest manifest;
    private final String output;
    private final Set<String> earlier;
    private final List<String> fingerprints = new ArrayList<>();
    private final Map<OutputManifest.Entry, String> expected = new HashMap<>();

    VerifiedFiles(Optional<Project> project, Folder folder, OutputManifest manifest, String output) {
        this.project = project;
        this.folder = folder;
        this.manifest = manifest;
        this.output = output;
        this.earlier = new HashSet<>(project.map(owner -> owner.recall(key())).orElse(List.of()));
    }

    /**
     * Returns the manifest's line for a file of this output, if the file needs no change to have the content with a
     * checksum.
     */
    Optional<OutputManifest.Entry> find(String path, String checksum) {
        for (OutputManifest.Entry line : manifest.entriesOf(path)) {
            if (line.output().equals(output) || line.output().equals(OutputManifest.FOUND)) {
                Optional<String> fingerprint = fingerprint(line, checksum);
                if (fingerprint.filter(earlier::contains).isPresent() || holds(line, checksum)) {
                    fingerprint.ifPresent(fingerprints::add);
                    return Optional.of(line);
                }
            }
        }
        return Optional.empty();
    }

    /** Notes a file that will be up to date once the output is written. */
    void expect(OutputManifest.Entry line, String checksum) {
        expected.put(line, checksum);
    }

    /** Called once the output is written. */
    void remember() {
        project.ifPresent(owner -> {
            expected.forEach((line, checksum) -> fingerprint(line, checksum).ifPresent(fingerprints::add));
            owner.remember(key(), fingerprints);
        });
    }

    private boolean holds(OutputManifest.Entry line, String checksum) {
        return folder.readExactly(line.path(), Folder.MAX_BYTES)
                .filter(content -> ExistingFiles.checksum(content).equals(checksum))
                .flatMap(content -> manifest.find(line.path(), content))
                .equals(Optional.of(line));
    }

    /** Empty for a file that is missing, or so new that another write might not change its stamp. */
    private Optional<String> fingerprint(OutputManifest.Entry line, String checksum) {
        return FileStamp.of(folder.root().resolve(line.path()))
                .filter(FileStamp::isSettled)
                .map(stamp -> checksum + line.hash() + line.path() + " " + stamp.modifiedNanos() + " "
                        + stamp.changedNanos() + " " + stamp.identity() + " " + stamp.size())
                .map(text -> ExistingFiles.checksum(text.getBytes(StandardCharsets.UTF_8)));
    }

    private String key() {
        return "files of " + output + " in " + folder.root();
    }
}
