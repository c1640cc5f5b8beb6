package org.inlay.web;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.PixelArea;

/**
 * The pictures of one map that go into an atlas. Each loop is cut into pieces that fit a page, and each distinct piece
 * gets a number.
 */
final class PictureAtlas {
    /** The pages are the map's own, so that a change to one map rewrites no other's files. */
    private static final Atlas.Options PACKING = new Atlas.Options(2048, 0, 1, false, false);

    private static final int LONGEST_SIDE = 1024;
    /** A numbered loop at a place. */
    record Piece(int number, int x, int y) {}

    private final Ref map;
    private final Map<PictureLoop, Integer> loops = new LinkedHashMap<>();
    private final Map<PictureLoop, List<Piece>> pieces = new IdentityHashMap<>();
    private final Map<Pixels, String> names = new LinkedHashMap<>();

    PictureAtlas(Ref map) {
        this.map = map;
    }

    List<Piece> add(MapPictures.Drawing drawing) {
        return pieces.computeIfAbsent(drawing.loop(), this::cut).stream()
                .map(piece -> new Piece(piece.number, drawing.x() + piece.x, drawing.y() + piece.y))
                .toList();
    }
    /** Returns the frames of each loop, by number, as {@code frame} and {@code duration}. */
    List<List<Map<String, Object>>> loops() {
        return loops.keySet().stream()
                .map(loop -> IntStream.range(0, loop.frames().size())
                        .mapToObj(i ->
                                JsonText.object("frame", names.get(loop.frames().get(i)), "duration", loop.millis(i)))
                        .toList())
                .toList();
    }

    AtlasWriter pack() {
        return names.isEmpty()
                ? WebExporter.blank(map.toString())
                : new AtlasWriter(
                        names.entrySet().stream()
                                .map(entry -> AtlasImage.still(
                                        entry.getValue(), PivotedImage.withTopLeftPivot(entry.getKey())))
                                .toList(),
                        PACKING);
    }

    private List<Piece> cut(PictureLoop loop) {
        List<Piece> cut = new ArrayList<>();
        for (PixelArea area : new PixelArea(0, 0, loop.width(), loop.height()).pieces(LONGEST_SIDE)) {
            loop.cut(area).ifPresent(part -> {
                part.frames().forEach(frame -> names.putIfAbsent(frame, map + "/" + names.size()));
                cut.add(new Piece(loops.computeIfAbsent(part, first -> loops.size()), area.x(), area.y()));
            });
        }
        return cut;
    }
}
