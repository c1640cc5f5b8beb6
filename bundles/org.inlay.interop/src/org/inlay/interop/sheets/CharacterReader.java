package org.inlay.interop.sheets;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Reskin;
import org.inlay.sprites.imports.Origins;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/**
 * Reads a character sheet: RPG Maker's, LPC's, or one that is laid out like the sheet of an animation of the project.
 */
public final class CharacterReader implements ArtReader {
    private static final List<String> RPG_LAYOUTS = List.of("rpgmaker", "rpgmaker-one", "rpgmaker-eight");

    private static final String SINGLE_CHARACTER_NAME = "(?s)!?\\$.*";

    /** The frame time that the Sovereign Engine's own import gives RPG Maker sheets. */
    private static final long RPG_MICROS = 200_000;

    private static final List<Facing> RPG_ROWS = List.of(Facing.SOUTH, Facing.WEST, Facing.EAST, Facing.NORTH);

    /**
     * Recognises a character sheet by RPG Maker's {@code $} prefix in its name, or by an LPC size in its PNG header.
     */
    public static boolean recognises(String name, byte[] header) {
        return name.matches(SINGLE_CHARACTER_NAME)
                || header.length >= 24
                        && LpcLayout.fits(
                                ByteBuffer.wrap(header).getInt(16),
                                ByteBuffer.wrap(header).getInt(20));
    }

    @Override
    public Supplier<List<Artwork>> read(Request request) {
        ImportSource source = request.source();
        Project project = request.project();
        Pixels image = source.readUprightImage(source.main());
        String path = Origins.pathOf(project, source.main());
        Optional<Sheet> home = SheetImages.sheetAt(project, path);
        String layout = request.options()
                .getOrDefault(
                        "layout", home.isEmpty() && LpcLayout.fits(image.width(), image.height()) ? "lpc" : "rpgmaker");
        String key = Names.key(layout);
        CharacterSheet sheet;
        if (RPG_LAYOUTS.contains(key)) {
            sheet = readRpgMaker(request, image, key, home.map(Sheets::cellSize));
        } else {
            Stream.of("at", "cell")
                    .filter(name -> !request.options().getOrDefault(name, "").isBlank())
                    .forEach(name -> source.warn("--" + name + " is only for RPG Maker's layouts, and was not used for "
                            + layout + "; to use it, add --layout rpgmaker"));
            sheet = key.equals("lpc") ? LpcLayout.read(source, image) : readLikeAnimation(request, image, layout);
        }
        Artwork artwork = sheet.artwork(home);
        return () -> List.of(artwork);
    }

    private static CharacterSheet readRpgMaker(Request request, Pixels image, String layout, Optional<Size> known) {
        ImportSource source = request.source();
        boolean isEight = layout.endsWith("eight")
                || !layout.endsWith("one")
                        && !source.main().getFileName().toString().matches(SINGLE_CHARACTER_NAME)
                        && image.width() % 12 == 0
                        && image.height() % 8 == 0
                        && 5 * image.width() > 4 * image.height();
        Size cell = option(request, "cell", Size::parse)
                .or(() -> known)
                .orElseGet(() -> CharacterSheet.cellSizeFor(source, image, isEight ? 12 : 3, isEight ? 8 : 4));
        CharacterSheet sheet =
                new CharacterSheet(source, image, cell, Optional.of(new Pivot(cell.width() / 2, cell.height() - 1)));
        Optional<Cell> at = option(request, "at", Pivot::parse).map(pair -> new Cell(pair.x(), pair.y()));
        List<Cell> corners = at.map(List::of)
                .orElseGet(() -> sheet.grid()
                        .cells()
                        .filter(corner -> corner.row() % 4 == 0
                                && corner.column() % 3 == 0
                                && sheet.grid().contains(new Cell(corner.row() + 3, corner.column() + 2)))
                        .toList());
        for (Cell corner : corners) {
            if (!sheet.grid().contains(corner)
                    || !sheet.grid().contains(new Cell(corner.row() + 3, corner.column() + 2))) {
                throw source.refusal("a character takes 3 by 4 cells of " + cell + ", which do not fit at " + corner);
            }
            String subject = at.isPresent()
                    ? corner.row() + "_" + corner.column()
                    : corners.size() == 1 ? "" : String.valueOf(corners.indexOf(corner) + 1);
            for (int row = 0; row < RPG_ROWS.size(); row++) {
                sheet.addSequence(
                        subject,
                        new SequenceRole(Playback.DEFAULT_PHASE, RPG_ROWS.get(row)),
                        corner.row() + row,
                        IntStream.of(corner.column() + 1),
                        RPG_MICROS);
                sheet.addSequence(
                        subject,
                        new SequenceRole(SequenceRole.MOVING, RPG_ROWS.get(row)),
                        corner.row() + row,
                        IntStream.of(1, 2, 1, 0).map(column -> corner.column() + column),
                        RPG_MICROS);
            }
        }
        return sheet;
    }

