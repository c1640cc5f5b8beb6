package org.inlay.interop.tiled;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelDetails;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.AtlasRegion;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.Animations;
import org.inlay.sprites.model.CellFit;
import org.inlay.sprites.model.CollisionShape;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * One Tiled tileset. Each tile is a cel. An animated tile has a sequence. Other sequences, and flipped cels, are made
 * only for terrains and for the animations of earlier imports.
 */
final class TiledTileset {

    private final ImportSource source;
    private final DataNode data;
    private final String group;
    private final CelDetails details;
    private final Map<Integer, Cel> tiles = new LinkedHashMap<>();
    private final Map<Integer, DataNode> tileData = new HashMap<>();
    private final Map<String, Cel> flipped = new TreeMap<>();
    private final Map<String, CelSequence> sequences = new LinkedHashMap<>();

    /**
     * @param group distinguishes the tileset from the others in its file; empty if there are no others
     * @param earlier the sequences that the project already has from that file, which are kept up to date
     */
    TiledTileset(ImportSource source, DataNode data, String group, Set<String> earlier, CelDetails details) {
        this.source = source;
        this.details = details;
        this.data = data;
        this.group = group;
        data.items("tiles", "tile").forEach(tile -> tileData.put(tile.integer("id", 0, Integer.MAX_VALUE), tile));
        readImage(source, data).ifPresentOrElse(this::cutGrid, this::readImageCollection);
        if (tiles.isEmpty()) {
            throw data.refusal("the tileset has no image, or no tile fits into it");
        }
        readDetails();
        Stream.of("terraintypes", "terrains")
                .flatMap(key -> data.find(key).stream())
                .forEach(
                        old -> source.warn(
                                old.location(),
                                "terrains from before Tiled 1.5 are left out; save the tileset in a newer Tiled, which converts them"));
        tiles.forEach((id, cel) -> {
            if (!animationFrames(id).isEmpty()) {
                details.setPlayed(cel, sequenceFor(id, Flip.NONE, data));
            }
            Stream.of(Flip.values())
                    .filter(flip -> earlier.contains(cel.key() + suffix(flip)))
                    .forEach(flip ->
                            details.setEquivalent(sequenceFor(id, flip, data), new ImportedMap.FlippedCel(cel, flip)));
        });
    }

    DataNode data() {
        return data;
    }

    String group() {
        return group;
    }

    List<Cel> cels() {
        return Stream.concat(tiles.values().stream(), flipped.values().stream()).toList();
    }

    Collection<CelSequence> sequences() {
        return sequences.values();
    }

    double probability(int id) {
        return tileData.containsKey(id) ? tileData.get(id).number("probability", 1) : 1;
    }

    /** @throws Refusal located at {@code asking}, if there is no such tile */
    CelSequence sequenceFor(int id, Flip flip, DataNode asking) {
        return sequences.computeIfAbsent(celFor(id, Flip.NONE, asking).key() + suffix(flip), key -> {
            List<CelSequence.Step> steps = animationFrames(id).stream()
                    .map(frame -> new CelSequence.Step(
                            celFor(frame.integer("tileid", 0, Integer.MAX_VALUE), flip, frame),
                            1000L * Math.max(1, frame.integer("duration", 0, CelSequence.MAX_FRAME_MILLIS))))
                    .toList();
            return new CelSequence(
                    key,
                    steps.isEmpty()
                            ? List.of(new CelSequence.Step(
                                    celFor(id, flip, asking), Animations.DEFAULT_FRAME_TIME.value()))
                            : steps,
                    (group + " " + id + suffix(flip)).strip(),
                    SequenceRole.OWN_ANIMATION);
        });
    }

    private List<DataNode> animationFrames(int id) {
        return tileData.containsKey(id) ? tileData.get(id).childrenOf("animation") : List.of();
    }

    /** @throws Refusal located at {@code asking}, if there is no such tile */
    Cel celFor(int id, Flip flip, DataNode asking) {
        Cel plain = Optional.ofNullable(tiles.get(id))
                .orElseThrow(() ->
                        asking.refusal("the tileset " + Wording.quote(data.text("name", "")) + " has no tile " + id));
        return flip.equals(Flip.NONE)
                ? plain
                : flipped.computeIfAbsent(plain.key() + suffix(flip), key -> {
                    source.reservePixels(1, plain.size().width(), plain.size().height());
                    return Cel.unnamed(group, key, flip.apply(plain.pixels()));
                });
    }

    /** Cuts the image into tiles. A tile's key is its row and column, since widening the image changes its id. */
    private void cutGrid(Pixels image) {
        int width = data.integer("tilewidth", 1, ImportSource.MAX_SIDE);
        int height = data.integer("tileheight", 1, ImportSource.MAX_SIDE);
        int margin = data.integer("margin", 0, ImportSource.MAX_SIDE, 0);
        int spacing = data.integer("spacing", 0, ImportSource.MAX_SIDE, 0);
        int columns = Math.max(0, (image.width() - margin + spacing) / (width + spacing));
        int rows = Math.max(0, (image.height() - margin + spacing) / (height + spacing));
        if (data.integer("columns", 0, Integer.MAX_VALUE, columns) != columns) {
            throw data.refusal("the image has " + Wording.count(columns, "column") + " of tiles, and the tileset says "
                    + data.text("columns", "") + "; open it in Tiled, let that adjust it, and save it");
        }
        source.reservePixels((long) columns * rows, width, height);
        for (int id = 0; id < columns * rows; id++) {
            Cell place = new Cell(id / columns, id % columns);
            Pixels pixels = image.crop(
                    margin + place.column() * (width + spacing),
                    margin + place.row() * (height + spacing),
                    width,
                    height);
            tiles.put(
                    id,
                    new Cel(
                            group,
                            (group + " " + place.row() + "," + place.column()).strip(),
                            pixels,
                            Optional.empty(),
                            Optional.empty(),
                            Optional.of(place)));
        }
    }

