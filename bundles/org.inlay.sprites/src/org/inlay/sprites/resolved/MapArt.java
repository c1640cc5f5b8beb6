package org.inlay.sprites.resolved;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Project;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Materials;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.TerrainChooser;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.CellFit;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/**
 * Chooses and draws the art of cells, and caches both. It may serve many maps and many edits of them, but is out of
 * date once a sheet, an animation, a tile or a material changes.
 */
public final class MapArt {
    /** The cached pictures are dropped when they exceed this many pixels: 64 MB. */
    private static final long MAX_PIXELS = 16L << 20;

    /**
     * A cell's picture at one moment.
     *
     * @param x with {@code y}, the picture's top left from the cell's top left, in unreduced pixels
     * @param nextChange the time at which it next changes, or {@code Long.MAX_VALUE}
     */
    public record Picture(Pixels pixels, int x, int y, long nextChange) {
        /** Returns the area that an unreduced picture covers, from its cell's top left. */
        public PixelArea area() {
            return new PixelArea(x, y, pixels.width(), pixels.height());
        }
    }

    /**
     * A paint with its resources looked up.
     *
     * @param top the tile of a tile paint, or of a block's top; null if there is none, like {@code subtype}
     * @param fixed the art of any other paint
     */
    record Paint(Subtype subtype, Tile top, CellArt fixed, boolean isSolid, boolean isCorner) {
        Paint(Subtype subtype, Tile top, CellArt fixed, boolean isSolid) {
            this(subtype, top, fixed, isSolid, CornerTerrains.isCorner(top));
        }
    }

    private record PictureKey(CellArt art, List<EObject> sprites, Size cell, int colour, int factor) {}

    private final Project project;
    private final SpriteEngine engine;
    private final SpritePainter painter;
    private final Map<List<Object>, CellArt> arts = new HashMap<>();
    private final Map<MapPaint, Paint> paints = new HashMap<>();
    private final TerrainChooser chooser;
    private final Map<Surroundings, TerrainArt> choices = new HashMap<>();
    private final Map<List<Tile>, TerrainArt> cornerChoices = new HashMap<>();
    private final Map<PictureKey, Pixels> pictures = new HashMap<>();
    private final Map<EObject, Integer> reaches = new HashMap<>();
    private long cachedPixels;

    /** Creates art with the true pixels. */
    public MapArt(Project project) {
        this(project, SpritePainter.withSpriteCache(project));
    }

    private MapArt(Project project, SpritePainter painter) {
        this.project = project;
        this.engine = SpriteEngine.of(project);
        this.chooser = new TerrainChooser(engine);
        this.painter = painter;
    }

    /** Returns art with the colours of the game. See {@link SpritePainter#forPreview}. */
    public static MapArt forPreview(Project project) {
        return new MapArt(project, SpritePainter.forPreviewWithSpriteCache(project));
    }

    /** Returns art for a preview that {@link SpritePainter#replaying replays} what plays once. */
    public static MapArt forEditor(Project project) {
        return new MapArt(
                project, SpritePainter.forPreviewWithSpriteCache(project).replaying());
    }

    public Project project() {
        return project;
    }

    public SpritePainter painter() {
        return painter;
    }

    /** Returns the art for a sprite or an animation. */
    public CellArt of(EObject resource, Flip flip) {
        return intern(List.of(resource), flip, Optional.empty());
    }

    /** Returns the art of a tile's context. */
    public CellArt of(Tile tile, List<Layer> layers) {
        return intern(layers.stream().<EObject>map(Layer::getAnimation).toList(), Flip.NONE, Optional.of(tile));
    }

    /** Returns what a paint shows with no neighbours, as under the pointer. For a block that is its top. */
    public Optional<CellArt> preview(MapPaint paint) {
        Paint resolved = resolve(paint);
        return resolved.fixed() != null
                ? Optional.of(resolved.fixed())
                : Tiles.shownCase(resolved.top()).map(shown -> of(resolved.top(), Tiles.layers(shown)));
    }

    /**
     * Returns the frames that an entry of a stack plays. Empty for a sprite that stands still, and for what is missing.
     */
    public Optional<Row> rowOf(EObject entry) {
        return painter.resolved(entry instanceof Sprite sprite ? sprite.getPlays() : (Animation) entry, Animation.class)
                .flatMap(painter.playback()::defaultRow);
    }

