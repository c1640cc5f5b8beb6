package org.inlay.sprites;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;

/**
 * Draws sprite resources by the rules of the project's engine. It gives the true pixels, unless it was made
 * {@link #forPreview for a preview}. Drawing never fails: whatever is missing becomes a magenta placeholder.
 */
public final class SpritePainter {
    private static final int PLACEHOLDER_LINE_COLOUR = 0xFFE0218A;
    private static final int PLACEHOLDER_FILL_COLOUR = 0x40E0218A;

    /** The cached sprites are dropped when they exceed this many pixels: 32 MB. */
    private static final long MAX_CACHED_PIXELS = 8L << 20;

    private final Project project;
    private final SpriteEngine engine;
    private final Playback playback;
    private final SheetImages images;
    private final SheetCells cells;
    private final boolean cachesSprites;
    private final boolean isPreview;
    private final Map<Sprite, Pixels> spriteCache = new HashMap<>();
    private long cachedPixels;
    private boolean drewPlaceholder;

    public SpritePainter(Project project) {
        this(project, Playback.of(project), false, false);
    }

    private SpritePainter(Project project, Playback playback, boolean cachesSprites, boolean isPreview) {
        this.cachesSprites = cachesSprites;
        this.isPreview = isPreview;
        this.project = project;
        this.engine = SpriteEngine.of(project);
        this.playback = playback;
        this.images = SheetImages.of(project);
        this.cells = SheetCells.of(project);
    }

    /**
     * Returns a painter that caches each sprite's pixels, and so may miss later changes to the sprite. Use it for a
     * pass over a whole project, whose sheets do not all stay decoded.
     */
    public static SpritePainter withSpriteCache(Project project) {
        return new SpritePainter(project, Playback.of(project), true, false);
    }

    /**
     * Returns a painter whose colours are {@link SpriteEngine#asShown those of the game}, for editors, thumbnails and
     * {@code inlay render}. Never export, store or compare its pixels.
     */
    public static SpritePainter forPreview(Project project) {
        return new SpritePainter(project, Playback.of(project), false, true);
    }

    /** Returns a painter for a preview that {@link #withSpriteCache caches sprites}. */
    public static SpritePainter forPreviewWithSpriteCache(Project project) {
        return new SpritePainter(project, Playback.of(project), true, true);
    }

    /** Returns a painter like this one that {@link Playback#replaying replays} what plays once. */
    public SpritePainter replaying() {
        return new SpritePainter(project, playback.replaying(), cachesSprites, isPreview);
    }

    public Playback playback() {
        return playback;
    }

    /** Whether anything that this painter has drawn was missing. */
    public boolean drewPlaceholder() {
        return drewPlaceholder;
    }

    /**
     * Draws a sheet, sprite, animation, tile or material in its default phase, facing and context. Empty for other
     * types.
     */
    public Optional<Pixels> anyResource(EObject resource, long micros) {
        return Optional.ofNullable(
                switch (resource.eClass().getEPackage() == SpritesPackage.eINSTANCE
                        ? resource.eClass().getClassifierID()
                        : -1) {
                    case SpritesPackage.SHEET -> sheet((Sheet) resource);
                    case SpritesPackage.SPRITE -> sprite((Sprite) resource);
                    case SpritesPackage.ANIMATION ->
                        animation((Animation) resource, Playback.DEFAULT_PHASE, Facing.SOUTH, micros);
                    case SpritesPackage.TILE -> tile((Tile) resource, micros);
                    case SpritesPackage.MATERIAL -> material((Material) resource, micros);
                    default -> null;
                });
    }

    public Pixels sheet(Sheet sheet) {
        return (isPreview ? images.shownImage(sheet) : images.image(sheet)).orElseGet(this::placeholder);
    }

    public Pixels sprite(Sprite reference) {
        if (!cachesSprites) {
            return cutFromSheet(reference);
        }
        if (cachedPixels > MAX_CACHED_PIXELS) {
            spriteCache.clear();
            cachedPixels = 0;
        }
        return spriteCache.computeIfAbsent(reference, first -> {
            Pixels cut = cutFromSheet(reference);
            cachedPixels += cut.area();
            return cut;
        });
    }

