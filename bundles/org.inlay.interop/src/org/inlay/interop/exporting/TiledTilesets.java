package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Grid;
import org.inlay.sprites.ObjectKind;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Position;

/**
 * The tilesets and images of one Tiled export. Each is built when it is first asked for, and its image is encoded at
 * once, since the pictures of a large project do not all fit into memory.
 */
final class TiledTilesets {
    private static final int COLUMNS = 12;

    private final MapArt art;
    private final Project project;
    private final Report report;
    private final CornerFamilies families;
    private final Map<String, byte[]> files;
    private final Map<Object, Optional<ExportedTileset>> built = new LinkedHashMap<>();
    private final Map<Ref, Map<String, Object>> images = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> paths = new HashSet<>();
    /** The animations in each sheet's tileset. */
    private final Map<Ref, List<Ref>> animationsBySheet = new HashMap<>();

    /** @param files takes the images */
    TiledTilesets(MapArt art, Report report, Map<String, byte[]> files) {
        this.art = art;
        this.project = art.project();
        this.report = report;
        this.families = new CornerFamilies(project);
        this.files = files;
        for (Entry entry : Workers.over(
                "Sorting animations", project.index().entries(project.types().get(SpriteTypes.ANIMATION)))) {
            project.resolve(entry.ref())
                    .flatMap(animation -> homeOf((Animation) animation))
                    .ifPresent(sheet -> animationsBySheet
                            .computeIfAbsent(Ref.to(sheet), first -> new ArrayList<>())
                            .add(entry.ref()));
        }
    }

    /** The tilesets that have been built. */
    List<ExportedTileset> all() {
        return built.values().stream().flatMap(Optional::stream).toList();
    }

    /** Returns the tileset that holds a sheet, an animation or a tile, unless there is nothing to draw. */
    Optional<ExportedTileset> of(EObject resource) {
        Ref ref = Ref.to(resource);
        if (resource instanceof Sheet sheet) {
            return build(
                    ref,
                    "sheets/",
                    Objects.requireNonNullElse(sheet.getLabel(), ref.name()),
                    ref.name(),
                    () -> ofSheet(sheet));
        }
        if (resource instanceof Animation animation) {
            return homeOf(animation)
                    .flatMap(this::of)
                    .or(() -> build(ref, "animations/", ref.name(), ref.name(), () -> ofAnimation(animation)));
        }
        List<Tile> tiles = families.of((Tile) resource);
        Ref lowest = Ref.to(tiles.get(0));
        return build(lowest, "tiles/", lowest.name(), lowest.name(), () -> {
            TilesetBuilder builder = new TilesetBuilder(COLUMNS);
            TerrainTilesets.fill(art, tiles, builder, message -> warn(lowest, message));
            return builder;
        });
    }

    /** Builds a tileset for the stacks of terrains that a map shows and that no tile's tileset has. */
    ExportedTileset ofStacks(String name, List<CellArt> stacks) {
        return build(stacks, "stacks/", name + "_stacks", name, () -> {
                    TilesetBuilder builder = new TilesetBuilder(COLUMNS);
                    TerrainTilesets.fillWithStacks(art, stacks, builder);
                    return builder;
                })
                .orElseThrow();
    }

    /** Returns the tile that shows some art, unless the art is missing. */
    Optional<ExportedTileset.TileUse> tileOf(CellArt shown) {
        if (shown.stack().isEmpty()) {
            return Optional.empty();
        }
        if (shown.tile().isPresent()) {
            return of(shown.tile().get()).flatMap(tileset -> tileset.use(TerrainTilesets.keyOf(shown), shown.flip()));
        }
        return art.painter()
                .resolved(shown.stack().get(0), EObject.class)
                .map(entry -> entry instanceof Sprite sprite && !playsOnItsSheet(sprite)
                        ? played(sprite).map(EObject.class::cast).orElse(entry)
                        : entry)
                .flatMap(entry -> of(entry instanceof Sprite sprite ? Sheets.of(sprite) : entry)
                        .flatMap(tileset -> tileset.use(Ref.to(entry), shown.flip())));
    }