    /** Returns what an entry of a stack plays as time passes. Empty if {@link #rowOf} is. */
    public Optional<PhaseTimeline> timelineOf(EObject entry) {
        return rowOf(entry).flatMap(row -> painter.playback().timeline((Phase) row.eContainer(), Facing.SOUTH));
    }

    /** Returns what the distinct entries of a stack play, without those that stand still. */
    public List<PhaseTimeline> timelinesOf(CellArt art) {
        return art.stack().stream()
                .distinct()
                .flatMap(entry -> timelineOf(entry).stream())
                .toList();
    }

    /**
     * Returns the sprite whose collision, properties and sheet count for some art: the one painted, or the first frame
     * of the lowest animation.
     */
    public Optional<Sprite> baseSprite(CellArt art) {
        return art.stack().stream()
                .findFirst()
                .flatMap(entry -> entry instanceof Sprite sprite
                        ? Optional.of(sprite)
                        : rowOf(entry).map(row -> row.getFrames().get(0).getSprite()))
                .flatMap(sprite -> painter.resolved(sprite, Sprite.class));
    }

    /** Draws some art at a time, at its own size and without its flip. */
    public Pixels unflipped(CellArt art, long micros) {
        return stacked(spritesAt(art, micros));
    }

    /** Returns the time after {@code micros} at which some art next changes, or {@code Long.MAX_VALUE}. */
    public long nextChange(CellArt art, long micros) {
        long next = Long.MAX_VALUE;
        for (EObject entry : art.stack()) {
            next = Math.min(
                    next,
                    timelineOf(entry)
                            .map(timeline -> timeline.nextChange(micros))
                            .orElse(next));
        }
        return next;
    }

    /**
     * Draws some art as it lies in a cell.
     *
     * @param colour multiplies the pixels
     * @param factor by which the pixels are reduced
     */
    public Picture picture(CellArt art, Size cell, long micros, int colour, int factor) {
        List<EObject> sprites = spritesAt(art, micros);
        Pixels plain = cached(
                new PictureKey(art, sprites, null, -1, 1), () -> art.flip().apply(stacked(sprites)));
        PixelArea place = place(art, new Size(plain.width(), plain.height()), cell);
        Pixels pixels = cached(
                new PictureKey(art, sprites, cell, colour, factor),
                () -> reduce(
                                place.width() == plain.width() && place.height() == plain.height()
                                        ? plain
                                        : plain.scaled(place.width(), place.height()),
                                factor)
                        .multiplied(colour));
        return new Picture(pixels, place.x(), place.y(), nextChange(art, micros));
    }

    /**
     * Returns where a picture of a size lies, from its cell's top left. It stands on the bottom left corner, unless its
     * sheet fits or moves it.
     */
    public PixelArea place(CellArt art, Size picture, Size cell) {
        Optional<Sheet> sheet = baseSprite(art).map(Sheets::of);
        CellFit fit = sheet.map(Sheet::getFit).orElse(CellFit.NONE);
        double across = fit == CellFit.NONE ? 1 : cell.width() / (double) picture.width();
        double down = fit == CellFit.NONE ? 1 : cell.height() / (double) picture.height();
        if (fit == CellFit.CONTAIN) {
            across = Math.min(across, down);
            down = across;
        }
        int width = Math.max(1, (int) Math.round(picture.width() * across));
        int height = Math.max(1, (int) Math.round(picture.height() * down));
        Pivot offset = sheet.map(Sheet::getOffset).orElse(new Pivot(0, 0));
        return new PixelArea(
                (fit == CellFit.NONE ? 0 : (cell.width() - width) / 2) + (int) Math.round(offset.x() * across),
                (cell.height() - height) / (fit == CellFit.NONE ? 1 : 2) + (int) Math.round(offset.y() * down),
                width,
                height);
    }

    /** Returns a sprite or a sheet's whole image, multiplied by a colour and reduced by a factor. */
    Pixels image(EObject image, int colour, int factor) {
        return cached(
                new PictureKey(null, List.of(image), null, colour, factor),
                () -> reduce(
                                image instanceof Sheet sheet && !sheet.eIsProxy()
                                        ? painter.sheet(sheet)
                                        : image instanceof Sprite sprite
                                                ? painter.sprite(sprite)
                                                : painter.placeholder(),
                                factor)
                        .multiplied(colour));
    }

