package org.inlay.crossfire.exporting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.FaceName;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Grid;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Size;

/** Writes pictures as faces under new names that follow Crossfire's convention, together with their frame list. */
final class AppearanceWriter {
    /**
     * One frame of an animation.
     *
     * @param face the face's name, if the picture has been written already
     * @param sheets the sheets that the picture comes from, for the credits
     */
    record FramePicture(Pixels pixels, Optional<String> face, List<Sheet> sheets) {}

    private final TreeOutput output;
    private final boolean cutsIntoParts;

    /** @param cutsIntoParts whether a picture larger than a tile is cut into numbered parts */
    AppearanceWriter(TreeOutput output, boolean cutsIntoParts) {
        this.output = output;
        this.cutsIntoParts = cutsIntoParts;
    }

    /** Pads a picture to whole tiles, on the left and at the top, as the server aligns it. */
    static Pixels padToTiles(Pixels pixels, int tile) {
        int left = Math.floorMod(-pixels.width(), tile);
        int top = Math.floorMod(-pixels.height(), tile);
        return new Surface(pixels.width() + left, pixels.height() + top)
                .put(pixels, left, top)
                .pixels();
    }

    /** Returns the lines of an {@code animation … mina} block. */
    static List<String> frameListLines(String name, int facings, List<String> faces) {
        return Stream.of(
                        List.of("animation " + name),
                        facings > 1 ? List.of("facings " + facings) : List.<String>of(),
                        faces,
                        List.of("mina"))
                .flatMap(List::stream)
                .toList();
    }

    /**
     * @param stem a name that has been claimed for both faces and animations
     * @param runs 1, 2, 4 or 8 runs of equal length
     */
    ObjectAppearance write(String folder, String stem, List<List<FramePicture>> runs, long ticks) {
        Pixels first = runs.get(0).get(0).pixels();
        Size grid = ObjectAppearance.gridOf(first, output.tileSize());
        int tiles = grid.width() * grid.height();
        boolean isCut = cutsIntoParts
                && tiles > 1
                && tiles <= FaceName.MAX_DIGIT
                && runs.stream()
                        .flatMap(List::stream)
                        .allMatch(frame -> frame.pixels().width() == first.width()
                                && frame.pixels().height() == first.height());
        List<ObjectAppearance.PartAppearance> parts = new ArrayList<>();
        for (int part :
                isCut ? IntStream.rangeClosed(1, tiles).toArray() : new int[] {tiles > 1 ? FaceName.ALL_PARTS : 1}) {
            List<String> faces = writeFaces(folder, new FaceName(stem, part, 1, 1), runs, isCut ? grid.width() : 0);
            Optional<String> animation = Optional.of(stem)
                    .filter(name -> faces.size() > 1)
                    .map(name ->
                            part > 1 ? output.claimName(name + "_part" + part, TreeOutput.Namespace.ANIMATION) : name);
            animation.ifPresent(
                    name -> output.append(folder + "/" + stem + ".face", frameListLines(name, runs.size(), faces)));
            int south = CrossfireDirections.runFor(runs.size(), CrossfireDirections.direction(Facing.SOUTH))
                    * runs.get(0).size();
            parts.add(new ObjectAppearance.PartAppearance(
                    faces.get(south), animation, runs.get(0).size() > 1 ? ticks : 0, false));
        }
        return new ObjectAppearance(parts, grid);
    }

    /**
     * Writes the faces of all runs for one part, and returns their names. A picture that a run repeats is one face.
     * After the 35th face, the names continue under a new stem.
     *
     * @param columns the width in tiles of the grid to cut the part from; 0 for the whole picture
     */
    List<String> writeFaces(String folder, FaceName model, List<List<FramePicture>> runs, int columns) {
        List<String> stems = new ArrayList<>(List.of(model.stem()));
        List<String> faces = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            int direction = CrossfireDirections.directionOfRun(runs.size(), run);
            Map<Pixels, String> named = new HashMap<>();
            for (FramePicture frame : runs.get(run)) {
                faces.add(frame.face()
                        .filter(face -> columns == 0)
                        .orElseGet(() -> named.computeIfAbsent(frame.pixels(), pixels -> {
                            if (named.size() / FaceName.MAX_DIGIT == stems.size()) {
                                stems.add(output.claimName(model.stem(), TreeOutput.Namespace.FACE));
                            }
                            FaceName face = new FaceName(
                                    stems.get(named.size() / FaceName.MAX_DIGIT),
                                    model.part(),
                                    direction,
                                    named.size() % FaceName.MAX_DIGIT + 1);
                            Pixels whole = padToTiles(pixels, output.tileSize());
                            output.addImage(
                                    folder,
                                    face.toString(),
                                    columns == 0
                                            ? whole
                                            : Grid.of(whole, new Size(output.tileSize(), output.tileSize()))
                                                    .cut(whole, face.cellIn(columns)));
                            output.addLicenseSidecar(
                                    folder,
                                    face.stem(),
                                    runs.stream()
                                            .flatMap(List::stream)
                                            .flatMap(each -> each.sheets().stream())
                                            .distinct()
                                            .toList());
                            return face.toString();
                        })));
            }
        }
        return faces;
    }
}
