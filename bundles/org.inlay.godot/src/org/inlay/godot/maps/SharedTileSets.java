package org.inlay.godot.maps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Report;
import org.inlay.engines.GameFiles;
import org.inlay.godot.GodotImports;
import org.inlay.godot.GodotText;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/**
 * The TileSets with which users paint: {@code tilesets/WxH.tres}, with a source in a file of its own for each sheet and
 * each tile. That of the project's tile size has them all, and that of another square size has those of that size.
 */
final class SharedTileSets {
    private static final int TERRAIN_COLOUR = 0xFF3D94F0;
    /**
     * What a TileSet's own file needs to know of a sheet or a tile.
     *
     * @param size that of its pictures
     * @param mode that of a tile's terrain set
     */
    private record SourceFacts(Optional<Size> size, Optional<SourceTiles.Mode> mode) {}

    private final GameFiles files;
    private final Project project;
    private final MapArt art;
    private final Size usualCell;
    private final SourceLayouts layouts;
    private final Map<Ref, Integer> ids;
    private final Map<List<Object>, Map<CellArt, Cell>> places = new HashMap<>();

    SharedTileSets(GameFiles files, MapArt art, SourceLayouts layouts) {
        this.files = files;
        this.art = art;
        this.project = art.project();
        this.usualCell =
                new Size(project.settings().tileSize(), project.settings().tileSize());
        this.layouts = layouts;
        this.ids = layouts.ids();
    }
    /** Returns the path of a TileSet without its extension, which is also the folder of its sources. */
    static String pathOf(Size cell) {
        return "tilesets/" + cell.width() + "x" + cell.height();
    }

    void addFiles() {
        Stream.concat(Stream.of(usualCell), ids.keySet().stream().flatMap(ref -> factsOf(ref).size().stream()))
                .filter(cell -> cell.width() == cell.height())
                .distinct()
                .toList()
                .forEach(this::addTileSet);
        files.add("moved cells " + layouts.warnings(), List.of(), report -> {
            layouts.warnings().forEach(report::add);
            return Map.of();
        });
    }
    /** Returns the tile that shows some art exactly as Inlay does, if the TileSet of a cell size has one. */
    Optional<CellTile> find(CellArt shown, Size cell) {
        Optional<EObject> document = shown.sprite()
                .<EObject>map(Sheets::of)
                .or(shown::tile)
                .filter(found -> ids.containsKey(Ref.to(found)) && isIn(Ref.to(found), cell));
        if (document.isEmpty() || shown.flip() != Flip.NONE && !flipsInPlace(shown, cell)) {
            return Optional.empty();
        }
        Ref ref = Ref.to(document.get());
        return Optional.ofNullable(places.computeIfAbsent(List.of(ref, cell), first -> placesIn(document.get(), cell))
                        .get(shown.sprite()
                                .map(sprite -> art.of(sprite, Flip.NONE))
                                .orElse(shown)))
                .map(at -> new CellTile(ids.get(ref), at, shown.flip()));
    }
    /** Godot flips a tile about the middle of its cell, and Inlay about the middle of its picture. */
    private boolean flipsInPlace(CellArt shown, Size cell) {
        return SourceImage.boxOf(art, cell, List.of(shown, art.of(shown.stack().get(0), Flip.NONE)))
                        .equals(new PixelArea(0, 0, cell.width(), cell.height()))
                && shown.sprite().map(Sheets::of).map(Sheets::cellSize).equals(Optional.of(cell));
    }

    private Map<CellArt, Cell> placesIn(EObject document, Size cell) {
        Map<CellArt, Cell> found = new HashMap<>();
        imageOf(document, cell)
                .filter(SourceImage::hasFrames)
                .ifPresent(image -> image.tiles().forEach(tile -> found.putIfAbsent(tile.art(), tile.at())));
        return found;
    }

    private Optional<SourceImage> imageOf(EObject document, Size cell) {
        return Optional.of(layouts.tiles(document, cell))
                .filter(tiles -> !tiles.isEmpty())
                .map(tiles -> new SourceImage(art, cell, tiles));
    }

