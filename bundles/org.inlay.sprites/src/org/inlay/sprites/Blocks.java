package org.inlay.sprites;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;

/** Blocks in a box, drawn as the game draws them. X runs east, y north and z up, each from 0. */
public record Blocks(int width, int depth, int height, Source source) {
    private static final int[] EAST = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] NORTH = {1, 1, 0, -1, -1, -1, 0, 1};

    /** Says what is at a place within the box. */
    public interface Source {
        Optional<Subtype> at(int x, int y, int z);
    }

    /**
     * The levels up to one. Those above it are hidden, but still cover what is under them, as when a player is in a cave.
     */
    public Pixels draw(Project project, int topLevel, long micros) {
        int size = project.settings().tileSize();
        Painter painter = new Painter(project);
        SpriteEngine engine = SpriteEngine.of(project);
        Surface surface = new Surface(width * size, (depth + topLevel + 1) * size);
        for (int z = 0; z <= topLevel; z++) {
            for (int y = depth - 1; y >= 0; y--) {
                for (int x = 0; x < width; x++) {
                    if (at(x, y, z).isPresent()) {
                        int bottom = (depth - y + topLevel - z) * size;
                        Pixels front = face(painter, engine, x, y, z, true, micros);
                        Pixels top = face(painter, engine, x, y, z, false, micros);
                        surface.draw(front, x * size, bottom + size - front.height()).draw(top, x * size, bottom - top.height());
                    }
                }
            }
        }
        return surface.pixels();
    }

    /** On a top face, north is the next block north; on a front face it is the next block up. */
    private Pixels face(Painter painter, SpriteEngine engine, int x, int y, int z, boolean front, long micros) {
        Map<Direction, Integer> tiles = new EnumMap<>(Direction.class);
        Set<Direction> covered = EnumSet.noneOf(Direction.class);
        for (Direction direction : Direction.VALUES) {
            int nextX = x + EAST[direction.getValue()];
            int nextY = y + (front ? 0 : NORTH[direction.getValue()]);
            int nextZ = z + (front ? NORTH[direction.getValue()] : 0);
            tileOn(engine, nextX, nextY, nextZ, front).ifPresent(tile -> {
                SpriteTypes.idOf(tile).ifPresent(id -> tiles.put(direction, id));
                if (front ? at(nextX, nextY - 1, nextZ).isPresent() : at(nextX, nextY, nextZ + 1).isPresent()) {
                    covered.add(direction);
                }
            });
        }
        boolean obscured = !front && engine.hasObscuredLayers() && at(x, y, z + 1).isPresent();
        return tileOn(engine, x, y, z, front)
                .filter(tile -> !tile.eIsProxy())
                .flatMap(tile -> Contexts.choose(engine, tile, new Neighbourhood(tiles, covered)).winner())
                .map(context -> painter.layers(obscured && !context.getObscuredLayers().isEmpty() ? context.getObscuredLayers() : context.getLayers(), micros))
                .orElseGet(painter::placeholder);
    }

    private Optional<Tile> tileOn(SpriteEngine engine, int x, int y, int z, boolean front) {
        boolean obscured = !engine.hasObscuredLayers() && at(x, y, z + 1).isPresent();
        return at(x, y, z).map(subtype -> front ? subtype.getFront() : obscured && subtype.getObscuredTop() != null ? subtype.getObscuredTop() : subtype.getTop());
    }

    private Optional<Subtype> at(int x, int y, int z) {
        return x < 0 || y < 0 || z < 0 || x >= width || y >= depth || z >= height ? Optional.empty() : source.at(x, y, z);
    }
}
