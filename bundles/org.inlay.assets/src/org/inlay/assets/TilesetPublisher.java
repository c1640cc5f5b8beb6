package org.inlay.assets;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Tileset;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.sprites.values.Cell;

/** Publishes a tileset's tiles as a sheet, and keeps that sheet up to date. */
public final class TilesetPublisher {
    private TilesetPublisher() {}

    /** Creates a sheet with a sprite for each tile. A sheet that was published earlier stays, as an ordinary sheet. */
    public static ChangeSet publishNew(Project project, Ref ref, String name) {
        Asset asset = requireTileset(project, ref);
        TilesetImages tiles = TilesetImages.of(project, asset);
        byte[] image = ImageFiles.encodePng(tiles.sheet());
        Draft draft = project.draft();
        Ref sheet = SheetEdits.add(
                draft,
                new SheetEdits.NewSheet(
                        name,
                        image,
                        tiles.grid().cell(),
                        Objects.toString(asset.getAuthor(), ""),
                        Objects.toString(asset.getLicense(), ""),
                        true));
        Tileset edited = (Tileset) draft.edit(ref, Asset.class).getContent();
        edited.setPublished((Sheet) project.reference(sheet));
        edited.setPublishedHash(Sheets.hash(image));
        return draft.changes("Publish " + ref + " as " + sheet);
    }

    /**
     * Updates the published sheet. Each sprite keeps its id and moves with its tile, or is deleted if the tile is gone.
     *
     * @throws Refusal if a sprite to be deleted is in use, the tile size has changed, or the sheet has been painted on
     */
    public static ChangeSet republish(Project project, Ref ref) {
        Asset asset = requireTileset(project, ref);
        Tileset tileset = (Tileset) asset.getContent();
        TilesetImages tiles = TilesetImages.of(project, asset);
        Sheet sheet = tileset.getPublished();
        Ref sheetRef = Ref.to(sheet);
        String path = SheetImages.path(sheet).orElseThrow(() -> Refusal.of(sheetRef + " names no image"));
        byte[] old = project.folder().read(path).orElseThrow(() -> Refusal.of(path + " is missing"));
        if (!Sheets.hash(old).equals(tileset.getPublishedHash())) {
            throw Refusal.of(path
                    + " has been changed since it was published, and that would be lost; publish under another name");
        }
        if (!Sheets.cellSize(sheet).equals(tiles.grid().cell())) {
            throw Refusal.of(sheetRef + " has cells of " + Sheets.cellSize(sheet) + ", and the tiles are now "
                    + tiles.grid().cell() + "; publish under another name");
        }
        byte[] image = isStale(project, asset) ? ImageFiles.encodePng(tiles.sheet()) : old;
        Draft draft = project.draft();
        draft.write(path, image);
        ((Tileset) draft.edit(ref, Asset.class).getContent()).setPublishedHash(Sheets.hash(image));
        ChangeSet written = draft.changes("Publish " + ref + " again");
        Project painted = project.after(written);
        ChangeSet followed = Repaint.of(painted, sheetRef, () -> Repaint.decode(path, old))
                .map(repaint -> written.then(moveSpritesWithTiles(painted, repaint)))
                .orElse(written);
        return followed.then(SheetEdits.generate(project.after(followed), sheetRef));
    }

    /** Whether a tileset has published a sheet that no longer shows its tiles. */
    public static boolean isStale(Project project, Asset asset) {
        Sheet sheet = ((Tileset) asset.getContent()).getPublished();
        return sheet != null
                && !sheet.eIsProxy()
                && SheetImages.of(project)
                        .image(sheet)
                        .filter(image ->
                                !image.equals(TilesetImages.of(project, asset).sheet()))
                        .isPresent();
    }

    /**
     * Moves sprites to their tiles' new cells, and deletes the sprites whose tile is gone. Where several cells look
     * alike, as an opaque tile does over every ground, a sprite takes the first free one.
     */
    private static ChangeSet moveSpritesWithTiles(Project project, Repaint repaint) {
        Map<Ref, Cell> moves = new LinkedHashMap<>(repaint.moves());
        List<Repaint.AffectedSprite> displaced = repaint.sprites().stream()
                .filter(sprite -> sprite.change().isDisplaced())
                .toList();
        Set<Cell> taken = new HashSet<>(
                Sheets.byCell((Sheet) project.get(repaint.sheet())).keySet());
        displaced.forEach(sprite -> taken.remove(sprite.from()));
        taken.addAll(moves.values());
        // Sprites that are in use choose first.
        displaced.stream()
                .sorted(Comparator.comparing(sprite -> ResourceEdits.isUnused(project, sprite.sprite())))
                .filter(sprite -> !moves.containsKey(sprite.sprite()))
                .forEach(sprite -> sprite.change().places().stream()
                        .filter(cell -> !taken.contains(cell))
                        .findFirst()
                        .ifPresent(cell -> {
                            taken.add(cell);
                            moves.put(sprite.sprite(), cell);
                        }));
        List<Ref> gone = displaced.stream()
                .map(Repaint.AffectedSprite::sprite)
                .filter(sprite -> !moves.containsKey(sprite))
                .toList();
        ChangeSet moved = repaint.accept(project, moves);
        return gone.isEmpty() ? moved : moved.then(ResourceEdits.delete(project.after(moved), gone));
    }

    private static Asset requireTileset(Project project, Ref ref) {
        if (!(project.get(ref) instanceof Asset asset && asset.getContent() instanceof Tileset)) {
            throw Refusal.badInput(ref + " is no tileset");
        }
        List<Problem> errors = Usages.transitiveErrors(project, List.of(ref));
        if (!errors.isEmpty()) {
            throw Refusal.of(ref + " cannot be published until it is corrected", errors);
        }
        return asset;
    }
}
