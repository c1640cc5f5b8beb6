package org.inlay.sprites.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Row;

/**
 * Merges the phases that a source gives into an animation, three-way. The things that are compared are a phase's frame
 * time and mode, the frames of each row in their order, and each frame's own duration and markers.
 */
public final class PhaseMerge {
    /**
     * An animation as the source has it.
     *
     * @param phases as a fresh import creates them, not yet in an animation of the project
     * @param placeholders the phases and rows that only fill a gap, and so never replace the artist's
     * @param isTimed whether the times come from the source, and are not a guess
     * @param formerKey a sprite's key at the last import; for any other sprite, a text that was no key then
     * @param key a source sprite's key in this import
     */
    public record SourceAnimation(
            List<Phase> phases,
            Set<EObject> placeholders,
            boolean isTimed,
            Function<Ref, String> formerKey,
            Function<Ref, String> key) {}

    private final Animation animation;
    private final SourceAnimation given;
    private final ImportMergeBase base;
    private final MarkerMerge markers;

    /** @param animation the draft's editable copy */
    public PhaseMerge(Animation animation, SourceAnimation given, ImportMergeBase base) {
        this.animation = animation;
        this.given = given;
        this.base = base;
        this.markers = new MarkerMerge(base);
    }

    public void run() {
        given.phases.forEach(this::merge);
        List.copyOf(animation.getPhases()).forEach(this::removeStaleRows);
    }

    /** Whether the animation holds just what its last import gave it. */
    public boolean isAsImported() {
        return base.isRecorded()
                && animation.getPhases().stream()
                        .allMatch(phase -> hasImportedSettings(phase)
                                && phase.getNumberedRows().isEmpty()
                                && phase.getRows().stream().allMatch(row -> isAsImported(phase, row)));
    }

    private void merge(Phase theirs) {
        keepFormerFrameTime(theirs);
        String time = theirs.getFrameTime().toString();
        base.record(keyOf(theirs), time);
        base.record(modeKeyOf(theirs), mode(theirs));
        for (Row row : theirs.getRows()) {
            base.record(keyOf(theirs, row), orderHash(row, given.key));
            framesByKey(row, given.key).forEach((name, frame) -> {
                base.record(keyOf(theirs, row) + " " + name, duration(frame));
                markers.record(keyOf(theirs, row) + " " + name, frame);
            });
        }
        Optional<String> was = base.baseValue(keyOf(theirs), time);
        Optional<Phase> ours = Playback.phase(animation, theirs.getName());
        if (ours.isEmpty()) {
            String thing = "the phase " + theirs.getName();
            boolean isDeleted =
                    was.filter(value -> !value.equals(ImportMergeBase.NONE)).isPresent();
            if (!isDeleted
                    || theirs.getRows().stream().anyMatch(row -> isChanged(theirs, row))
                            && base.resolveConflict(thing + " (deleted here)")) {
                base.reportAdded(thing);
                animation
                        .getPhases()
                        .add(
                                Playback.isDefault(theirs)
                                        ? 0
                                        : animation.getPhases().size(),
                                EcoreUtil.copy(theirs));
            }
            return;
        }
        String ourTime = Objects.toString(ours.get().getFrameTime(), ImportMergeBase.NONE);
        if (given.isTimed
                && !placeholderYields(theirs, was, ourTime)
                && base.shouldTakeSource("the frame time in " + theirs.getName(), was, ourTime, time)) {
            ours.get().setFrameTime(theirs.getFrameTime());
        }
        mergeMode(ours.get(), theirs);
        theirs.getRows().forEach(row -> merge(ours.get(), theirs, row));
    }

    /**
     * Keeps the last import's frame time if a source frame still has that duration. Which duration serves as the
     * phase's frame time is arbitrary, and must not look like a change.
     */
    private void keepFormerFrameTime(Phase theirs) {
        List<Frame> frames = Animations.frames(theirs).toList();
        frames.stream()
                .filter(frame -> duration(frame).equals(base.baseEntries().get(keyOf(theirs))))
                .findFirst()
                .map(Frame::getDuration)
                .ifPresent(former -> {
                    for (Frame frame : frames) {
                        if (!frame.isSetDuration()) {
                            frame.setDuration(theirs.getFrameTime());
                        } else if (frame.getDuration().equals(former)) {
                            frame.unsetDuration();
                        }
                    }
                    theirs.setFrameTime(former);
                });
    }

