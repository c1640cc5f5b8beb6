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
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.AtlasRegion;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.Animations;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** One Tiled tileset. Each tile is a cel. Its sequence and its flipped cels are made on demand. */
final class TiledTileset {
    private static final int LONGEST_MILLIS = 3_600_000;

    private final ImportSource source;
    private final DataNode data;
    private final String group;
    private final Map<Integer, Cel> tiles = new LinkedHashMap<>();
    private final Map<Integer, DataNode> tileData = new HashMap<>();
    private final Map<String, Cel> flipped = new LinkedHashMap<>();
    private final Map<String, CelSequence> sequences = new LinkedHashMap<>();

    /**
     * @param group distinguishes the tileset from the others in its file; empty if there are no others
     * @param earlier the sequences that the project already has from that file, which are kept up to date
     */
    TiledTileset(ImportSource source, DataNode data, String group, Set<String> earlier) {
        this.source = source;
        this.data = data;
        this.group = group;
        data.items("tiles", "tile").forEach(tile -> tileData.put(tile.integer("id", 0, Integer.MAX_VALUE), tile));
        readImage(data).ifPresentOrElse(this::cutGrid, this::readImageCollection);
        if (tiles.isEmpty()) {
            throw data.refusal("the tileset has no image, or no tile fits into it");
        }
        data.find("tileoffset")
                .filter(offset -> offset.number("x", 0) != 0 || offset.number("y", 0) != 0)
                .ifPresent(offset -> source.warn(
                        offset.location(),
                        "the tile offset is left out, since art is drawn from the bottom left of its cell"));
        if (!data.keyword("tilerendersize", "tile").equals("tile")) {
            source.warn(
                    data.location(),
                    "the tile render size is left out, so tiles keep their own size and are not scaled to the grid");
        }
        Stream.of("terraintypes", "terrains")
                .flatMap(key -> data.find(key).stream())
                .forEach(old -> source.warn(
                        old.location(), "terrains from before Tiled 1.5 are corner sets, which need a dual grid"));
        tileData.values().stream()
                .filter(tile -> tile.find("objectgroup")
                        .or(() -> tile.find("properties"))
                        .isPresent())
                .findFirst()
                .ifPresent(tile ->
                        source.warn(tile.location(), "the properties and collision shapes of tiles are left out"));
        tiles.forEach((id, cel) -> TileFlip.all()
                .filter(flip -> earlier.contains(cel.key() + flip)
                        || flip.equals(TileFlip.NONE) && !animationFrames(id).isEmpty())
                .forEach(flip -> sequenceFor(id, flip, data)));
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
    CelSequence sequenceFor(int id, TileFlip flip, DataNode asking) {
        return sequences.computeIfAbsent(celFor(id, TileFlip.NONE, asking).key() + flip, key -> {
            List<CelSequence.Step> steps = animationFrames(id).stream()
                    .map(frame -> new CelSequence.Step(
                            celFor(frame.integer("tileid", 0, Integer.MAX_VALUE), flip, frame),
                            1000L * Math.max(1, frame.integer("duration", 0, LONGEST_MILLIS))))
                    .toList();
            return new CelSequence(
                    key,
                    steps.isEmpty()
                            ? List.of(new CelSequence.Step(
                                    celFor(id, flip, asking), Animations.DEFAULT_FRAME_TIME.value()))
                            : steps,
                    (group + " " + id + flip).strip(),
                    SequenceRole.OWN_ANIMATION);
        });
    }

    private List<DataNode> animationFrames(int id) {
        return tileData.containsKey(id) ? tileData.get(id).childrenOf("animation") : List.of();
    }

    private Cel celFor(int id, TileFlip flip, DataNode asking) {
        Cel plain = Optional.ofNullable(tiles.get(id))
                .orElseThrow(() ->
                        asking.refusal("the tileset " + Wording.quote(data.text("name", "")) + " has no tile " + id));
        return flip.equals(TileFlip.NONE)
                ? plain
                : flipped.computeIfAbsent(plain.key() + flip, key -> {
                    source.reservePixels(1, plain.size().width(), plain.size().height());
                    return new Cel(
                            group,
                            key,
                            flip.apply(plain.pixels()),
                            Optional.empty(),
                            Optional.empty(),
                            Optional.empty());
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
                .forEach((id, tile) -> readImage(tile).ifPresent(image -> {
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

    private Optional<Pixels> readImage(DataNode owner) {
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
}
