package org.inlay.engines.tests;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.TestProject;

/** Reads an exported TileSet as a user's scene does: by source id and atlas coordinates. */
final class PaintedCells {
    /** What a scene stores for a cell. */
    record Address(int source, int column, int row) {}

    private PaintedCells() {}

    /** Returns the picture at each address of the TileSet of 16x16 in an output folder. */
    static Map<Address, Pixels> in(TestProject out) {
        String tileSet = out.read("tilesets/16x16.tres");
        Map<String, Integer> ids = matches("sources/(\\d+) = ExtResource\\((\".*\")", tileSet).stream()
                .collect(Collectors.toMap(source -> source.group(2), source -> Integer.parseInt(source.group(1))));
        Map<Address, Pixels> cells = new LinkedHashMap<>();
        for (MatchResult file : matches("path=\"(.*)\\.tres\" id=(\".*\")", tileSet)) {
            Pixels image = out.pixels("tilesets/" + file.group(1) + ".png");
            for (MatchResult tile : matches("(\\d+):(\\d+)/0 = 0", out.read("tilesets/" + file.group(1) + ".tres"))) {
                Address at = new Address(
                        ids.get(file.group(2)), Integer.parseInt(tile.group(1)), Integer.parseInt(tile.group(2)));
                cells.put(
                        at,
                        image.crop(
                                at.column * TestProject.CELL,
                                at.row * TestProject.CELL,
                                TestProject.CELL,
                                TestProject.CELL));
            }
        }
        return cells;
    }

    /** Returns the source id of a document such as {@code sheet-town}. */
    static int sourceOf(TestProject out, String name) {
        String tileSet = out.read("tilesets/16x16.tres");
        String resource =
                matches("/" + name + "\\.tres\" id=(\".*\")", tileSet).get(0).group(1);
        return Integer.parseInt(matches("sources/(\\d+) = ExtResource\\(" + resource, tileSet)
                .get(0)
                .group(1));
    }

    static List<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }
}
