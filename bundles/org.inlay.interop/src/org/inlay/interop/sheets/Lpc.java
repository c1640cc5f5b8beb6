package org.inlay.interop.sheets;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Role;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.files.Source;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Size;

/** The layout of the Liberated Pixel Cup's universal sheet, classic or extended. */
final class Lpc {
    private static final int SIDE = 64;
    private static final int WIDTH = 13 * SIDE;
    private static final int CLASSIC = 21 * SIDE;
    private static final int EXTENDED = 54 * SIDE;
    private static final int WALK = 8;
    private static final int IDLE = 22;
    private static final List<Facing> ROWS = List.of(Facing.NORTH, Facing.WEST, Facing.SOUTH, Facing.EAST);

    /** @param turns true if the activity has a row for each facing, false if it has one row for all */
    private record Activity(String phase, int row, boolean turns, int... columns) {}

    private static final List<Activity> ACTIVITIES = List.of(
            new Activity(Role.MOVING, WALK, true, IntStream.rangeClosed(1, 8).toArray()),
            new Activity("Spellcast", 0, true, first(7)),
            new Activity("Thrust", 4, true, first(8)),
            new Activity("Slash", 12, true, first(6)),
            new Activity("Shoot", 16, true, first(13)),
            new Activity("Hurt", 20, false, first(6)),
            new Activity("Climb", 21, false, first(6)),
            new Activity("Jump", 26, true, 0, 1, 2, 3, 4, 1),
            new Activity("Sit", 30, true, first(3)),
            new Activity("Emote", 34, true, first(3)),
            new Activity("Run", 38, true, first(8)),
            new Activity("CombatIdle", 42, true, 0, 0, 1),
            new Activity("OneHandedSlash", 46, true, first(7)),
            new Activity(
                    "Backslash",
                    46,
                    true,
                    IntStream.range(0, 13).filter(column -> column != 6).toArray()),
            new Activity("HalfSlash", 50, true, first(6)));

    private Lpc() {}

    static boolean fits(int width, int height) {
        return width == WIDTH && height >= CLASSIC && height % SIDE == 0
                || (width == 9 * 128 || width == 8 * 192) && height > CLASSIC && height > width && height % SIDE == 0;
    }

    static CharacterSheet read(Source source, Pixels image) {
        if (image.width() < WIDTH || image.height() < CLASSIC) {
            throw source.wrong("an LPC sheet has at least " + WIDTH + "x" + CLASSIC + " pixels, and this has "
                    + image.width() + "x" + image.height());
        }
        int height = image.height() >= EXTENDED ? EXTENDED : image.width() == WIDTH ? image.height() : CLASSIC;
        if (height < image.height()) {
            source.warn("the oversize frames below row " + height / SIDE + " are left out");
        }
        CharacterSheet sheet =
                new CharacterSheet(source, image.crop(0, 0, WIDTH, height), new Size(SIDE, SIDE), Optional.empty());
        for (int i = 0; i < ROWS.size(); i++) {
            Role standing = new Role(Playback.DEFAULT_PHASE, ROWS.get(i));
            if (!sheet.add("", standing, IDLE + i, IntStream.of(0, 0, 1), 3 * Sequence.USUAL_MICROS)) {
                sheet.add("", standing, WALK + i, IntStream.of(0), 3 * Sequence.USUAL_MICROS);
            }
        }
        for (Activity activity : ACTIVITIES) {
            for (int i = 0; i < (activity.turns ? ROWS.size() : 1); i++) {
                sheet.add(
                        "",
                        new Role(activity.phase, activity.turns ? ROWS.get(i) : Facing.SOUTH),
                        activity.row + i,
                        IntStream.of(activity.columns),
                        Sequence.USUAL_MICROS);
            }
        }
        return sheet;
    }

    private static int[] first(int count) {
        return IntStream.range(0, count).toArray();
    }
}
