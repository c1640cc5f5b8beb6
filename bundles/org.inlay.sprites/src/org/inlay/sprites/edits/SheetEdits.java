package org.inlay.sprites.edits;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.ImageSequence;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Size;

/** The operations on sheets that assign ids. Each computes a change set from the saved files. */
public final class SheetEdits {
    /** The most sprites that a sheet may have. A higher count means that the cell size was mistyped. */
    public static final int MAX_CELLS = 262_144;

    /**
     * A sheet to be added.
     *
     * @param image the bytes of a PNG file
     * @param withSprites whether every cell gets a sprite at once
     */
    public record NewSheet(String name, byte[] image, Size cell, String author, String license, boolean withSprites) {}

    private SheetEdits() {}

    /** Gives every cell that has no sprite one, row by row, transparent cells included, as the engine does. */
    public static ChangeSet generate(Project project, Ref ref) {
        Draft draft = project.draft();
        Sheet sheet = draft.edit(ref, Sheet.class);
        if (sheet.getRecolour() != null) {
            throw Refusal.of(ref + " takes its sprites from "
                    + Ref.to(sheet.getRecolour().getSource()) + "; generate them there");
        }
        SheetImages images = SheetImages.of(project);
        Grid grid = images.grid(sheet)
                .orElseThrow(() -> Refusal.of(images.failure(sheet).orElseThrow()));
        if (addMissingSprites(draft, sheet, grid) > 0) {
            Sheets.recordLayout(sheet, SheetImages.file(project, sheet));
        }
        return draft.changes("Generate sprites for " + ref);
    }

    /** The number of whole cells that have no sprite. */
    public static long countMissingSprites(Sheet sheet, Grid grid) {
        return grid.size()
                - Sheets.byCell(sheet).keySet().stream().filter(grid::contains).count();
    }

    /** Adds an image as a sheet. The image is copied, unless it is at its destination already. */
    public static Ref add(Draft draft, NewSheet request) {
        Project project = draft.project();
        Grid grid = Grid.of(decodePng(request.name() + ".png", request.image()), request.cell());
        Sheet sheet = SpritesFactory.eINSTANCE.createSheet();
        sheet.setFilename(request.name() + ".png");
        Sheets.resize(sheet, request.cell());
        sheet.setAuthor(request.author().isBlank() ? null : request.author());
        sheet.setLicense(request.license().isBlank() ? null : request.license());
        Sheets.recordLayout(sheet, Optional.of(request.image()));
        Ref ref = draft.create(project.types().get(SpriteTypes.SHEET), request.name(), sheet);
        String path = SheetImages.path(sheet).orElseThrow();
        if (project.folder()
                .read(path)
                .filter(existing -> !Arrays.equals(existing, request.image()))
                .isPresent()) {
            throw Refusal.of(path + " is another image; choose another name");
        }
        project.index().usersOfFile(path).stream().findFirst().ifPresent(user -> {
            throw Refusal.of(path + " is the image of " + user.ref() + " already");
        });
        draft.write(path, request.image());
        requireUsable(grid);
        if (request.withSprites()) {
            addMissingSprites(draft, sheet, grid);
        }
        return ref;
    }

    /** Returns a name like the wanted one that no sheet has, and whose PNG would replace no file. */
    public static String freeName(Draft draft, String wanted) {
        ResourceType type = draft.project().types().get(SpriteTypes.SHEET);
        return Names.unique(
                wanted,
                taken -> !draft.freeName(type, taken).equals(taken)
                        || draft.project().folder().exists(Names.beside(type.pathFor(taken), taken + ".png")));
    }

    /** Returns the name for a sheet made from an image file: the file's stem, adjusted if it is not a valid name. */
    public static String nameFor(Path image) {
        String stem = Names.stem(image.getFileName().toString());
        return Names.objection(stem).isEmpty() ? stem : Names.from(stem).orElse("sheet");
    }

    /** Keeps the image's file name as the label of a new sheet, if the sheet's name had to be adjusted from it. */
    public static void labelFromFileName(Draft draft, Ref sheet, Path image) {
        Names.labelFor(Names.stem(image.getFileName().toString()))
                .filter(label -> sheet.name().equals(nameFor(image)))
                .ifPresent(((Sheet) draft.current(sheet).orElseThrow())::setLabel);
    }

