package org.inlay.sprites.collision;

import java.util.List;
import java.util.Optional;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;

/** Which phase the character of a test walk plays, and since when. Times are in microseconds. */
public final class WalkPhases {
    /** A phase by its name, and the time at which it began. */
    public record Started(String phase, long micros) {}

    private Started standing = new Started(Playback.DEFAULT_PHASE, 0);
    private Optional<Started> moving = Optional.empty();

    public void setWalking(boolean isWalking, long now) {
        moving = isWalking ? moving.or(() -> Optional.of(new Started(WalkDefaults.MOVING, now))) : Optional.empty();
    }

    /**
     * Starts the next phase other than Moving. It passes over one that has followed by itself, so that an attack can be
     * repeated.
     */
    public void startNext(Animation character, long now) {
        List<Phase> phases = standingPhases(character);
        standingPhase(character).ifPresent(current -> {
            int index = phases.indexOf(current) + 1;
            Phase next = phases.get(index % phases.size());
            boolean hasFollowed =
                    next.getMode() != PlayMode.ONCE && Playback.next(current).equals(Optional.of(next));
            standing = new Started(
                    phases.get((hasFollowed ? index + 1 : index) % phases.size())
                            .getName(),
                    now);
        });
    }

    /** Returns Moving while the character walks, unless a phase that plays once has not ended yet. */
    public Started current(Animation character, Facing facing, long now) {
        Optional<Phase> phase = standingPhase(character);
        long length = phase.filter(chosen -> chosen.getMode() == PlayMode.ONCE)
                .flatMap(chosen -> Playback.of(chosen).shownRow(chosen, facing))
                .map(row ->
                        row.getFrames().stream().mapToLong(Playback::duration).sum())
                .orElse(0L);
        return moving.filter(walk -> now - standing.micros() >= length)
                .orElse(new Started(phase.map(Phase::getName).orElse(WalkDefaults.MOVING), standing.micros()));
    }

    private Optional<Phase> standingPhase(Animation character) {
        return Playback.phase(character, standing.phase())
                .or(() -> standingPhases(character).stream().findFirst());
    }

    private static List<Phase> standingPhases(Animation character) {
        return character.getPhases().stream()
                .filter(phase -> !WalkDefaults.MOVING.equalsIgnoreCase(phase.getName()))
                .toList();
    }
}