    /**
     * Returns the tile for an object of a contributed kind. Its tileset's offset puts the pivot at the object's place.
     */
    ExportedTileset.TileUse tileOf(ObjectKind.Appearance look) {
        if (look instanceof ObjectKind.Still still) {
            return tileOf(look, still.source(), still.source().name(), still.corner());
        }
        ObjectKind.Animated played = (ObjectKind.Animated) look;
        Ref ref = Ref.to(played.animation());
        return tileOf(
                look,
                ref,
                ref.name() + "_" + Names.escaped(played.phase()) + "_"
                        + played.facing().getLiteral(),
                played.offset());
    }

    private ExportedTileset.TileUse tileOf(ObjectKind.Appearance look, Ref ref, String name, Position offset) {
        return build(List.of(ref, name, offset), "objects/", name, name, () -> ofAppearance(look))
                .map(tileset -> new ExportedTileset.TileUse(tileset, 0, Flip.NONE))
                .orElseThrow();
    }

    /** Returns the JSON members by which an image layer shows a sheet or a sprite. */
    Map<String, Object> imageOf(EObject image) {
        return images.computeIfAbsent(Ref.to(image), ref -> {
            Pixels pixels = art.painter().anyResource(image, 0).orElseGet(art.painter()::placeholder);
            String path = unique("images/" + ref.name(), paths) + ".png";
            files.put(path, StreamingPngWriter.encode(pixels));
            return JsonText.object("image", path, "imagewidth", pixels.width(), "imageheight", pixels.height());
        });
    }

    private Optional<ExportedTileset> build(
            Object key, String folder, String name, String file, Supplier<TilesetBuilder> builder) {
        return built.computeIfAbsent(
                key, first -> builder.get().finish(unique(folder + file, paths), unique(name, names), files));
    }

    private static String unique(String wanted, Set<String> used) {
        return Names.unique(wanted, taken -> !used.add(Names.key(taken)));
    }

    /** An animation goes into the tileset of its first frame's sheet, if all its frames have that sheet's size. */
    private Optional<Sheet> homeOf(Animation animation) {
        return art.baseSprite(art.of(animation, Flip.NONE)).map(Sheets::of).filter(sheet -> fits(animation, sheet));
    }

    private boolean fits(Animation animation, Sheet sheet) {
        return art.rowOf(animation).stream()
                .flatMap(row -> row.getFrames().stream())
                .allMatch(frame -> art.painter()
                        .resolved(frame.getSprite(), Sprite.class)
                        .map(Sheets::of)
                        .map(Sheets::cellSize)
                        .equals(Optional.of(Sheets.cellSize(sheet))));
    }

    private Optional<Animation> played(Sprite sprite) {
        return art.painter().resolved(sprite.getPlays(), Animation.class);
    }

    private boolean playsOnItsSheet(Sprite sprite) {
        return played(sprite)
                .filter(animation -> fits(animation, Sheets.of(sprite)))
                .isPresent();
    }