    private boolean isIn(Ref ref, Size cell) {
        return cell.equals(usualCell)
                || cell.width() == cell.height() && factsOf(ref).size().equals(Optional.of(cell));
    }

    private SourceFacts factsOf(Ref ref) {
        List<String> facts = project.keep(ref, "godot source", () -> {
            EObject document = project.resolve(ref).orElse(null);
            Optional<Sheet> sheet = document instanceof Tile tile
                    ? Tiles.shownCase(tile)
                            .flatMap(shown -> art.baseSprite(art.of(tile, Tiles.layers(shown))))
                            .map(Sheets::of)
                    : Optional.ofNullable((Sheet) document);
            return List.of(
                    sheet.map(Sheets::cellSize)
                            .filter(size -> !size.isEmpty())
                            .map(Size::toString)
                            .orElse(""),
                    document instanceof Tile tile ? SourceTiles.modeOf(tile).name() : "");
        });
        return new SourceFacts(
                Optional.of(facts.get(0)).filter(size -> !size.isEmpty()).map(Size::parse),
                Optional.of(facts.get(1)).filter(mode -> !mode.isEmpty()).map(SourceTiles.Mode::valueOf));
    }
    /** A source that an error holds up is left out, since Godot loads no TileSet that names a missing file. */
    private void addTileSet(Size cell) {
        GodotText text = GodotText.resource("TileSet");
        GodotText.Section tileSet = text.main();
        TileSetText.begin(tileSet, cell);
        Map<Integer, GodotText.Literal> sources = new TreeMap<>();
        int terrainSets = 0;
        for (Ref ref : Workers.over(
                "Drawing TileSets",
                ids.keySet().stream().filter(each -> isIn(each, cell)).toList())) {
            int terrainSet = terrainSets;
            String path = pathOf(cell) + "/" + ref.type() + "-" + ref.name();
            Optional<SourceTiles.Mode> mode = factsOf(ref).mode();
            if (mode.isPresent()) {
                String key = "terrain_set_" + terrainSets++;
                tileSet.set(key + "/mode", mode.get().ordinal())
                        .set(key + "/terrain_0/name", ref.name())
                        .set(key + "/terrain_0/color", GodotText.colour(TERRAIN_COLOUR));
            }
            files.add(
                    path + " " + terrainSet + " " + layouts.revision(ref),
                    List.of(ref),
                    report -> sourceFiles(ref, cell, path, terrainSet, report));
            if (files.has(path + ".tres")) {
                sources.put(
                        ids.get(ref),
                        text.external("TileSetAtlasSource", Names.relative(pathOf(cell), path + ".tres")));
            }
        }
        sources.forEach((id, source) -> tileSet.set("sources/" + id, source));
        files.put(pathOf(cell) + ".tres", text.bytes());
    }

    private Map<String, byte[]> sourceFiles(Ref ref, Size cell, String path, int terrainSet, Report report) {
        EObject document = project.get(ref);
        Optional<SourceImage> image = imageOf(document, cell);
        if (document instanceof Tile tile && SourceTiles.hasOtherCases(tile)) {
            report.addNotExported(
                    project,
                    ref,
                    "Godot's brush leaves out the cases of " + ref
                            + " that tell other tiles apart; maps show them as they are");
        }
        if (image.filter(found -> !found.hasFrames()).isPresent()) {
            report.addNotExported(
                    project,
                    ref,
                    ref + " is too large for one texture, so the TileSet "
                            + (image.get().fits() ? "has only its first frames" : "leaves it out")
                            + "; maps show it as it is");
        }
        if (image.filter(SourceImage::fits).isEmpty()) {
            return Map.of();
        }
        GodotText text = GodotText.resource("TileSetAtlasSource");
        GodotText.Section source = text.main().set("resource_name", ref.name());
        TileSetText.source(
                source, image.get(), text.external("Texture2D", Names.relative(path, path + ".png")), terrainSet);
        if (document instanceof Sheet sheet) {
            GodotProperties.setMetadata(source, sheet);
        }
        Map<String, byte[]> made = new HashMap<>(GodotImports.png(
                path + ".png", StreamingPngWriter.encode(image.get().draw())));
        made.put(path + ".tres", text.bytes());
        return made;
    }
}
