package org.inlay.bake.render;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;

/** Draws one pose. Sorts the triangles into tiles, and draws the tiles in parallel on the caller's fork-join pool. */
public record Rasteriser(Model model, Size size, int samples, Lighting lighting, boolean hardEdges) {

    /**
     * Draws some of the submeshes. Of a shadow, only the alpha is meaningful.
     *
     * @param masks the submeshes that are not drawn, but hide what lies behind them
     */
    public Pixels draw(Pose pose, ViewTransform viewTransform, RenderPass pass, BitSet shown, BitSet masks) {
        int[] picture = new int[size.width() * size.height()];
        tiles(pose, viewTransform, pass, shown, masks).parallelStream()
                .forEach(tile -> tile.draw(picture, size, hardEdges));
        return Pixels.of(size.width(), size.height(), (x, y) -> picture[y * size.width() + x]);
    }

    /** Marks the pixels that lie just behind the edge of a nearer part. Only the alpha of the result is meaningful. */
    public Pixels drawInnerLines(Pose pose, ViewTransform viewTransform, BitSet shown, BitSet masks) {
        DepthMap depths = new DepthMap(size, viewTransform);
        new Rasteriser(model, size, 1, Lighting.DEFAULT, false)
                .tiles(pose, viewTransform, RenderPass.COLOUR, shown, masks)
                .forEach(tile -> tile.measure(depths, size));
        return depths.lines();
    }

    private List<RasterTile> tiles(
            Pose pose, ViewTransform viewTransform, RenderPass pass, BitSet shown, BitSet masks) {
        int columns = (size.width() + RasterTile.SIDE_PIXELS - 1) / RasterTile.SIDE_PIXELS;
        int rows = (size.height() + RasterTile.SIDE_PIXELS - 1) / RasterTile.SIDE_PIXELS;
        int side = RasterTile.SIDE_PIXELS * samples;
        RasterTile[] tiles = new RasterTile[columns * rows];
        for (int index = 0; index < model.submeshes().size(); index++) {
            if (!shown.get(index) && !masks.get(index)) {
                continue;
            }
            ProjectedSubmesh mesh = new ProjectedSubmesh(
                    model.submeshes().get(index),
                    pose.shapes().get(index),
                    viewTransform,
                    pass,
                    lighting,
                    masks.get(index));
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
        return Stream.of(tiles).filter(Objects::nonNull).toList();
    }
}
