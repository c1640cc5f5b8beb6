package org.inlay.interop.sheets;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Size;

/** The layout of the Liberated Pixel Cup's universal sheet, classic or extended. */
final class LpcLayout {
    private static final int SIDE = 64;
    private static final int WIDTH = 13 * SIDE;
    private static final int CLASSIC_HEIGHT = 21 * SIDE;
    private static final int EXTENDED_HEIGHT = 54 * SIDE;
    private static final int WALK_ROW = 8;
    private static final int IDLE_ROW = 22;
    private static final List<Facing> ROWS = List.of(Facing.NORTH, Facing.WEST, Facing.SOUTH, Facing.EAST);

    /** @param hasFacings true if the activity has a row for each facing, false if it has one row for all */
    private record Activity(String phase, int row, boolean hasFacings, int... columns) {}

    private static final List<Activity> ACTIVITIES = List.of(
            new Activity(
                    SequenceRole.MOVING,
                    WALK_ROW,
                    true,
                    IntStream.rangeClosed(1, 8).toArray()),
            new Activity("Spellcast", 0, true, firstColumns(7)),
            new Activity("Thrust", 4, true, firstColumns(8)),
            new Activity("Slash", 12, true, firstColumns(6)),
            new Activity("Shoot", 16, true, firstColumns(13)),
            new Activity("Hurt", 20, false, firstColumns(6)),
            new Activity("Climb", 21, false, firstColumns(6)),
            new Activity("Jump", 26, true, 0, 1, 2, 3, 4, 1),
            new Activity("Sit", 30, true, firstColumns(3)),
            new Activity("Emote", 34, true, firstColumns(3)),
            new Activity("Run", 38, true, firstColumns(8)),
            new Activity("CombatIdle", 42, true, 0, 0, 1),
            new Activity("OneHandedSlash", 46, true, firstColumns(7)),
            new Activity(
                    "Backslash",
                    46,
                    true,
                    IntStream.range(0, 13).filter(column -> column != 6).toArray()),
            new Activity("HalfSlash", 50, true, firstColumns(6)));

    private LpcLayout() {}

    static boolean fits(int width, int height) {
        return width == WIDTH && height >= CLASSIC_HEIGHT && height % SIDE == 0
                || (width == 9 * 128 || width == 8 * 192)
                        && height > CLASSIC_HEIGHT
                        && height > width
                        && height % SIDE == 0;
    }

    static CharacterSheet read(ImportSource source, Pixels image) {
        if (image.width() < WIDTH || image.height() < CLASSIC_HEIGHT) {
            throw source.refusal("an LPC sheet has at least " + WIDTH + "x" + CLASSIC_HEIGHT + " pixels, and this has "
                    + image.width() + "x" + image.height());
        }
        int height = image.height() >= EXTENDED_HEIGHT
                ? EXTENDED_HEIGHT
                : image.width() == WIDTH ? image.height() : CLASSIC_HEIGHT;
        if (height < image.height()) {
            source.warn("the oversize frames below row " + height / SIDE + " are left out");
        }
        CharacterSheet sheet =
                new CharacterSheet(source, image.crop(0, 0, WIDTH, height), new Size(SIDE, SIDE), Optional.empty());
        for (int i = 0; i < ROWS.size(); i++) {
            SequenceRole standing = new SequenceRole(Playback.DEFAULT_PHASE, ROWS.get(i));
            if (!sheet.addSequence("", standing, IDLE_ROW + i, IntStream.of(0, 0, 1), 3 * CelSequence.DEFAULT_MICROS)) {
                sheet.addSequence("", standing, WALK_ROW + i, IntStream.of(0), 3 * CelSequence.DEFAULT_MICROS);
            }
        }
        for (Activity activity : ACTIVITIES) {
            for (int i = 0; i < (activity.hasFacings ? ROWS.size() : 1); i++) {
                sheet.addSequence(
                        "",
                        new SequenceRole(activity.phase, activity.hasFacings ? ROWS.get(i) : Facing.SOUTH),
                        activity.row + i,
                        IntStream.of(activity.columns),
                        CelSequence.DEFAULT_MICROS);
            }
        }
        return sheet;
    }

    private static int[] firstColumns(int count) {
        return IntStream.range(0, count).toArray();
    }
}
