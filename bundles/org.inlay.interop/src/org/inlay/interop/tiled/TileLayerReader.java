package org.inlay.interop.tiled;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.values.Size;

/**
 * Reads the tile layers of an orthogonal Tiled map, bottom first. Everything else in the map is reported as left out.
 */
final class TileLayerReader {
    /** Keeps the map within a document's limit of 32 million characters. */
    private static final long MAX_CELLS = 1L << 24;

    /** Masks out the flip bits of a cell, which leaves the tile id. */
    private static final int TILE_ID_MASK = 0x0FFF_FFFF;

    /** A whole layer, or a part of an infinite one. */
    private record Chunk(int left, int top, int width, int height, DataNode cells) {}

    private final ImportSource source;
    private final DataNode map;
    private final List<DataNode> layers = new ArrayList<>();

    TileLayerReader(ImportSource source, DataNode map) {
        this.source = source;
        this.map = map;
        collectLayers(map);
    }

    /** @param tilesets by the first id that the map gives their tiles */
    Optional<ImportedMap> readMap(NavigableMap<Integer, TiledTileset> tilesets) {
        int side = map.integer("tilewidth", 1, Maps.MAX_TILE_SIZE);
        String orientation = map.keyword("orientation", "orthogonal");
        if (!orientation.equals("orthogonal") || side != map.integer("tileheight", 1, ImportSource.MAX_SIDE)) {
            source.warn(
                    map.location(),
                    "only the tilesets are imported, since the map "
                            + (orientation.equals("orthogonal")
                                    ? "has cells that are not square"
                                    : "is " + Wording.escapeControls(orientation)));
            return Optional.empty();
        }
        if (!map.keyword("renderorder", "right-down").equals("right-down")) {
            source.warn(map.location(), "the render order is left out: tiles that overlap are drawn from the top left");
        }
        map.find("backgroundcolor")
                .ifPresent(colour -> source.warn(colour.location(), "the background colour is left out"));
        List<Chunk> all = layers.stream().flatMap(this::chunks).toList();
        Chunk bounds = all.isEmpty()
                ? chunk(map, map)
                : all.stream().reduce(TileLayerReader::union).orElseThrow();
        if (Math.max(bounds.width, bounds.height) > Maps.MAX_SIDE
                || (long) bounds.width * bounds.height * layers.size() > MAX_CELLS) {
            throw map.refusal(
                    "a map has at most " + Maps.MAX_SIDE + " cells each way, and " + MAX_CELLS + " on all its layers");
        }
        return Optional.of(new ImportedMap(
                new Size(bounds.width, bounds.height),
                side,
                layers.stream().map(layer -> readLayer(layer, bounds, tilesets)).toList()));
    }

    private void collectLayers(DataNode parent) {
        for (DataNode layer : parent.find("layers").map(DataNode::children).orElse(parent.children())) {
            String type = layer.name().isEmpty()
                    ? layer.keyword("type", "")
                    : layer.name().toLowerCase(Locale.ROOT);
            String subject = "the layer " + Wording.quote(layer.text("name", ""));
            if (type.equals("objectgroup") || type.equals("imagelayer")) {
                source.warn(
                        layer.location(),
                        subject + " is left out, since it holds " + (type.equals("imagelayer") ? "an image" : "objects")
                                + " and no tiles");
            } else if (List.of("layer", "tilelayer", "group").contains(type)) {
                collectLayers(layer, type.equals("group"), subject);
            }
        }
    }

    private void collectLayers(DataNode layer, boolean isGroup, String subject) {
        if (!layer.flag("visible", true)) {
            source.warn(layer.location(), subject + " is hidden, and left out");
            return;
        }
        Stream.concat(
                        Stream.of("opacity", "parallaxx", "parallaxy").filter(key -> layer.number(key, 1) != 1),
                        Stream.of("offsetx", "offsety", "tintcolor")
                                .filter(key -> !layer.text(key, "0").matches("0(\\.0*)?")))
                .forEach(key -> source.warn(layer.location(), "the " + key + " of " + subject + " is left out"));
        if (!layer.keyword("mode", "normal").equals("normal")) {
            source.warn(layer.location(), "the blend mode of " + subject + " is left out");
        }
        if (isGroup) {
            collectLayers(layer);
        } else {
            layers.add(layer);
        }
    }

