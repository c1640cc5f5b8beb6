package org.inlay.sprites.ui.wizards;

import java.util.List;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.model.Direction;

/** Draws a small island of an autotile's terrain, which shows how its pictures join. */
final class IslandPainter {
    private static final List<String> ISLAND =
            List.of(".###..#", "#####..", "##.####", "#####.#", ".###...", "..#..##");

    private IslandPainter() {}

    static Pixels draw(Autotile autotile, boolean isCornerSet, int frame) {
        int size = autotile.tileSize();
        if (isCornerSet) {
            return drawCornerIsland(autotile);
        }
        Surface surface = new Surface(ISLAND.get(0).length() * size, ISLAND.size() * size);
        for (int y = 0; y < ISLAND.size(); y++) {
            for (int x = 0; x < ISLAND.get(y).length(); x++) {
                int mask = 0;
                for (Direction direction : Direction.VALUES) {
                    mask |= isLand(x + Neighbourhood.east(direction), y - Neighbourhood.north(direction))
                            ? 1 << direction.getValue()
                            : 0;
                }
                if (isLand(x, y)) {
                    surface.draw(autotile.picture(mask, frame), x * size, y * size);
                }
            }
        }
        return surface.pixels();
    }

    /** Each picture of a corner set lies on the point where four cells meet. */
    private static Pixels drawCornerIsland(Autotile autotile) {
        int size = autotile.tileSize();
        int columns = ISLAND.get(0).length() + 1;
        Surface surface = new Surface(columns * size, (ISLAND.size() + 1) * size);
        for (int y = 0; y <= ISLAND.size(); y++) {
            for (int x = 0; x < columns; x++) {
                int mask = 0;
                for (int corner = 0; corner < 4; corner++) {
                    mask |= isLand(x - 1 + corner % 2, y - 1 + corner / 2) ? 1 << corner : 0;
                }
                surface.draw(autotile.picture(mask, 0), x * size, y * size);
            }
        }
        return surface.pixels();
    }

    private static boolean isLand(int x, int y) {
        return y >= 0 && y < ISLAND.size() && ISLAND.get(y).startsWith("#", x);
    }
}
