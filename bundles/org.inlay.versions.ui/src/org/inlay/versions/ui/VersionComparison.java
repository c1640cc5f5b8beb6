package org.inlay.versions.ui;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Snapshot;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.LfsPointer;
import org.inlay.graphics.Pixels;
import org.inlay.ui.RefusalDialogs;
import org.inlay.versions.Renames;
import org.inlay.versions.diff.Differences;
import org.inlay.versions.pictures.ChangePictures;
import org.inlay.versions.pictures.Picture;
import org.inlay.versions.pictures.PicturePair;
import org.inlay.versions.pictures.Sides;

/**
 * All that the compare editor shows of two versions of a resource. It is read in the background.
 *
 * @param words what changed, and what cannot be shown
 */
record VersionComparison(List<String> words, List<PicturePair> pictures, List<TextPair> texts) {
    private static final int MAX_TEXT_BYTES = 8 << 20;

    /** One file's text in both versions. A file that is missing has no text. */
    record TextPair(String name, String before, String after) {}

    static VersionComparison read(Snapshot saved, VersionedRef before, VersionedRef after) {
        try (VersionReader reader = new VersionReader(saved)) {
            Project earlier = reader.project(before.commit());
            Project later = reader.project(after.commit());
            VersionedRef now = after.isFile() || reader.document(after).isPresent()
                    ? after
                    : new VersionedRef(
                            after.commit(), Renames.between(earlier, later).later(before.ref()));
            List<String> words = new ArrayList<>(List.of(Differences.between(earlier, later).stream()
                    .filter(difference -> difference.ref().equals(now.ref()))
                    .findFirst()
                    .map(difference -> now.title() + ": "
                            + (difference.details().isEmpty()
                                    ? difference.change()
                                    : String.join("; ", difference.details())))
                    .orElse(now.title() + " is the same in both versions.")));
            List<String> unfetched = Stream.of(before, now)
                    .flatMap(version -> reader.unfetchedFiles(version).stream()
                            .map(file -> "Git LFS has not fetched " + file
                                    + version.commit()
                                            .map(commit -> " of " + commit.shortId())
                                            .orElse("") + "."))
                    .toList();
            words.addAll(unfetched);
            ChangePictures pictures = now.isFile()
                    ? images(reader.image(before), reader.image(now))
                    : ChangePictures.of(earlier, before.ref(), later, now.ref());
            words.addAll(pictures.notes());
            return new VersionComparison(words, pictures.pairs(), texts(reader, before, now));
        } catch (Refusal refusal) {
            return new VersionComparison(
                    List.of(RefusalDialogs.asSentence(refusal.getMessage())), List.of(), List.of());
        }
    }

    private static ChangePictures images(Optional<Pixels> before, Optional<Pixels> after) {
        Sides<Picture> sides = new Sides<>(before, after).map(pixels -> Picture.still(pixels, List.of()));
        return new ChangePictures(
                sides.isEmpty() ? List.of() : List.of(new PicturePair("", sides.before(), sides.after(), 1)),
                List.of());
    }

    /** Pairs the files by their extensions, which a rename does not change. */
    private static List<TextPair> texts(VersionReader reader, VersionedRef before, VersionedRef after) {
        List<TextPair> texts = new ArrayList<>();
        new Sides<>(Optional.of(before), Optional.of(after))
                .match(version -> reader.filesOf(version).stream()
                        .collect(Collectors.toMap(
                                Names::extension, path -> path, (first, other) -> first, LinkedHashMap::new)))
                .values()
                .forEach(paths -> {
                    Optional<String> old = paths.before().flatMap(path -> text(reader.project(before.commit()), path));
                    Optional<String> fresh = paths.after().flatMap(path -> text(reader.project(after.commit()), path));
                    if (!old.equals(fresh)) {
                        texts.add(new TextPair(paths.latest(), old.orElse(""), fresh.orElse("")));
                    }
                });
        return texts;
    }

    private static Optional<String> text(Project project, String path) {
        return project.folder()
                .read(path)
                .filter(bytes -> bytes.length <= MAX_TEXT_BYTES && !LfsPointer.isPointer(bytes))
                .map(bytes -> new String(
                        bytes,
                        bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE
                                ? StandardCharsets.UTF_16
                                : StandardCharsets.UTF_8))
                .filter(text -> text.indexOf('\0') < 0)
                .map(text -> text.replace("\uFEFF", "").replace("\r\n", "\n"));
    }
}