    private Pixels cutFromSheet(Sprite reference) {
        return resolved(reference, Sprite.class)
                .flatMap(sprite -> cells.cut(Sheets.of(sprite), Sheets.cellOf(sprite), cachesSprites && !isPreview))
                .map(cut -> isPreview ? engine.asShown(cut) : cut)
                .orElseGet(this::placeholder);
    }

    public Pixels animation(Animation reference, String phase, Facing facing, long micros) {
        return resolved(reference, Animation.class)
                .flatMap(animation -> playback.timeline(animation, phase, facing))
                .map(timeline -> timeline.at(micros))
                .map(shown -> frame(shown.frame(), shown.isMirrored()))
                .orElseGet(this::placeholder);
    }

    public Pixels frame(Frame frame, boolean mirrored) {
        return mirrored ? sprite(frame.getSprite()).mirrored() : sprite(frame.getSprite());
    }

    /**
     * Encodes a facing as a GIF: one pass of the phase, and of each phase that follows it. The GIF repeats if all of
     * that does. Empty if the facing has no frames to show.
     */
    public Optional<byte[]> gif(Phase phase, Facing facing) {
        return playback.timeline(phase, facing)
                .map(timeline -> GifWriter.encode(
                        timeline.onePass()
                                .map(shown -> new GifWriter.TimedFrame(
                                        frame(shown.frame(), shown.isMirrored()), Playback.duration(shown.frame())))
                                .toList(),
                        timeline.opening().isEmpty()));
    }

    /** Draws a tile's default context, or its full corner case. */
    public Pixels tile(Tile reference, long micros) {
        return resolved(reference, Tile.class)
                .flatMap(Tiles::shownCase)
                .map(shown -> layers(Tiles.layers(shown), micros))
                .orElseGet(this::placeholder);
    }

    /** Draws a tile among its neighbours as on a block, without variants. */
    public Pixels tile(Tile tile, Neighbourhood around, long micros) {
        List<TerrainCase> cases = new TerrainChooser(engine).choose(tile, around);
        return cases.isEmpty() ? placeholder() : layers(Tiles.layers(cases, OptionalDouble.empty(), false), micros);
    }

    /** Draws layers over each other, anchored at the bottom left as in the game. */
    public Pixels layers(List<Layer> layers, long micros) {
        int size = project.settings().tileSize();
        return layers.isEmpty()
                ? Pixels.transparent(size, size)
                : Surface.stack(layers.stream()
                        .map(layer -> animation(layer.getAnimation(), Playback.DEFAULT_PHASE, Facing.SOUTH, micros))
                        .toList());
    }

    /** Draws one block of the material's first subtype, the top above the front, each face in its default context. */
    public Pixels material(Material material, long micros) {
        return Materials.firstSubtype(material)
                .map(subtype -> {
                    Pixels top = tile(subtype.getTop(), micros);
                    Pixels front = tile(subtype.getFront(), micros);
                    int size = project.settings().tileSize();
                    int height = Math.max(front.height(), size + top.height());
                    return new Surface(Math.max(top.width(), front.width()), height)
                            .draw(top, 0, height - size - top.height())
                            .draw(front, 0, height - front.height())
                            .pixels();
                })
                .orElseGet(this::placeholder);
    }

    /** The animations that a tile's default context, or its full corner case, shows. */
    public List<Animation> animationsOf(Tile reference) {
        return resolved(reference, Tile.class).flatMap(Tiles::shownCase).stream()
                .flatMap(shown -> Tiles.layers(shown).stream())
                .flatMap(layer -> resolved(layer.getAnimation(), Animation.class).stream())
                .toList();
    }

    /** A crossed box the size of a block. */
    public Pixels placeholder() {
        drewPlaceholder = true;
        int size = project.settings().tileSize();
        int last = size - 1;
        return Pixels.of(
                size,
                size,
                (x, y) -> x == 0 || y == 0 || x == last || y == last || x == y || x + y == last
                        ? PLACEHOLDER_LINE_COLOUR
                        : PLACEHOLDER_FILL_COLOUR);
    }

    /**
     * Returns the target of a reference. A reference by engine id stays a proxy in the model, so it is looked up here:
     * the game draws whatever has that id.
     */
    public <T extends EObject> Optional<T> resolved(T reference, Class<T> kind) {
        return reference != null && reference.eIsProxy()
                ? project.resolve(Ref.to(reference)).map(kind::cast)
                : Optional.ofNullable(reference);
    }
}