    /**
     * A phase that the artist has given a next phase must play once, so any other mode from the source is a conflict.
     */
    private void mergeMode(Phase ours, Phase theirs) {
        // An import that left no record gave a loop, with the way back of a ping-pong as further frames.
        Optional<String> was = base.isRecorded() || theirs.getMode() == PlayMode.PING_PONG
                ? base.baseValue(modeKeyOf(theirs), mode(theirs))
                : Optional.of(ImportMergeBase.NONE);
        String own = mode(ours) + (ours.getNext() == null || theirs.getMode() == PlayMode.ONCE ? "" : "-then-next");
        if (!placeholderYields(theirs, was, own)
                && base.shouldTakeSource("the mode of " + theirs.getName(), was, own, mode(theirs))) {
            Animations.setMode(ours, theirs.getMode());
        }
    }

    private static String mode(Phase phase) {
        return phase.getMode() == PlayMode.LOOP
                ? ImportMergeBase.NONE
                : phase.getMode().getLiteral();
    }

    private static String modeKeyOf(Phase phase) {
        return "mode " + Names.key(phase.getName());
    }

    private void merge(Phase phase, Phase source, Row theirs) {
        String place = phase.getName() + " " + theirs.getFacing();
        Optional<Row> ours = Playback.row(phase, theirs.getFacing());
        String ourOrder = ours.map(row -> orderHash(row, given.formerKey)).orElse(ImportMergeBase.NONE);
        String theirOrder = orderHash(theirs, given.formerKey);
        Map<String, Frame> ourFrames =
                ours.map(row -> framesByKey(row, given.formerKey)).orElse(Map.of());
        Map<String, Frame> theirFrames = framesByKey(theirs, given.formerKey);
        Optional<String> was = base.baseValue(keyOf(source, theirs), theirOrder);
        if (placeholderYields(theirs, was, ourOrder)) {
            return;
        }
        if (was.isEmpty() && !ours.filter(Row::isSetMirror).isPresent() && onlyAdds(theirFrames, ourFrames)) {
            was = Optional.of(ourOrder);
            if (!ourOrder.equals(theirOrder)) {
                base.reportAdded((ours.isEmpty() ? "the row " : "a frame in ") + place);
            }
        }
        boolean losesDuration = ourFrames.entrySet().stream()
                .anyMatch(frame -> !theirFrames.containsKey(frame.getKey())
                        && !duration(frame.getValue()).equals(formerDuration(source, theirs, frame.getKey())));
        String rowKey = keyOf(source, theirs) + " ";
        boolean losesMarkers = ourFrames.entrySet().stream()
                .anyMatch(frame -> !theirFrames.containsKey(frame.getKey())
                        && markers.hasOwnMarkers(rowKey + frame.getKey(), frame.getValue()));
        boolean takesOrder = (losesDuration || losesMarkers) && was.equals(Optional.of(ourOrder))
                ? base.resolveConflict("a frame with its own "
                        + (losesDuration ? "duration" : "events, boxes or points") + " in " + place)
                : base.shouldTakeSource("the frames in " + place, was, ourOrder, theirOrder);
        ourFrames.forEach((name, frame) -> Optional.ofNullable(theirFrames.get(name))
                .filter(other -> given.isTimed
                        && base.shouldTakeSource(
                                "the duration of " + Ref.to(frame.getSprite()).name() + " in " + place,
                                base.baseValue(keyOf(source, theirs) + " " + name, duration(other)),
                                duration(frame),
                                duration(other)))
                .ifPresent(other -> copyDuration(other, frame)));
        ourFrames.forEach((name, frame) -> Optional.ofNullable(theirFrames.get(name))
                .ifPresent(other ->
                        markers.merge(rowKey + name, Ref.to(frame.getSprite()).name() + " in " + place, frame, other)));
        if (takesOrder) {
            Row taken = EcoreUtil.copy(theirs);
            framesByKey(taken, given.formerKey)
                    .forEach((name, frame) -> Optional.ofNullable(ourFrames.get(name))
                            .ifPresent(own -> {
                                copyDuration(own, frame);
                                MarkerMerge.copy(own, frame);
                            }));
            ours.ifPresentOrElse(
                    row -> replaceContent(row, taken), () -> phase.getRows().add(taken));
        }
    }

