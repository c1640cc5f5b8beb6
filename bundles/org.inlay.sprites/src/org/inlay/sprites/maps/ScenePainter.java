package org.inlay.sprites.maps;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Draws any part of a scene at one moment, at a cost that depends only on the size of that part. A level lies one block
 * higher in the picture than the one below it, and a block's front face lies under its top.
 */
public final class ScenePainter {
    /** Takes pictures, back to front, each with the position of its top left corner. */
    public interface PictureSink {
        void accept(Pixels art, int x, int y);
    }

    /**
     * What one face or overlay shows.
     *
     * @param face {@link SceneFaces#FRONT}, {@link SceneFaces#TOP} or the index of an overlay
     * @param cell the cell of the picture at whose bottom left corner the art is drawn
     */
    public record PlacedFace(int level, int face, Cell cell, Optional<Tile> tile, List<Animation> layers) {}

    private final Scene scene;
    private final SpriteEngine engine;
    private final SpritePainter painter;
    private final SceneFaces faces;
    private final int size;
    private final int topLevel;
    private final long micros;
    private final Map<SceneFaces.ShownTile, Optional<Context>> chosenContexts = new HashMap<>();
    /** Cached pictures, keyed by the identity of a list of layers or of an animation. */
    private final Map<Object, Pixels> pictures = new IdentityHashMap<>();
    /** How many cells the largest art reaches beyond its own, up or to the right. */
    private final int overhang;

    private long nextChange = Long.MAX_VALUE;

    /**
     * @param topLevel the highest level that is drawn. Higher levels still cover what is under them, as for a player in
     *     a cave
     */
    public ScenePainter(Project project, Scene scene, int topLevel, long micros) {
        this.scene = scene;
        this.engine = SpriteEngine.of(project);
        this.painter = new SpritePainter(project);
        this.faces = new SceneFaces(scene, engine);
        this.size = scene.tileSize(project);
        this.topLevel = Math.min(topLevel, scene.height() - 1);
        this.micros = micros;
        this.overhang = (scene.paints().stream()
                                .flatMap(ScenePainter::animationsOf)
                                .distinct()
                                .mapToInt(ScenePainter::largestSide)
                                .max()
                                .orElse(1)
                        - 1)
                / size;
    }

    /**
     * Returns the size of the whole picture, which has a row for the southernmost front faces only if there are any.
     */
    public Size size() {
        boolean hasFront = IntStream.range(0, scene.width())
                .anyMatch(x -> scene.block(x, 0, 0).isPresent());
        return new Size(scene.width() * size, (scene.depth() + scene.height() - (hasFront ? 0 : 1)) * size);
    }

    /** The row of cells in the picture at which a level's northernmost top faces lie. */
    public int firstRowOf(int level) {
        return scene.height() - 1 - level;
    }

    public Pixels draw(int left, int top, int width, int height) {
        Surface surface = new Surface(width, height);
        forEachPicture(left, top, width, height, (art, x, y) -> surface.draw(art, x - left, y - top));
        return surface.pixels();
    }

    /** Draws the whole picture, less the space that the hidden levels would take. */
    public Pixels drawShown() {
        int top = firstRowOf(topLevel) * size;
        return draw(0, top, size().width(), size().height() - top);
    }

    /** Passes the sink every picture that may show within a rectangle, back to front. */
    public void forEachPicture(int left, int top, int width, int height, PictureSink sink) {
        int firstX = Math.max(0, Math.floorDiv(left, size) - overhang);
        int lastX = Math.min(scene.width() - 1, Math.floorDiv(left + width - 1, size));
        for (int z = 0; z <= topLevel; z++) {
            int firstRow = Math.max(firstRowOf(z), Math.floorDiv(top, size) - 1);
            int lastRow = Math.min(firstRowOf(z) + scene.depth() - 1, Math.floorDiv(top + height - 1, size) + overhang);
            for (int face = SceneFaces.FRONT; face < scene.overlayCount(z); face++) {
                for (int row = firstRow; row <= lastRow; row++) {
                    for (int x = firstX; x <= lastX; x++) {
                        Optional<Pixels> art = picture(x, yOf(row, z), z, face);
                        if (art.isPresent()) {
                            sink.accept(
                                    art.get(),
                                    x * size,
                                    (row + (face == SceneFaces.FRONT ? 2 : 1)) * size
                                            - art.get().height());
                        }
                    }
                }
            }
        }
    }