    private Stream<Chunk> chunks(DataNode layer) {
        return map.flag("infinite", false)
                ? Stream.concat(
                                layer.childrenOf("chunks").stream(),
                                layer.find("data").stream().flatMap(data -> data.items("chunks", "chunk").stream()))
                        .map(chunk -> chunk(chunk, chunk.find("data").orElse(chunk)))
                : Stream.of(chunk(map, layer.get("data")));
    }

    private static Chunk chunk(DataNode extent, DataNode cells) {
        int far = 1 << 20;
        return new Chunk(
                extent.integer("x", -far, far, 0),
                extent.integer("y", -far, far, 0),
                extent.integer("width", 1, Maps.MAX_SIDE),
                extent.integer("height", 1, Maps.MAX_SIDE),
                cells);
    }

    private static Chunk union(Chunk one, Chunk other) {
        int left = Math.min(one.left, other.left);
        int top = Math.min(one.top, other.top);
        return new Chunk(
                left,
                top,
                Math.max(one.left + one.width, other.left + other.width) - left,
                Math.max(one.top + one.height, other.top + other.height) - top,
                one.cells);
    }

    private List<CelSequence> readLayer(DataNode layer, Chunk bounds, NavigableMap<Integer, TiledTileset> tilesets) {
        CelSequence[] shown = new CelSequence[bounds.width * bounds.height];
        Map<Integer, CelSequence> known = new HashMap<>();
        // In JSON the layer names the encoding of its cells; in XML the layer's data element does.
        DataNode storage = layer.name().isEmpty() ? layer : layer.get("data");
        chunks(layer).forEach(chunk -> {
            int[] cells = decode(chunk, storage);
            if (cells.length != chunk.width * chunk.height) {
                throw chunk.cells.refusal("the layer " + Wording.quote(layer.text("name", "")) + " has "
                        + Wording.count(cells.length, "cell") + ", and needs " + chunk.width * chunk.height);
            }
            for (int i = 0; i < cells.length; i++) {
                shown[
                                (chunk.top - bounds.top + i / chunk.width) * bounds.width
                                        + chunk.left
                                        - bounds.left
                                        + i % chunk.width] =
                        (cells[i] & TILE_ID_MASK) == 0
                                ? null
                                : known.computeIfAbsent(cells[i], cell -> {
                                    Map.Entry<Integer, TiledTileset> tileset = Optional.ofNullable(
                                                    tilesets.floorEntry(cell & TILE_ID_MASK))
                                            .orElseThrow(() -> chunk.cells.refusal(
                                                    "no tileset has the tile " + (cell & TILE_ID_MASK)));
                                    return tileset.getValue()
                                            .sequenceFor(
                                                    (cell & TILE_ID_MASK) - tileset.getKey(),
                                                    TileFlip.of(cell),
                                                    chunk.cells);
                                });
            }
        });
        return Arrays.asList(shown);
    }

    private static int[] decode(Chunk chunk, DataNode storage) {
        DataNode cells = chunk.cells;
        String encoding = storage.keyword("encoding", storage.name().isEmpty() ? "csv" : "");
        return switch (encoding) {
            case "" ->
                cells.children().stream()
                        .filter(tile -> tile.name().equalsIgnoreCase("tile"))
                        .flatMapToInt(tile -> IntStream.of(
                                tile.find("gid").map(DataNode::integers).orElse(new int[1])))
                        .toArray();
            case "csv" -> cells.integers();
            case "base64" -> decodeBase64(cells, storage.keyword("compression", ""), chunk.width * chunk.height);
            default -> throw cells.refusal("the encoding " + Wording.quote(encoding) + " is neither csv nor base64");
        };
    }

    private static int[] decodeBase64(DataNode cells, String compression, int count) {
        if (!List.of("", "zlib", "gzip").contains(compression)) {
            throw cells.refusal("the compression " + Wording.quote(compression)
                    + " is not supported; in Map Properties, choose CSV or zlib");
        }
        try (InputStream stored =
                        new ByteArrayInputStream(Base64.getMimeDecoder().decode(cells.text()));
                InputStream in = compression.isEmpty()
                        ? stored
                        : compression.equals("zlib") ? new InflaterInputStream(stored) : new GZIPInputStream(stored)) {
            IntBuffer read = ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (count + 1)))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            return IntStream.range(0, read.limit()).map(read::get).toArray();
        } catch (IOException | IllegalArgumentException e) {
            throw cells.refusal("the cells of a layer are truncated or damaged");
        }
    }
}
