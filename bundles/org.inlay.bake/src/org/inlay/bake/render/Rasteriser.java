package org.inlay.bake.render;

import java.util.Objects;
import java.util.stream.Stream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;

/** Draws one pose. Sorts the triangles into tiles, and draws the tiles in parallel on the caller's fork-join pool. */
public record Rasteriser(Model model, Size size, int samples) {
    /** Draws the pose on a transparent background. */
    public Pixels draw(Pose pose, ViewTransform viewTransform) {
        return draw(pose, viewTransform, false);
    }

    /** Draws the pose projected onto the ground. Only the alpha of the result is meaningful. */
    public Pixels drawShadow(Pose pose, ViewTransform viewTransform) {
        return draw(pose, viewTransform, true);
    }

    private Pixels draw(Pose pose, ViewTransform viewTransform, boolean flattens) {
        int columns = (size.width() + RasterTile.SIDE_PIXELS - 1) / RasterTile.SIDE_PIXELS;
        int rows = (size.height() + RasterTile.SIDE_PIXELS - 1) / RasterTile.SIDE_PIXELS;
        int side = RasterTile.SIDE_PIXELS * samples;
        RasterTile[] tiles = new RasterTile[columns * rows];
        for (int index = 0; index < model.submeshes().size(); index++) {
            ProjectedSubmesh mesh = new ProjectedSubmesh(
                    model.submeshes().get(index), pose.shapes().get(index), viewTransform, flattens);
            for (int first = 0; first < mesh.geometry.triangles().length; first += 3) {
                RasterTriangle triangle = new RasterTriangle(mesh, first, samples);
                int lastRow = triangle.prepare() ? Math.min(rows - 1, triangle.bottom / side) : -1;
                for (int row = Math.max(0, triangle.top / side); row <= lastRow; row++) {
                    for (int column = Math.max(0, triangle.left / side);
                            column <= Math.min(columns - 1, triangle.right / side);
                            column++) {
                        if (tiles[row * columns + column] == null) {
                            tiles[row * columns + column] = new RasterTile(column, row, samples);
                        }
                        tiles[row * columns + column].add(triangle);
                    }
                }
            }
        }
        int[] picture = new int[size.width() * size.height()];
        Stream.of(tiles).filter(Objects::nonNull).toList().parallelStream().forEach(tile -> tile.draw(picture, size));
        return Pixels.of(size.width(), size.height(), (x, y) -> picture[y * size.width() + x]);
    }
}