    /**
     * Passes the sink every face and overlay that shows, back to front. Those whose tile or layers are missing are
     * skipped.
     */
    public void forEachFace(Consumer<PlacedFace> sink) {
        for (int z = 0; z <= topLevel; z++) {
            for (int face = SceneFaces.FRONT; face < scene.overlayCount(z); face++) {
                for (int cell = 0; cell < scene.width() * scene.depth(); cell++) {
                    int x = cell % scene.width();
                    int row = firstRowOf(z) + cell / scene.width();
                    int y = yOf(row, z);
                    Optional<List<Animation>> layers = face >= 0
                                    && scene.overlay(x, y, z, face).orElse(null) instanceof MapPaint.OfAnimation overlay
                            ? Optional.of(List.of(overlay.animation()))
                            : layers(x, y, z, face)
                                    .map(found -> found.stream()
                                            .map(Layer::getAnimation)
                                            .toList());
                    if (layers.filter(found -> !found.isEmpty()).isPresent()) {
                        sink.accept(new PlacedFace(
                                z,
                                face,
                                new Cell(row + (face == SceneFaces.FRONT ? 1 : 0), x),
                                faces.tile(x, y, z, face),
                                layers.get()));
                    }
                }
            }
        }
    }

    /** The uppermost tile that shows in a cell of the picture, with its neighbours. */
    public Optional<SceneFaces.ShownTile> tileAt(Cell cell) {
        for (int z = topLevel; z >= 0; z--) {
            for (int face = scene.overlayCount(z) - 1; face >= SceneFaces.FRONT; face--) {
                int y = yOf(cell.row() - (face == SceneFaces.FRONT ? 1 : 0), z);
                Optional<Tile> tile = faces.tile(cell.column(), y, z, face).filter(found -> !found.eIsProxy());
                if (tile.isPresent()) {
                    return Optional.of(
                            new SceneFaces.ShownTile(tile.get(), faces.neighbourhood(cell.column(), y, z, face)));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the time in microseconds at which anything drawn so far next changes its frame, or {@code Long.MAX_VALUE}
     * if nothing is animated.
     */
    public long nextChange() {
        return nextChange;
    }

    public boolean drewPlaceholder() {
        return painter.drewPlaceholder();
    }

    private int yOf(int row, int z) {
        return scene.depth() - 1 - (row - firstRowOf(z));
    }

    private Optional<Pixels> picture(int x, int y, int z, int face) {
        return (face < 0 ? scene.block(x, y, z) : scene.overlay(x, y, z, face)).map(paint -> {
            if (paint instanceof MapPaint.OfAnimation overlay) {
                return pictures.computeIfAbsent(
                        overlay.animation(), key -> picture(List.of(TileEdits.newLayer(overlay.animation()))));
            }
            return layers(x, y, z, face)
                    .map(layers -> pictures.computeIfAbsent(layers, key -> picture(layers)))
                    .orElseGet(() -> pictures.computeIfAbsent(this, key -> painter.placeholder()));
        });
    }

    private Optional<List<Layer>> layers(int x, int y, int z, int face) {
        return faces.tile(x, y, z, face)
                .flatMap(tile -> chosenContext(tile, x, y, z, face))
                .map(context -> Contexts.layers(context, faces.showsObscuredLayers(x, y, z, face)));
    }

    private Optional<Context> chosenContext(Tile tile, int x, int y, int z, int face) {
        if (tile.getContexts().size() == 1
                && tile.getContexts().get(0).getNeighbours().isEmpty()) {
            return Optional.of(tile.getContexts().get(0));
        }
        return chosenContexts.computeIfAbsent(
                new SceneFaces.ShownTile(tile, faces.neighbourhood(x, y, z, face)),
                shown -> Contexts.choose(engine, tile, shown.around()).winner());
    }

    private Pixels picture(List<Layer> layers) {
        layers.stream()
                .flatMap(layer -> new Playback(engine).defaultRow(layer.getAnimation()).stream())
                .filter(row -> row.getFrames().size() > 1)
                .mapToLong(row -> Playback.stepMicros((Phase) row.eContainer()))
                .filter(step -> step > 0)
                .forEach(step -> nextChange = Math.min(nextChange, (micros / step + 1) * step));
        return painter.layers(layers, micros);
    }

    private static Stream<Animation> animationsOf(MapPaint paint) {
        if (paint instanceof MapPaint.OfAnimation overlay) {
            return Stream.of(overlay.animation());
        }
        Stream<Tile> tiles = paint instanceof MapPaint.OfMaterial block
                ? block.subtype().stream()
                        .flatMap(subtype -> Stream.of(subtype.getFront(), subtype.getTop(), subtype.getObscuredTop()))
                : Stream.of((Tile) paint.resource());
        return tiles.filter(Objects::nonNull)
                .flatMap(tile -> tile.getContexts().stream())
                .flatMap(context -> Stream.concat(context.getLayers().stream(), context.getObscuredLayers().stream()))
                .map(Layer::getAnimation);
    }

    private static int largestSide(Animation animation) {
        return Playback.of(animation).defaultRow(animation).stream()
                .flatMap(row -> row.getFrames().stream())
                .map(Frame::getSprite)
                .filter(sprite -> !sprite.eIsProxy())
                .map(Sheets::of)
                .mapToInt(sheet -> Math.max(sheet.getCellWidth(), sheet.getCellHeight()))
                .max()
                .orElse(1);
    }
}