    private void readImageCollection() {
        new TreeMap<>(tileData)
                .forEach((id, tile) -> readImage(source, tile).ifPresent(image -> {
                    Size size = new Size(
                            tile.integer("width", 1, ImportSource.MAX_SIDE, image.width()),
                            tile.integer("height", 1, ImportSource.MAX_SIDE, image.height()));
                    AtlasRegion region = new AtlasRegion(
                            new Pivot(
                                    tile.integer("x", 0, ImportSource.MAX_SIDE, 0),
                                    tile.integer("y", 0, ImportSource.MAX_SIDE, 0)),
                            size,
                            AtlasRegion.Rotation.NONE,
                            new Pivot(0, 0),
                            size);
                    Optional<String> name = Optional.of(tile.text("type", tile.text("class", "")))
                            .filter(text -> !text.isEmpty());
                    tiles.put(
                            id,
                            new Cel(
                                    group,
                                    (group + " " + id).strip(),
                                    region.cut(source, "tile " + id, image),
                                    name,
                                    Optional.empty(),
                                    Optional.empty()));
                }));
    }

    /** Reads the image of a tileset, a tile or a layer, with its colour key applied. */
    static Optional<Pixels> readImage(ImportSource source, DataNode owner) {
        return owner.find("image").map(image -> {
            Pixels pixels = source.readImage(ImportSource.findReferencedFile(
                    image.file(),
                    image.children().isEmpty()
                            ? image.text()
                            : image.get("source").text()));
            String key = image.keyword("trans", owner.keyword("transparentcolor", ""));
            if (!key.matches("(#?\\p{XDigit}{6})?")) {
                throw image.refusal("the colour key must be six hexadecimal digits, not " + Wording.quote(key));
            }
            int keyed = key.isEmpty() ? 0 : 0xFF000000 | Integer.parseInt(key.replace("#", ""), 16);
            return key.isEmpty()
                    ? pixels
                    : Pixels.of(
                            pixels.width(),
                            pixels.height(),
                            (x, y) -> pixels.argb(x, y) == keyed ? 0 : pixels.argb(x, y));
        });
    }

    private void readDetails() {
        Sheet sheet = details.sheetOf(group);
        TiledPropertyReader properties = new TiledPropertyReader(source);
        properties.read(data, sheet);
        data.find("tileoffset")
                .map(offset -> new Pivot(
                        offset.integer("x", -ImportSource.MAX_SIDE, ImportSource.MAX_SIDE, 0),
                        offset.integer("y", -ImportSource.MAX_SIDE, ImportSource.MAX_SIDE, 0)))
                .filter(offset -> !offset.equals(new Pivot(0, 0)))
                .ifPresent(sheet::setOffset);
        if (TiledValues.choice(data, "tilerendersize", "tile", "grid") == 1) {
            sheet.setFit(keepsProportions() ? CellFit.CONTAIN : CellFit.STRETCH);
        }
        new TreeMap<>(tileData).forEach((id, tile) -> {
            if (!tiles.containsKey(id)) {
                source.warn(
                        tile.location(),
                        "what the tileset says of tile " + id + " is left out, since that has no picture");
                return;
            }
            Sprite sprite = details.spriteOf(tiles.get(id));
            properties.read(tile, sprite);
            TiledValues.classOf(tile).ifPresent(sprite::setClass);
            sprite.setWeight(Math.max(0, probability(id)));
            tile.find("objectgroup").ifPresent(shapes -> readCollision(shapes, sprite, properties));
        });
    }

    private void readCollision(DataNode shapes, Sprite sprite, TiledPropertyReader properties) {
        if (!shapes.childrenOf("properties").isEmpty()) {
            source.warn(
                    shapes.location(),
                    "the properties of a tile's collision layer are left out; those of its shapes are kept");
        }
        for (DataNode node : shapes.items("objects", "object")) {
            TiledObject object = TiledObject.of(source, node);
            if (object.data().find("gid").isPresent()) {
                source.warn(node.location(), "a tile that is used as a collision shape is left out");
                continue;
            }
            CollisionShape shape = SpritesFactory.eINSTANCE.createCollisionShape();
            object.readInto(shape, properties);
            TiledValues.text(object.data(), "name").ifPresent(shape::setLabel);
            sprite.getCollision().add(shape);
        }
    }
    /** Whether a tile that is drawn at another size keeps its proportions. */
    boolean keepsProportions() {
        return TiledValues.choice(data, "fillmode", "stretch", "preserve-aspect-fit") == 1;
    }
    /**
     * Returns the point by which an object of this tileset is placed, in parts of its size from its bottom left corner.
     */
    Position objectAnchor() {
        int index = TiledValues.choice(
                data,
                "objectalignment",
                "unspecified",
                "bottomleft",
                "bottom",
                "bottomright",
                "left",
                "center",
                "right",
                "topleft",
                "top",
                "topright");
        int place = Math.max(0, index - 1);
        return new Position(place % 3 / 2.0, -(place / 3) / 2.0);
    }

    private static String suffix(Flip flip) {
        return flip == Flip.NONE ? "" : "_" + flip;
    }
}