    /** The bytes of an image from outside the project. An Aseprite file gives its first frame, as a PNG. */
    public static byte[] readImage(Path file) {
        return readImage(file, new Report());
    }

    /** @param report receives the features of the file that a sheet cannot show */
    public static byte[] readImage(Path file, Report report) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            report.addOmissions(file.toString(), ImageSequence.omissionsOfStill(bytes));
            if (AsepriteFile.hasSignature(bytes)) {
                return ImageFiles.encodePng(ImageFiles.decode(bytes));
            }
            // Engines ignore the Exif orientation, so apply it to the stored pixels.
            return ImageFormat.of(bytes).equals(Optional.of(ImageFormat.PNG)) && ImageFiles.isStoredTurned(bytes)
                    ? ImageFiles.encodePng(ImageFiles.decodeUpright(bytes))
                    : bytes;
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }

    /** @throws Refusal that names the file, if it is not a PNG that can be decoded */
    public static Pixels decodePng(String fileName, byte[] file) {
        try {
            Pixels pixels = ImageFiles.decode(file);
            if (!new String(file, 1, 3, StandardCharsets.ISO_8859_1).equals("PNG")) {
                throw new IOException("it is not a PNG; save it as one");
            }
            return pixels;
        } catch (IOException e) {
            throw Refusal.cannotRead(fileName, e);
        }
    }

    /** Creates an animation that plays the sprites, facing South. */
    public static ChangeSet animate(Project project, String name, List<Ref> sprites, Micros frameTime) {
        Draft draft = project.draft();
        return draft.changes("Create " + createAnimation(draft, name, sprites, frameTime));
    }

    /** Creates a still animation for each sprite, named after the sprite. */
    public static ChangeSet createStills(Project project, List<Ref> sprites) {
        Draft draft = project.draft();
        for (Ref sprite : sprites) {
            String name = draft.freeName(
                    project.types().get(SpriteTypes.ANIMATION),
                    Names.from(sprite.name()).orElse("still"));
            createAnimation(draft, name, List.of(sprite), Animations.DEFAULT_FRAME_TIME);
        }
        return draft.changes("Create " + Wording.count(sprites.size(), "still animation"));
    }

    private static Ref createAnimation(Draft draft, String name, List<Ref> sprites, Micros frameTime) {
        return draft.create(
                draft.project().types().get(SpriteTypes.ANIMATION),
                name,
                newAnimation(draft.project(), sprites, frameTime));
    }

    static Animation newAnimation(Project project, List<Ref> sprites, Micros frameTime) {
        Animation animation = SpritesFactory.eINSTANCE.createAnimation();
        animation
                .getPhases()
                .add(Animations.newPhase(
                        Playback.DEFAULT_PHASE,
                        frameTime,
                        sprites.stream()
                                .map(project::reference)
                                .map(Sprite.class::cast)
                                .toList()));
        return animation;
    }

    private static int addMissingSprites(Draft draft, Sheet sheet, Grid grid) {
        requireUsable(grid);

        Set<Cell> taken = Sheets.byCell(sheet).keySet();
        List<Cell> free = grid.cells().filter(cell -> !taken.contains(cell)).toList();
        free.forEach(cell -> Sheets.add(draft, sheet, cell));
        return free.size();
    }

    /** Why a grid cannot be given sprites, if it cannot. */
    public static Optional<String> whyUnusable(Grid grid) {
        if (grid.size() > MAX_CELLS) {
            return Optional.of("cells of " + grid.cell() + " would make " + grid.size()
                    + " sprites, and the limit for a sheet is " + MAX_CELLS);
        }
        return grid.size() == 0 ? Optional.of("no cell of " + grid.cell() + " fits into the image") : Optional.empty();
    }

    private static void requireUsable(Grid grid) {
        whyUnusable(grid).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
    }

    /** Creates an animation that plays sprites for each of some facings. */
    public static ChangeSet animate(Project project, String name, Map<Facing, List<Ref>> facings, Micros frameTime) {
        Animation animation = newAnimation(project, List.of(), frameTime);
        facings.forEach((facing, sprites) -> Animations.insert(
                animation.getPhases().get(0),
                facing,
                0,
                Animations.newFrames(sprites.stream()
                        .map(project::reference)
                        .map(Sprite.class::cast)
                        .toList())));
        Draft draft = project.draft();
        return draft.changes("Create " + draft.create(project.types().get(SpriteTypes.ANIMATION), name, animation));
    }
}
