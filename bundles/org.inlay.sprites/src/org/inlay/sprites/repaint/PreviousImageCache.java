package org.inlay.sprites.repaint;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;

/**
 * Keeps a copy, in {@code .inlay/images}, of the last image of each sheet on which the sprites lay on their art. A copy
 * is named after the sheet and the image hash in its document, so a document with another hash gets its own copy.
 */
public final class PreviousImageCache {

    private static final String FOLDER = Folder.STATE + "/images/";

    /** The result of comparing a sheet's image with its copy, cached until the sheet or its image changes. */
    private record CachedRepaint(Optional<Repaint> repaint) {}

    private PreviousImageCache() {}

    /**
     * Returns the repaint that has displaced a sheet's sprites, if there is one, and otherwise updates the copy. An
     * image that cannot be read, perhaps because it is being saved, is skipped.
     */
    public static Optional<Repaint> findRepaint(Project project, Ref ref) {
        // If an earlier run found every sprite in place, the sheet need not be loaded.
        List<String> inPlace = project.keep(
                ref,
                "sprites.inPlace",
                () -> cachedRepaint(project, ref).isEmpty() ? copyPathOf(project, ref) : List.of());
        return inPlace.stream().anyMatch(project.folder()::exists) ? Optional.empty() : cachedRepaint(project, ref);
    }

    /** Deletes the copies that no sheet's document refers to any more. */
    public static void prune(Project project) {
        Set<String> wanted = project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                .flatMap(entry -> copyPathOf(project, entry.ref()).stream())
                .collect(Collectors.toSet());
        Folder folder = project.folder();
        new ChangeSet(
                        "Prune images",
                        new Folder(folder.root().resolve(FOLDER))
                                .list().keySet().stream()
                                        .map(name -> FOLDER + name)
                                        .filter(path -> !wanted.contains(path))
                                        .map(path -> FileChange.delete(folder, path))
                                        .toList())
                .apply(folder);
    }

    private static Optional<Repaint> cachedRepaint(Project project, Ref ref) {
        return project.memo(ref, CachedRepaint.class, () -> {
                    try {
                        return new CachedRepaint(compareWithCopy(project, ref));
                    } catch (Refusal unreadable) {
                        return new CachedRepaint(Optional.empty());
                    }
                })
                .repaint();
    }

    /** Returns the path of a sheet's copy as a list of one, or an empty list if the sheet cannot be read. */
    private static List<String> copyPathOf(Project project, Ref ref) {
        return project.keep(
                ref,
                "sprites.copy",
                () -> project.resolve(ref).map(sheet -> copyPathOf((Sheet) sheet)).stream()
                        .toList());
    }

    private static Optional<Repaint> compareWithCopy(Project project, Ref ref) {
        Sheet sheet = (Sheet) project.get(ref);
        Folder folder = project.folder();
        Optional<byte[]> image = SheetImages.file(project, sheet);
        Optional<byte[]> copy = folder.read(copyPathOf(sheet));
        if (image.isEmpty()
                || FileChange.same(image, copy)
                || SheetImages.of(project).failure(sheet).isPresent()) {
            return Optional.empty();
        }
        Optional<Repaint> repaint = copy.flatMap(
                        old -> Repaint.of(project, ref, () -> Repaint.decode(copyPathOf(sheet), old)))
                .filter(found -> found.sprites().stream()
                        .anyMatch(sprite -> sprite.change().isDisplaced()));
        if (repaint.isEmpty()) {
            new ChangeSet("Copy the image", List.of(new FileChange(copyPathOf(sheet), copy, image))).apply(folder);
        }
        return repaint;
    }

    /**
     * Returns the path of a sheet's copy. The name is a hash, since text from a document may not be a valid file name.
     */
    private static String copyPathOf(Sheet sheet) {
        String key = Ref.to(sheet).name() + "/" + sheet.getImageHash();
        return FOLDER + Sheets.hash(key.getBytes(StandardCharsets.UTF_8)) + ".png";
    }
}
