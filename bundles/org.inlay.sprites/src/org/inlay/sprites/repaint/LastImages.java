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
 * A copy, in {@code .inlay/images}, of the last image of each sheet on which its sprites were in place. A copy is
 * named after the sheet and the image that its document records, so a document that records another gets its own.
 */
public final class LastImages {

    private static final String FOLDER = Folder.STATE + "/images/";

    /** The outcome for a sheet, kept until it or its image changes. */
    private record Known(Optional<Repaint> repaint) {}

    private LastImages() {}

    /**
     * Gives the repainting that has displaced a sheet's sprites, if there is one, and otherwise brings the copy up to
     * date. An image that cannot be read, as one that is being saved, is passed over.
     */
    public static Optional<Repaint> review(Project project, Ref ref) {
        // An earlier run may have found all in place. Then the sheet need not be loaded.
        List<String> inPlace = project.keep(
                ref, "sprites.inPlace", () -> outcome(project, ref).isEmpty() ? copyOf(project, ref) : List.of());
        return inPlace.stream().anyMatch(project.folder()::exists) ? Optional.empty() : outcome(project, ref);
    }

    /** Deletes the copies that no sheet's document leads to. */
    public static void prune(Project project) {
        Set<String> wanted = project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                .flatMap(entry -> copyOf(project, entry.ref()).stream())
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

    private static Optional<Repaint> outcome(Project project, Ref ref) {
        return project.memo(ref, Known.class, () -> {
                    try {
                        return new Known(compare(project, ref));
                    } catch (Refusal unreadable) {
                        return new Known(Optional.empty());
                    }
                })
                .repaint();
    }

    /** None if the sheet cannot be read. */
    private static List<String> copyOf(Project project, Ref ref) {
        return project.keep(
                ref,
                "sprites.copy",
                () -> project.resolve(ref).map(sheet -> copyOf((Sheet) sheet)).stream()
                        .toList());
    }

    private static Optional<Repaint> compare(Project project, Ref ref) {
        Sheet sheet = (Sheet) project.get(ref);
        Folder folder = project.folder();
        Optional<byte[]> image = SheetImages.path(sheet).flatMap(folder::read);
        Optional<byte[]> copy = folder.read(copyOf(sheet));
        if (image.isEmpty()
                || FileChange.same(image, copy)
                || SheetImages.of(project).failure(sheet).isPresent()) {
            return Optional.empty();
        }
        Optional<Repaint> repaint = copy.flatMap(
                        old -> Repaint.of(project, ref, () -> Repaint.decode(copyOf(sheet), old)))
                .filter(found -> found.sprites().stream()
                        .anyMatch(sprite -> sprite.fate().isDisplaced()));
        if (repaint.isEmpty()) {
            new ChangeSet("Copy the image", List.of(new FileChange(copyOf(sheet), copy, image))).apply(folder);
        }
        return repaint;
    }

    /** A hash, since the document's text need not be fit for a file name. */
    private static String copyOf(Sheet sheet) {
        String key = Ref.to(sheet).name() + "/" + sheet.getImageHash();
        return FOLDER + Sheets.hash(key.getBytes(StandardCharsets.UTF_8)) + ".png";
    }
}
