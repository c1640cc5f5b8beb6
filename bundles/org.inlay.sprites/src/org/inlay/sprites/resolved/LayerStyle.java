package org.inlay.sprites.resolved;

import java.util.List;
import org.inlay.graphics.aseprite.BlendMode;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.values.Position;

/**
 * How a layer is drawn, once the groups around it are applied.
 *
 * @param offset in pixels
 * @param colour multiplies the layer's pixels: its tint, with its opacity in the alpha channel
 */
public record LayerStyle(boolean isVisible, Position offset, int colour, Blend blend, Position parallax) {
    public static LayerStyle of(MapLayer layer) {
        List<MapLayer> chain = MapLayers.withGroups(layer).toList();
        int colour = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            double channel = 255;
            for (MapLayer each : chain) {
                channel *= (each.getTint() == null ? 1 : (each.getTint().argb() >>> shift & 255) / 255.0)
                        * (shift == 24 ? Math.max(0, Math.min(1, each.getOpacity())) : 1);
            }
            colour |= (int) Math.round(channel) << shift;
        }
        return new LayerStyle(
                MapLayers.isVisible(layer),
                chain.stream().map(MapLayer::getOffset).reduce(Position.ZERO, Position::plus),
                colour,
                layer.getBlend(),
                chain.stream()
                        .map(MapLayer::getParallax)
                        .reduce((one, other) -> new Position(one.x() * other.x(), one.y() * other.y()))
                        .orElseThrow());
    }

    /** Returns the colour with its alpha multiplied by a further opacity. */
    public int colour(double opacity) {
        return colour & 0xFFFFFF | (int) Math.round((colour >>> 24) * Math.max(0, Math.min(1, opacity))) << 24;
    }

    public BlendMode blendMode() {
        return blend == Blend.ADD ? BlendMode.ADDITION : BlendMode.valueOf(blend.name());
    }
}
