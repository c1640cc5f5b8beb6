package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.SceneFaces;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Cell;

/**
 * Writes a map as a Tiled {@code .tmx}, with a layer for each face and overlay of each level. Every tile's context is
 * already resolved.
 */
final class TmxMapWriter {
    /** A tile of a tileset. */
    record TileRef(TsxTilesetWriter file, int id) {}

    private final SpritePainter painter;
    private final ScenePainter scene;
    private final int side;
    private final Function<ScenePainter.PlacedFace, TileRef> pieces;
    private final Optional<TsxTilesetWriter> mixed;
    private final Map<List<Animation>, List<GifWriter.TimedFrame>> shots = new HashMap<>();
    private final Map<List<Animation>, Boolean> translucent = new HashMap<>();
    private final Map<List<Integer>, Map<Cell, TileRef>> layers = new LinkedHashMap<>();
    private final List<ScenePainter.PlacedFace> placed = new ArrayList<>();
    private final Map<Cell, List<Integer>> stacks = new HashMap<>();
    private int reach;

    /**
     * @param mixed the tileset for tiles whose translucent pixels are blended with the art beneath; empty to leave
     *     blending to Tiled
     */
    TmxMapWriter(
            Project project,
            SpritePainter painter,
            BlockMap map,
            Function<ScenePainter.PlacedFace, TileRef> pieces,
            Optional<TsxTilesetWriter> mixed) {
        this.painter = painter;
        this.scene = new ScenePainter(project, new MapScene(project, map), Integer.MAX_VALUE, 0);
        this.side = Maps.tileSize(project, map);
        this.pieces = pieces;
        this.mixed = mixed;
        scene.forEachFace(this::place);
    }

    /** Returns the file's bytes. Call only once all tilesets are complete, since tile ids depend on their sizes. */
    byte[] toBytes() {
        int width = scene.size().width() / side;
        int height = scene.size().height() / side;
        XmlElement map = XmlElement.of(
                "map",
                "version",
                "1.8",
                "orientation",
                "orthogonal",
                "renderorder",
                "right-down",
                "width",
                width,
                "height",
                height,
                "tilewidth",
                side,
                "tileheight",
                side,
                "infinite",
                0);
        Map<TsxTilesetWriter, Integer> firsts = new HashMap<>();
        int next = 1;
        for (TsxTilesetWriter file : layers.values().stream()
                .flatMap(layer -> layer.values().stream())
                .map(TileRef::file)
                .distinct()
                .sorted(Comparator.comparing(TsxTilesetWriter::path))
                .toList()) {
            firsts.put(file, next);
            map.withChildren(XmlElement.of("tileset", "firstgid", next, "source", file.path()));
            next += file.capacity();
        }
        layers.forEach((key, cells) -> map.withChildren(XmlElement.of(
                        "layer", "name", layerName(key.get(0), key.get(1)), "width", width, "height", height)
                .withChildren(new XmlElement(
                        "data",
                        List.of("encoding", "csv"),
                        List.of(),
                        IntStream.range(0, height)
                                .mapToObj(row -> IntStream.range(0, width)
                                        .mapToObj(column -> cells.get(new Cell(row, column)))
                                        .map(piece ->
                                                piece == null ? "0" : String.valueOf(firsts.get(piece.file) + piece.id))
                                        .collect(Collectors.joining(",")))
                                .collect(Collectors.joining(",\n"))))));
        return map.toBytes();
    }

    private static String layerName(int level, int face) {
        return "Level " + level
                + (face == SceneFaces.FRONT ? " fronts" : face == SceneFaces.TOP ? " tops" : " overlay " + (face + 1));
    }

    /**
     * Places one piece of art. Tiled rounds differently when it blends, so translucent art is blended here to get the
     * same pixels.
     */
    private void place(ScenePainter.PlacedFace art) {
        List<GifWriter.TimedFrame> loop =
                shots.computeIfAbsent(art.layers(), first -> new TiledTileAppearance(art.layers()).drawFrames(painter));
        int span = (loop.stream()
                                .map(GifWriter.TimedFrame::pixels)
                                .mapToInt(pixels -> Math.max(pixels.width(), pixels.height()))
                                .max()
                                .orElseThrow()
                        - 1)
                / side;
        boolean blends = mixed.isPresent()
                && translucent.computeIfAbsent(
                        art.layers(),
                        first -> loop.stream().map(GifWriter.TimedFrame::pixels).anyMatch(TmxMapWriter::isTranslucent));
        List<TiledTileAppearance.Underlay> beneath = blends ? artBeneath(art.cell(), span) : List.of();
        layers.computeIfAbsent(List.of(art.level(), art.face()), first -> new HashMap<>())
                .put(
                        art.cell(),
                        beneath.isEmpty()
                                ? pieces.apply(art)
                                : new TileRef(
                                        mixed.get(),
                                        mixed.get().tileFor(new TiledTileAppearance(art.layers(), beneath))));
        reach = Math.max(reach, span);
        stacks.computeIfAbsent(art.cell(), first -> new ArrayList<>(2)).add(placed.size());
        placed.add(art);
    }

    /** Returns the art placed so far that overlaps new art, which extends {@code span} cells beyond its own cell. */
    private List<TiledTileAppearance.Underlay> artBeneath(Cell cell, int span) {
        return IntStream.rangeClosed(cell.row() - span, cell.row() + reach)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(cell.column() - reach, cell.column() + span)
                        .mapToObj(column -> new Cell(row, column)))
                .flatMap(near -> stacks.getOrDefault(near, List.of()).stream())
                .sorted()
                .map(placed::get)
                .map(other -> new TiledTileAppearance.Underlay(
                        other.layers(),
                        (other.cell().column() - cell.column()) * side,
                        (cell.row() - other.cell().row()) * side))
                .filter(other -> shots.get(other.layers()).stream()
                        .map(GifWriter.TimedFrame::pixels)
                        .anyMatch(pixels -> other.right() + pixels.width() > 0 && other.up() + pixels.height() > 0))
                .toList();
    }

    private static boolean isTranslucent(Pixels pixels) {
        return IntStream.range(0, pixels.area())
                .anyMatch(at -> pixels.alpha(at % pixels.width(), at / pixels.width()) % 255 != 0);
    }
}