    private static CharacterSheet readLikeAnimation(Request request, Pixels image, String layout) {
        Project project = request.project();
        Ref ref = Ref.parse(layout).orElse(new Ref(SpriteTypes.ANIMATION, layout));
        if (!ref.type().equals(SpriteTypes.ANIMATION)
                || project.index().find(ref).isEmpty()) {
            throw Refusal.badInput("the layout " + Wording.quote(layout) + " is none of "
                    + String.join(", ", RPG_LAYOUTS) + ", lpc, and no animation of the project");
        }
        Sheet model = (Sheet) project.get(Reskin.sheetOf(project, List.of(ref))
                .orElseThrow(() -> Refusal.of(ref + " has no frames to take a layout from")));
        Grid grid = SheetImages.of(project)
                .grid(model)
                .filter(found -> found.size() > 0)
                .orElseThrow(() -> Refusal.of(Ref.to(model) + " has no image to take a layout from"));
        Size cell = Grid.of(image, grid.cell()).equals(grid)
                ? grid.cell()
                : CharacterSheet.cellSizeFor(request.source(), image, grid.columns(), grid.rows());
        CharacterSheet sheet = new CharacterSheet(
                request.source(),
                image,
                cell,
                Optional.ofNullable(model.getPivot())
                        .map(pivot -> new Pivot(
                                pivot.x() * cell.width() / grid.cell().width(),
                                pivot.y() * cell.height() / grid.cell().height())));
        for (Row row : ((Animation) project.get(ref))
                .getPhases().stream().flatMap(phase -> phase.getRows().stream()).toList()) {
            if (!row.getFrames().stream()
                    .map(Frame::getSprite)
                    .allMatch(sprite ->
                            !sprite.eIsProxy() && Sheets.of(sprite) == model && grid.contains(Sheets.cellOf(sprite)))) {
                throw Refusal.of(ref + " has frames that are not on " + Ref.to(model) + ", so it is no layout");
            }
            sheet.addSequence(
                    "",
                    new SequenceRole(((Phase) row.eContainer()).getName(), row.getFacing()),
                    row.getFrames().stream()
                            .map(frame -> new CelSequence.Step(
                                    sheet.celAt(Sheets.cellOf(frame.getSprite())),
                                    Math.max(1, Playback.duration(frame))))
                            .toList(),
                    Optional.of(row.getMirror()).filter(source -> Playback.isMirror(row)));
        }
        return sheet;
    }

    private static <T> Optional<T> option(Request request, String name, Function<String, T> parser) {
        try {
            return Optional.ofNullable(request.options().get(name))
                    .filter(text -> !text.isBlank())
                    .map(parser);
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput("--" + name + " is two numbers, such as " + (name.equals("at") ? "4,3" : "32x48")
                    + ", not " + Wording.quote(request.options().get(name)));
        }
    }
}