    static Pixels reduce(Pixels pixels, int factor) {
        return factor == 1
                ? pixels
                : pixels.averaged((pixels.width() + factor - 1) / factor, (pixels.height() + factor - 1) / factor);
    }

    SpriteEngine engine() {
        return engine;
    }

    Paint resolve(MapPaint paint) {
        return paints.computeIfAbsent(paint, first -> {
            EObject resource = project.resolve(paint.ref()).orElseGet(() -> project.reference(paint.ref()));
            if (resource instanceof Material material) {
                return Materials.subtype(material, paint.modifier())
                        .map(subtype -> new Paint(subtype, subtype.getTop(), null, material.isSolid()))
                        .orElseGet(() -> new Paint(null, null, missing(), false));
            }
            return resource instanceof Tile tile
                    ? new Paint(null, tile, null, tile.isSolid())
                    : new Paint(null, null, of(resource, paint.flip()), false);
        });
    }

    /** Returns the art that a tile shows among its neighbours. */
    TerrainArt choose(Surroundings around) {
        return choices.computeIfAbsent(
                around,
                first -> artOf(
                        chooser.choose(around.tile(), around.neighbourhood()), around.tile(), around.isObscured()));
    }
    /** Returns the art for four corners. Its tile is the one that owns the uppermost case. */
    TerrainArt choose(List<Tile> corners) {
        return cornerChoices.computeIfAbsent(corners, first -> {
            List<TerrainCase> cases = chooser.choose(corners);
            return artOf(
                    cases,
                    cases.isEmpty() ? null : (Tile) cases.get(cases.size() - 1).eContainer(),
                    false);
        });
    }

    private TerrainArt artOf(List<TerrainCase> cases, Tile tile, boolean isObscured) {
        return new TerrainArt(
                cases, isObscured, layers -> cases.isEmpty() ? missing() : layers.isEmpty() ? null : of(tile, layers));
    }

    /** Returns the longest side of any art that a swatch's target can show, and the offset of its sheet, in pixels. */
    int reachOf(EObject target) {
        Integer known = reaches.get(target);
        if (known == null) {
            reaches.put(target, 0); // a sheet and its animations may refer to each other
            known = target instanceof Sheet sheet
                    ? Math.max(sheet.getCellWidth(), sheet.getCellHeight())
                            + (sheet.getOffset() == null
                                    ? 0
                                    : Math.max(
                                            Math.abs(sheet.getOffset().x()),
                                            Math.abs(sheet.getOffset().y())))
                    : 0;
            for (EObject holder : ModelAnnotations.objects(target)) {
                if (!(holder instanceof Property || holder instanceof Neighbour)) {
                    for (EObject used : holder.eCrossReferences()) {
                        known = Math.max(
                                known,
                                used.eIsProxy()
                                        ? project.settings().tileSize()
                                        : reachOf(EcoreUtil.getRootContainer(used)));
                    }
                }
            }
            reaches.put(target, known);
        }
        return known;
    }

    private CellArt missing() {
        return intern(List.of(), Flip.NONE, Optional.empty());
    }

    private CellArt intern(List<EObject> stack, Flip flip, Optional<Tile> tile) {
        return arts.computeIfAbsent(List.of(stack, flip, tile), first -> new CellArt(stack, flip, tile));
    }

    /** Returns the sprite that each entry of a stack shows at a time. An animation that has none stays in the list. */
    private List<EObject> spritesAt(CellArt art, long micros) {
        return art.stack().stream()
                .map(entry -> timelineOf(entry)
                        .<EObject>map(timeline -> timeline.at(micros).frame().getSprite())
                        .orElse(entry))
                .toList();
    }

    private Pixels stacked(List<EObject> sprites) {
        return sprites.isEmpty()
                ? painter.placeholder()
                : Surface.stack(sprites.stream()
                        .map(entry -> entry instanceof Sprite sprite ? painter.sprite(sprite) : painter.placeholder())
                        .toList());
    }

    private Pixels cached(PictureKey key, Supplier<Pixels> draw) {
        Pixels pixels = pictures.get(key);
        if (pixels == null) {
            pixels = draw.get();
            if (cachedPixels > MAX_PIXELS) {
                pictures.clear();
                cachedPixels = 0;
            }
            cachedPixels += pixels.area();
            pictures.put(key, pixels);
        }
        return pixels;
    }
}
