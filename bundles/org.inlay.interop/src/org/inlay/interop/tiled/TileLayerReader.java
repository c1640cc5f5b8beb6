package org.inlay.interop.tiled;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Finds the extent of a Tiled map's tile layers, and reads their cells.
 */
final class TileLayerReader {
    /** Limits the memory that reading a map takes. */
    private static final long MAX_CELLS = 1L << 24;

    /** A whole layer, or a part of an infinite one. */
    private record Chunk(int left, int top, int width, int height, DataNode cells) {}

    private final DataNode map;
    private final Chunk bounds;

    TileLayerReader(DataNode map, List<DataNode> layers) {
        this.map = map;
        this.bounds = Stream.concat(
                        map.flag("infinite", false) ? Stream.empty() : Stream.of(chunk(map, map)),
                        layers.stream().flatMap(this::chunks))
                .reduce(TileLayerReader::union)
                .orElseGet(() -> chunk(map, map));
        if (Math.max(bounds.width, bounds.height) > Maps.MAX_SIDE
                || (long) bounds.width * bounds.height * layers.size() > MAX_CELLS) {
            throw map.refusal(
                    "a map has at most " + Maps.MAX_SIDE + " cells each way, and " + MAX_CELLS + " on all its layers");
        }
    }

    Size size() {
        return new Size(bounds.width, bounds.height);
    }
    /** The source's cell that becomes the top left one. Only in an infinite map can it differ from 0,0. */
    Cell corner() {
        return new Cell(bounds.top, bounds.left);
    }

    private Stream<Chunk> chunks(DataNode layer) {
        return map.flag("infinite", false)
                ? Stream.concat(
                                layer.childrenOf("chunks").stream(),
                                layer.find("data").stream().flatMap(data -> data.items("chunks", "chunk").stream()))
                        .map(chunk -> chunk(chunk, chunk.find("data").orElse(chunk)))
                : Stream.of(new Chunk(0, 0, sideOf(layer, "width"), sideOf(layer, "height"), layer.get("data")));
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

    /** Returns a layer's cells in reading order, with null for an empty one. */
    List<ImportedMap.FlippedCel> readLayer(DataNode layer, TileIds ids) {
        ImportedMap.FlippedCel[] shown = new ImportedMap.FlippedCel[bounds.width * bounds.height];
        Map<Integer, ImportedMap.FlippedCel> known = new HashMap<>();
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
                        TileIds.isEmpty(cells[i])
                                ? null
                                : known.computeIfAbsent(cells[i], id -> ids.tileOf(id, chunk.cells));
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
        if (!List.of("", "zlib", "gzip", "zstd").contains(compression)) {
            throw cells.refusal("the compression " + Wording.quote(compression)
                    + " is not supported; in Map Properties, choose CSV or zlib");
        }
        try (InputStream stored =
                        new ByteArrayInputStream(Base64.getMimeDecoder().decode(cells.text()));
                InputStream in = compression.isEmpty()
                        ? stored
                        : compression.equals("zlib")
                                ? new InflaterInputStream(stored)
                                : compression.equals("zstd")
                                        ? new ZstdInputStream(stored)
                                        : new GZIPInputStream(stored)) {
            IntBuffer read = ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (count + 1)))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            return IntStream.range(0, read.limit()).map(read::get).toArray();
        } catch (IOException
                | RuntimeException e) { // The zstd decoder reports damage with several unchecked exceptions.

            throw cells.refusal("the cells of a layer are truncated or damaged");
        }
    }

    /** A layer may be larger than its map, as one of corner terrains is in an export. */
    private int sideOf(DataNode layer, String side) {
        return layer.integer(side, 1, Maps.MAX_SIDE, map.integer(side, 1, Maps.MAX_SIDE));
    }
}
