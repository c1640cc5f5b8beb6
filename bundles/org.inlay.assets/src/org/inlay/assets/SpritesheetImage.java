package org.inlay.assets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.model.Asset;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.CellSizeGuesser;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Size;

/**
 * An image file from which a spritesheet asset starts.
 *
 * @param png the image as a sheet stores it
 * @param sheet the sheet whose image the file is already, if there is one
 * @param suggestedCell that sheet's cell size, or else a guess
 */
public record SpritesheetImage(Path file, byte[] png, Pixels pixels, Optional<Ref> sheet, Size suggestedCell) {
    /** @throws Refusal that names the file, if it is not an image */
    public static SpritesheetImage read(Project project, Path file) {
        Path place = file.toAbsolutePath().normalize();
        byte[] bytes = AssetEdits.readAndValidate(AssetKind.FILE, place);
        Pixels pixels;
        try {
            pixels = ImageFiles.decode(place.getFileName().toString(), bytes);
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
        boolean isUsable =
                ImageFormat.of(bytes).equals(Optional.of(ImageFormat.PNG)) && !ImageFiles.isStoredTurned(bytes);
        Optional<Sheet> owner = Optional.of(place)
                .filter(inside -> inside.startsWith(project.folder().root()))
                .map(project.folder()::pathOf)
                .flatMap(path -> SheetImages.sheetAt(project, path));
        return new SpritesheetImage(
                place,
                isUsable ? bytes : ImageFiles.encodePng(pixels),
                pixels,
                owner.map(Ref::to),
                owner.map(Sheets::cellSize)
                        .orElseGet(() ->
                                CellSizeGuesser.guess(pixels, project.settings().tileSize())));
    }

    /** Returns the image's sheet. A new one has a sprite in each cell, and the asset's credits. */
    EObject sheetIn(Draft draft, Size cell, Asset asset) {
        Project project = draft.project();
        if (sheet.isPresent()) {
            return project.reference(sheet.get());
        }
        ResourceType type = project.types().get(SpriteTypes.SHEET);
        String name = Names.unique(
                SheetEdits.nameFor(file),
                wanted -> !draft.freeName(type, wanted).equals(wanted)
                        || isTaken(project, Names.beside(type.pathFor(wanted), wanted + ".png")));
        Ref made = SheetEdits.add(
                draft,
                new SheetEdits.NewSheet(
                        name,
                        png,
                        cell,
                        Objects.toString(asset.getAuthor(), ""),
                        Objects.toString(asset.getLicense(), ""),
                        true));
        SheetEdits.labelFromFileName(draft, made, file);
        return project.reference(made);
    }

    private boolean isTaken(Project project, String path) {
        return !project.index().usersOfFile(path).isEmpty()
                || project.folder()
                        .read(path)
                        .filter(other -> !Arrays.equals(other, png))
                        .isPresent();
    }
}