    /** The cells keep their positions. Animations that no sprite plays follow them. */
    private TilesetBuilder ofSheet(Sheet sheet) {
        Pixels image = art.painter().sheet(sheet);
        Grid grid = Grid.of(image, Sheets.cellSize(sheet));
        TilesetBuilder builder = new TilesetBuilder(Math.max(1, grid.columns()));
        grid.cells().forEach(cell -> builder.add(grid.cut(image, cell)));
        builder.placeLike(sheet);
        ExportedProperties.addClassAndProperties(builder.members(), "class", sheet);
        for (Sprite sprite : sheet.getSprites()) {
            int id = grid.contains(Sheets.cellOf(sprite))
                    ? sprite.getRow() * grid.columns() + sprite.getColumn()
                    : builder.add(art.painter().sprite(sprite));
            builder.place(sprite, id);
            builder.register(Ref.to(sprite), id);
            builder.describe(id, sprite);
        }
        for (Sprite sprite : sheet.getSprites()) {
            played(sprite).ifPresent(animation -> {
                if (fits(animation, sheet)) {
                    int id = builder.idOf(Ref.to(sprite)).orElseThrow();
                    builder.animate(id, TileLoop.of(art, art.of(animation, Flip.NONE)));
                    builder.register(Ref.to(animation), id);
                } else {
                    warn(
                            Ref.to(sheet),
                            Ref.to(sprite) + " plays frames of another size, so maps show the tile of "
                                    + Ref.to(animation) + " in its place");
                }
            });
        }
        Workers.over("Drawing animations", animationsBySheet.getOrDefault(Ref.to(sheet), List.of()))
                .forEach(ref -> addAnimation((Animation) project.get(ref), builder));
        return builder;
    }

    private TilesetBuilder ofAnimation(Animation animation) {
        TilesetBuilder builder = new TilesetBuilder(COLUMNS);
        art.baseSprite(art.of(animation, Flip.NONE)).map(Sheets::of).ifPresent(builder::placeLike);
        addAnimation(animation, builder);
        return builder;
    }

    /** The tile's class is the animation's name, unless its first sprite has a class. */
    private void addAnimation(Animation animation, TilesetBuilder builder) {
        Ref ref = Ref.to(animation);
        if (animation.getPhases().stream()
                        .mapToInt(phase -> phase.getRows().size())
                        .sum()
                > 1) {
            warn(ref, "a tile has one animation, so " + ref + " plays only Default, facing South");
        }
        if (builder.idOf(ref).isEmpty()) {
            CellArt shown = art.of(animation, Flip.NONE);
            TileLoop loop = TileLoop.of(art, shown);
            int id = loop.first()
                    .sprite()
                    .filter(sprite -> loop.isStill() && sprite.getPlays() == null)
                    .map(Ref::to)
                    .flatMap(builder::idOf)
                    .orElseGet(() -> builder.add(loop));
            builder.register(ref, id);
            builder.tile(id).put("type", ref.name());
            art.baseSprite(shown).ifPresent(sprite -> builder.describe(id, sprite));
        }
    }

    private TilesetBuilder ofAppearance(ObjectKind.Appearance look) {
        Playback playback = art.painter().playback();
        MapObject origin = SpritesFactory.eINSTANCE.createMapObject();
        List<PhaseTimeline> timelines = look.timeline(playback).stream().toList();
        List<ObjectPicture> frames = new ArrayList<>();
        TileLoop loose = TileLoop.of(
                timelines,
                time -> {
                    frames.add(ObjectPicture.of(art.painter(), origin, look, time));
                    return frames.get(frames.size() - 1).pixels();
                },
                time -> Optional.empty());
        int left = frames.stream().mapToInt(ObjectPicture::x).min().orElseThrow();
        int bottom = frames.stream()
                .mapToInt(frame -> frame.y() + frame.pixels().height())
                .max()
                .orElseThrow();
        TilesetBuilder builder = new TilesetBuilder(COLUMNS);
        builder.setOffset(new Pivot(left, bottom));
        builder.add(new TileLoop(IntStream.range(0, frames.size())
                .mapToObj(index -> {
                    ObjectPicture frame = frames.get(index);
                    return new TileLoop.LoopFrame(
                            new Surface(frame.x() - left + frame.pixels().width(), bottom - frame.y())
                                    .draw(frame.pixels(), frame.x() - left, 0)
                                    .pixels(),
                            Optional.empty(),
                            loose.frames().get(index).micros());
                })
                .toList()));
        return builder;
    }

    private void warn(Ref ref, String message) {
        report.addNotExported(project, ref, message);
    }
}
