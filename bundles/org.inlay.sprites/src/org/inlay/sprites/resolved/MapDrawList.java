package org.inlay.sprites.resolved;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.values.PixelArea;

/**
 * A map at time 0 as its distinct pictures and the places at which they are drawn, for games that draw it themselves.
 * Positions are from the top left of the map's picture.
 */
public final class MapDrawList {
    /** A picture with a longer side is cut into pieces, so that each fits a page of an atlas. */
    private static final int MAX_SIDE = 512;

    private record Piece(int tile, int x, int y) {}

    private final ResolvedMap map;
    private final Map<Pixels, Integer> tiles = new LinkedHashMap<>();
    private final Map<Pixels, List<Piece>> pieces = new IdentityHashMap<>();
    private final List<Map<String, Object>> blends = new ArrayList<>();
    private int[] draws = new int[3];
    private int length;

    public MapDrawList(ResolvedMap map) {
        this.map = map;
        MapPainter painter = new MapPainter(map, 0);
        PixelArea area = painter.bounds();
        for (ResolvedLayer layer : Workers.over("Drawing layers", map.layers())) {
            int first = length;
            painter.forEachPicture(layer, area, (art, x, y, mode) -> add(art, x - area.x(), y - area.y()));
            if (layer.style().blend() != Blend.NORMAL && length > first) {
                blends.add(JsonText.object(
                        "first",
                        first / 3,
                        "count",
                        (length - first) / 3,
                        "mode",
                        layer.style().blend()));
            }
        }
    }

    /** The distinct pictures, in the order of their first use. */
    public List<Pixels> tiles() {
        return List.copyOf(tiles.keySet());
    }

    /** Returns the JSON members {@code draws} and, if the map has any, {@code blends} and {@code background}. */
    public Map<String, Object> toJson() {
        Map<String, Object> json = JsonText.object("draws", JsonText.numbers(length, index -> draws[index]));
        if (!blends.isEmpty()) {
            json.put("blends", blends);
        }
        if (map.model().getBackground() != null) {
            json.put("background", map.model().getBackground());
        }
        return json;
    }

    private void add(Pixels art, int x, int y) {
        for (Piece piece : pieces.computeIfAbsent(art, this::cut)) {
            if (length == draws.length) {
                draws = Arrays.copyOf(draws, 3 * (length / 2 + 1));
            }
            draws[length++] = piece.tile;
            draws[length++] = x + piece.x;
            draws[length++] = y + piece.y;
        }
    }

    private List<Piece> cut(Pixels art) {
        List<Piece> cut = new ArrayList<>();
        for (PixelArea area : new PixelArea(0, 0, art.width(), art.height()).pieces(MAX_SIDE)) {
            Pixels part = art.crop(area.x(), area.y(), area.width(), area.height());
            cut.add(new Piece(tiles.computeIfAbsent(part, first -> tiles.size()), area.x(), area.y()));
        }
        return cut;
    }
}
