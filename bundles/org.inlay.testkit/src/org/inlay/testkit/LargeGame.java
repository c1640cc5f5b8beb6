package org.inlay.testkit;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;

/** Writes the Data folder of a large game, as Sovereign 0.6 would have it. The same scale gives the same files. */
public final class LargeGame {
    private static final int CELL = 32;
    private static final int GRID = 16;

    /** The neighbours in the engine's order of keys. {@link #BITS} has each one's bit, clockwise from the north. */
    private static final List<String> SIDES =
            List.of("North", "East", "South", "West", "Northeast", "Southeast", "Southwest", "Northwest");

    private static final int[] BITS = {1, 4, 16, 64, 2, 8, 32, 128};

    private final Random random = new Random(11);
    private final int sheets;
    private final int animations;
    private final int tiles;

    private LargeGame(double scale) {
        sheets = (int) Math.ceil(40 * scale);
        animations = (int) Math.ceil(1000 * scale);
        tiles = (int) Math.ceil(100 * scale);
    }

    /**
     * @param scale 1 is the usual size: 10,240 sprites, 1,000 animations, 100 tiles of 47 contexts and 100 materials
     */
    public static TestProject write(Path root, double scale) {
        return new LargeGame(scale).write(new TestProject(root));
    }

    private TestProject write(TestProject folder) {
        for (int sheet = 0; sheet < sheets; sheet++) {
            int[] colours = random.ints(GRID * GRID).toArray();
            folder.write(
                            "Spritesheet/sheet" + sheet + ".png",
                            StreamingPngWriter.encode(Pixels.of(
                                    GRID * CELL,
                                    GRID * CELL,
                                    (x, y) -> 0xFF000000 | colours[y / CELL * GRID + x / CELL])))
                    .write(
                            "Spritesheet/sheet" + sheet + ".yaml",
                            "Filename: sheet" + sheet + ".png\nSpriteWidth: 32\nSpriteHeight: 32\nLicense: CC0-1.0\n");
        }
        return folder.write(TestProject.SPRITES, file("Sprites", 0, sheets * GRID * GRID, LargeGame::sprite))
                .write(TestProject.ANIMATIONS, file("AnimatedSprites", 0, animations, this::animation))
                .write(TestProject.TILES, file("TileSprites", 0, tiles, this::tile))
                .write(TestProject.MATERIALS, file("Materials", 1, tiles, this::material));
    }

    private static String file(String list, int firstId, int count, IntFunction<String> fields) {
        return ("{'" + list + "':[" + join(count, i -> "{'Id':" + (firstId + i) + "," + fields.apply(i) + "}") + "]}")
                .replace('\'', '"');
    }

    private static String sprite(int id) {
        return "'SpritesheetName':'sheet" + id / (GRID * GRID) + ".png','Row':" + id / GRID % GRID + ",'Column':"
                + id % GRID;
    }

    private String animation(int id) {
        return "'Phases':{'Default':" + phase(1, 1 + random.nextInt(4))
                + (id % 4 == 0 ? ",'Moving':" + phase(4, 8) : "") + "}";
    }

    private String phase(int facings, int frames) {
        int first = random.nextInt(sheets * GRID * GRID - 8);
        return "{'AnimationTimestep':100000,'Faces':{"
                + join(
                        facings,
                        facing ->
                                "'" + List.of("South", "West", "East", "North").get(facing) + "':{'SpriteIds':["
                                        + join(frames, frame -> "" + (first + random.nextInt(8))) + "]}")
                + "}}";
    }

    /**
     * Returns a tile with the 47 masks in which a corner has both its sides, in the order in which the engine tries
     * them.
     */
    private String tile(int id) {
        int[] masks = IntStream.rangeClosed(0, 255)
                .map(mask -> 255 - mask)
                .filter(mask -> (mask & 0xAA & ~(mask << 1 & (mask >> 1 | mask << 7))) == 0)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(mask -> -Integer.bitCount(mask & 127) - (mask >> 1 & 1))
                        .thenComparingInt(mask -> -((mask & 1) << 3 | mask & 4 | (mask & 16) >> 3 | (mask & 64) >> 6)))
                .mapToInt(Integer::intValue)
                .toArray();
        return "'TileContexts':["
                + join(
                        masks.length,
                        context -> "{"
                                + join(
                                        SIDES.size(),
                                        side -> "'" + SIDES.get(side) + "TileSpriteId':"
                                                + ((masks[context] & BITS[side]) == 0 ? -1 : id))
                                + ",'AnimatedSpriteIds':["
                                + join(1 + random.nextInt(2), layer -> "" + random.nextInt(animations))
                                + "],'TileContextKey':{}}")
                + "]";
    }

    private String material(int index) {
        return "'MaterialName':'Material " + index + "','MaterialSubtypes':["
                + join(
                        1 + random.nextInt(3),
                        modifier -> "{'MaterialModifier':" + modifier + ","
                                + join(
                                        3,
                                        face -> "'"
                                                + List.of("Top", "ObscuredTop", "Side")
                                                        .get(face) + "FaceTileSpriteId':" + random.nextInt(tiles))
                                + "}")
                + "]";
    }

    private static String join(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }
}
