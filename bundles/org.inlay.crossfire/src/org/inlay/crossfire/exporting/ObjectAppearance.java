package org.inlay.crossfire.exporting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.KeyLine;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * The faces and animations that a Crossfire object shows, as its keys state them.
 *
 * @param parts one for the whole object, or one for each tile of the grid, row by row
 * @param grid the object's width and height in tiles
 */
record ObjectAppearance(List<PartAppearance> parts, Size grid) {
    /** @param ticks how long a frame shows; 0 for a still */
    record PartAppearance(String face, Optional<String> animation, long ticks, boolean isTurnable) {
        List<String> keys() {
            List<String> keys = new ArrayList<>(List.of("face " + face));
            animation.ifPresent(name -> keys.add("animation " + name));
            if (isTurnable) {
                keys.add("is_turnable 1");
            }
            if (animation.isPresent()) {
                // The server animates only objects that have a speed.
                keys.addAll(ticks > 0 ? List.of("anim_speed " + ticks, "speed 1") : List.of("is_animated 0"));
            }
            return keys;
        }
    }

    static ObjectAppearance of(PartAppearance whole, Pixels picture, int tile) {
        return new ObjectAppearance(List.of(whole), gridOf(picture, tile));
    }

    static Size gridOf(Pixels picture, int tile) {
        return new Size((picture.width() + tile - 1) / tile, (picture.height() + tile - 1) / tile);
    }

    PartAppearance partAt(Cell cell) {
        return parts.size() == 1
                ? parts.get(0)
                : parts.get(FaceName.partOn(
                                new Cell(
                                        Math.floorMod(cell.row(), grid.height()),
                                        Math.floorMod(cell.column(), grid.width())),
                                grid.width())
                        - 1);
    }

    /** Returns the lines of an archetype that has a part on each tile. */
    List<String> archetypeLines(TreeOutput output, String name, List<String> moreKeys) {
        List<String> lines = new ArrayList<>();
        for (Cell cell :
                new Grid(new Size(1, 1), grid.height(), grid.width()).cells().toList()) {
            boolean isHead = lines.isEmpty();
            lines.addAll(
                    isHead
                            ? List.of("Object " + name)
                            : List.of(
                                    "More",
                                    "Object "
                                            + output.claimName(
                                                    name + "_part" + FaceName.partOn(cell, grid.width()),
                                                    TreeOutput.Namespace.OBJECT)));
            lines.addAll(partAt(cell).keys());
            moreKeys.stream()
                    .filter(key -> isHead || KeyLine.is(key, "move_block"))
                    .forEach(lines::add);
            Stream.of("x " + cell.column(), "y " + cell.row())
                    .filter(key -> !key.endsWith(" 0"))
                    .forEach(lines::add);
            lines.add("end");
        }
        return lines;
    }
}
