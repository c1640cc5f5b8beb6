package org.inlay.sprites;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Micros;

/** Changes to an animation's model, and the reasons why some are not allowed. Nothing here touches a file. */
public final class Animations {
    public static final Micros DEFAULT_FRAME_TIME = Micros.ofMillis(200);

    private static final Micros MIN_VISIBLE_FRAME_TIME = Micros.ofMillis(10);

    private Animations() {}

    /** A phase whose South row shows the sprites. */
    public static Phase newPhase(String name, Micros frameTime, List<Sprite> sprites) {
        Phase phase = SpritesFactory.eINSTANCE.createPhase();
        phase.setName(name);
        phase.setFrameTime(frameTime);
        insert(phase, Facing.SOUTH, 0, newFrames(sprites));
        return phase;
    }

    /** Returns the frames of all facings of all phases. Rows for numbered orientations are left out. */
    public static Stream<Frame> frames(Animation animation) {
        return animation.getPhases().stream().flatMap(Animations::frames);
    }

    /** Returns the frames of all facings of a phase. Rows for numbered orientations are left out. */
    public static Stream<Frame> frames(Phase phase) {
        return phase.getRows().stream().flatMap(row -> row.getFrames().stream());
    }

    public static List<Frame> newFrames(List<Sprite> sprites) {
        return sprites.stream()
                .map(sprite -> {
                    Frame frame = SpritesFactory.eINSTANCE.createFrame();
                    frame.setSprite(sprite);
                    return frame;
                })
                .toList();
    }

    /**
     * Puts frames into a facing's row, before the frame now at the index. Frames that are in a row already are moved.
     * Rows come and go with their frames, because the engine refuses an empty one.
     */
    public static void insert(Phase phase, Facing facing, int index, List<Frame> frames) {
        Row row = Playback.row(phase, facing).orElseGet(() -> {
            Row added = SpritesFactory.eINSTANCE.createRow();
            added.setFacing(facing);
            phase.getRows().add(added);
            return added;
        });
        int position = (int) row.getFrames().stream()
                .limit(index)
                .filter(frame -> !frames.contains(frame))
                .count();
        Set<Row> sources = rowsOf(frames);
        frames.forEach(EcoreUtil::remove);
        row.getFrames().addAll(position, frames);
        if (!frames.isEmpty()) {
            row.unsetMirror();
        }
        sources.add(row);
        removeEmptyRows(sources);
    }

    public static void remove(List<Frame> frames) {
        Set<Row> rows = rowsOf(frames);
        frames.forEach(EcoreUtil::remove);
        removeEmptyRows(rows);
    }

    /** Renames a phase, also where others name it as their next. It keeps its id. */
    public static void rename(Phase phase, String name) {
        predecessors(phase).forEach(other -> other.setNext(name));
        phase.setName(name);
    }

    /** Removes a phase. Those that went on to it then stay on their last frame. */
    public static void remove(Phase phase) {
        predecessors(phase).forEach(other -> other.setNext(null));
        EcoreUtil.remove(phase);
    }

    /** Sets how a phase plays. Only one that plays once keeps its next phase. */
    public static void setMode(Phase phase, PlayMode mode) {
        phase.setMode(mode);
        if (mode != PlayMode.ONCE) {
            phase.setNext(null);
        }
    }

    private static List<Phase> predecessors(Phase phase) {
        return phase.eContainer() instanceof Animation animation
                ? animation.getPhases().stream()
                        .filter(other ->
                                other.getNext() != null && other.getNext().equalsIgnoreCase(phase.getName()))
                        .toList()
                : List.of();
    }

    /** Returns the facing that is this one's mirror image, such as West for East. South and North have none. */
    public static Optional<Facing> opposite(Facing facing) {
        return Optional.of(Facing.get((Facing.VALUES.size() - facing.getValue()) % Facing.VALUES.size()))
                .filter(other -> other != facing);
    }

    /** Makes a facing show another's frames mirrored, in place of any of its own. */
    public static void mirror(Phase phase, Facing facing, Facing source) {
        Row row = SpritesFactory.eINSTANCE.createRow();
        row.setFacing(facing);
        row.setMirror(source);
        Playback.row(phase, facing)
                .ifPresentOrElse(
                        old -> EcoreUtil.replace(old, row),
                        () -> phase.getRows().add(row));
    }

    /** Returns the phase that best previews an animation: one with several frames, preferably Default. */
    public static Optional<Phase> previewPhase(Animation animation) {
        return animation.getPhases().stream()
                .filter(phase -> Playback.of(phase)
                        .shownRow(phase, Facing.SOUTH)
                        .filter(row -> row.getFrames().size() > 1)
                        .isPresent())
                .min(Comparator.comparing(phase -> !Playback.isDefault(phase)));
    }

    /** Returns the frame time, or the default one in place of the tiny times that the engine gives to still images. */
    public static Micros playableFrameTime(Micros frameTime) {
        return Long.compareUnsigned(frameTime.value(), MIN_VISIBLE_FRAME_TIME.value()) < 0
                ? DEFAULT_FRAME_TIME
                : frameTime;
    }

    public static Optional<String> whyNotRemove(Phase phase) {
        return Playback.isDefault(phase)
                ? Optional.of("The Default phase stays: the engine shows it for every phase that is missing.")
                : Optional.empty();
    }

    /** Returns the reason why the frames cannot be removed from their rows, if there is one. */
    public static Optional<String> whyNotRemove(List<Frame> frames) {
        return rowsOf(frames).stream()
                .filter(row -> row.getFacing() == Facing.SOUTH
                        && Playback.of(row).needsSouth()
                        && frames.containsAll(row.getFrames()))
                .map(row -> "The last South frame stays: every other facing falls back to South.")
                .findFirst();
    }

    private static Set<Row> rowsOf(List<Frame> frames) {
        return frames.stream()
                .map(Frame::eContainer)
                .filter(Row.class::isInstance)
                .map(Row.class::cast)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static void removeEmptyRows(Set<Row> rows) {
        for (Row row : rows) {
            if (row.getFrames().isEmpty() && !row.isSetMirror() && row.eContainer() instanceof Phase phase) {
                phase.getRows()
                        .removeIf(other ->
                                other == row || Playback.isMirror(other) && other.getMirror() == row.getFacing());
            }
        }
    }
}