    /**
     * Removes the rows that the source has dropped, unless the artist has changed them or a remaining row needs them.
     */
    private void removeStaleRows(Phase phase) {
        Optional<Phase> theirs = given.phases.stream()
                .filter(other -> keyOf(other).equals(keyOf(phase)))
                .findFirst();
        List<Row> stale = new ArrayList<>();
        for (Row row : phase.getRows()) {
            boolean wasImported = base.isRecorded()
                    ? base.baseEntries().containsKey(keyOf(phase, row))
                    : base.baseValue(keyOf(phase, row), ImportMergeBase.NONE).isEmpty() && !row.isSetMirror();
            if (wasImported
                    && theirs.flatMap(other -> Playback.row(other, row.getFacing()))
                            .isEmpty()) {
                if (isAsImported(phase, row) && (theirs.isPresent() || hasImportedSettings(phase))) {
                    stale.add(row);
                } else {
                    base.reportKept("the row " + phase.getName() + " " + row.getFacing());
                }
            }
        }
        List<Row> staying =
                phase.getRows().stream().filter(row -> !stale.contains(row)).toList();
        for (Row row : stale) {
            if (staying.stream()
                    .anyMatch(other -> row.getFacing() == Facing.SOUTH
                            || other.isSetMirror() && other.getMirror() == row.getFacing())) {
                base.reportKept("the row " + phase.getName() + " " + row.getFacing(), "a row that stays needs it");
            } else {
                phase.getRows().remove(row);
            }
        }
        if (!stale.isEmpty()
                && phase.getRows().isEmpty()
                && phase.getNumberedRows().isEmpty()) {
            Animations.remove(phase);
        }
    }

    private boolean isAsImported(Phase phase, Row row) {
        return orderHash(row, given.formerKey).equals(base.baseEntries().get(keyOf(phase, row)))
                && framesByKey(row, given.formerKey).entrySet().stream()
                        .allMatch(frame -> !markers.hasOwnMarkers(
                                        keyOf(phase, row) + " " + frame.getKey(), frame.getValue())
                                && duration(frame.getValue()).equals(formerDuration(phase, row, frame.getKey())));
    }

    private boolean hasImportedSettings(Phase phase) {
        return phase.getNext() == null
                && mode(phase).equals(base.baseEntries().getOrDefault(modeKeyOf(phase), ImportMergeBase.NONE))
                && String.valueOf(phase.getFrameTime())
                        .equals(base.baseEntries().get(keyOf(phase)));
    }

    private boolean isChanged(Phase source, Row row) {
        String order = orderHash(row, given.formerKey);
        return !base.baseValue(keyOf(source, row), order).equals(Optional.of(order));
    }

    private boolean placeholderYields(EObject theirs, Optional<String> was, String ours) {
        return given.placeholders.contains(theirs)
                && was.filter(value -> !value.equals(ours)).isPresent();
    }

    private String formerDuration(Phase phase, Row row, String frame) {
        return base.baseEntries().getOrDefault(keyOf(phase, row) + " " + frame, ImportMergeBase.NONE);
    }

    /** Whether the source has all our frames in our order, so that taking its row loses none. */
    private static boolean onlyAdds(Map<String, Frame> theirs, Map<String, Frame> ours) {
        return theirs.keySet().stream().filter(ours::containsKey).toList().equals(List.copyOf(ours.keySet()));
    }

    /**
     * Returns a row's frames by key: the sprite's key, with {@code #2}, {@code #3} and so on for its later occurrences.
     */
    private static Map<String, Frame> framesByKey(Row row, Function<Ref, String> keys) {
        Map<String, Integer> showings = new HashMap<>();
        Map<String, Frame> frames = new LinkedHashMap<>();
        for (Frame frame : row.getFrames()) {
            String key = keys.apply(Ref.to(frame.getSprite()));
            int showing = showings.merge(key, 1, Integer::sum);
            frames.put(showing == 1 ? key : key + "#" + showing, frame);
        }
        return frames;
    }

    private static String orderHash(Row row, Function<Ref, String> keys) {
        return ImportMergeBase.hash(
                row.isSetMirror() ? row.getMirror() : framesByKey(row, keys).keySet());
    }

    private static String duration(Frame frame) {
        return Objects.toString(frame.getDuration(), ImportMergeBase.NONE);
    }

    private static void copyDuration(Frame from, Frame to) {
        if (from.isSetDuration()) {
            to.setDuration(from.getDuration());
        } else {
            to.unsetDuration();
        }
    }

    /** Replaces a row's content. The row object is kept, so that the comments and unknown keys in its text survive. */
    private static void replaceContent(Row row, Row taken) {
        ECollections.setEList(row.getFrames(), List.copyOf(taken.getFrames()));
        if (taken.isSetMirror()) {
            row.setMirror(taken.getMirror());
        } else {
            row.unsetMirror();
        }
    }

    private static String keyOf(Phase phase) {
        return "phase " + Names.key(phase.getName());
    }

    private static String keyOf(Phase phase, Row row) {
        return "row " + Names.key(phase.getName()) + " " + row.getFacing();
    }
}
