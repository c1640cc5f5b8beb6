package org.inlay.crossfire.exporting;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.crossfire.ServerTicks;
import org.inlay.crossfire.exporting.AppearanceWriter.FramePicture;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.tree.FrameList;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;

/**
 * One phase of an animation as the frames that each of the eight directions shows, in steps of equal length. A run is
 * the stretch of a frame list for one direction.
 */
final class DirectionRuns {
    private final List<List<FramePicture>> byDirection = new ArrayList<>();
    private final Phase phase;

    DirectionRuns(Phase phase, SpritePainter painter, Function<Sprite, Optional<String>> faces) {
        this.phase = phase;
        SpriteEngine engine = SpriteEngine.of(((Document) phase.eResource()).project());
        Map<Row, List<FramePicture>> byRow = new HashMap<>();
        for (int direction = 1; direction <= CrossfireDirections.COUNT; direction++) {
            Row row = engine.fallback(CrossfireDirections.facing(direction).orElseThrow()).stream()
                    .flatMap(facing -> Playback.row(phase, facing).stream())
                    .filter(found -> found.isSetMirror() || !found.getFrames().isEmpty())
                    .findFirst()
                    .orElseThrow();
            byDirection.add(byRow.computeIfAbsent(row, first -> {
                boolean isMirror = row.getFrames().isEmpty();
                Row source = isMirror ? Playback.row(phase, row.getMirror()).orElseThrow() : row;
                return Playback.expandToSteps(source).orElse(source.getFrames()).stream()
                        .map(frame -> painter.resolved(frame.getSprite(), Sprite.class)
                                .filter(sprite -> !sprite.eIsProxy())
                                .map(sprite -> new FramePicture(
                                        isMirror ? painter.sprite(sprite).mirrored() : painter.sprite(sprite),
                                        faces.apply(sprite).filter(face -> !isMirror),
                                        List.of(Sheets.of(sprite))))
                                .orElseGet(() -> new FramePicture(painter.placeholder(), Optional.empty(), List.of())))
                        .toList();
            }));
        }
    }

    /** Returns whether this number of runs can express what every direction shows. */
    boolean fitsRunCount(int count) {
        Map<Integer, List<FramePicture>> seen = new HashMap<>();
        return IntStream.rangeClosed(1, CrossfireDirections.COUNT)
                .allMatch(direction -> seen.computeIfAbsent(
                                CrossfireDirections.runFor(count, direction), run -> byDirection.get(direction - 1))
                        .equals(byDirection.get(direction - 1)));
    }

    /**
     * Returns the fewest runs needed. Four are enough for an animation with no diagonal rows, whatever the engine falls
     * back to on diagonals.
     */
    int fewestRuns() {
        return fitsRunCount(1)
                ? 1
                : fitsRunCount(4)
                                || phase.getRows().stream()
                                        .allMatch(row -> CrossfireDirections.direction(row.getFacing()) % 2 == 1)
                        ? 4
                        : CrossfireDirections.COUNT;
    }

    /**
     * Returns runs of equal length. Each is repeated until all end together, as far as the limit on a frame list's
     * length allows.
     */
    List<List<FramePicture>> toRuns(int count) {
        List<List<FramePicture>> runs = IntStream.range(0, count)
                .mapToObj(run -> byDirection.get(CrossfireDirections.directionOfRun(count, run) - 1))
                .toList();
        BigInteger common = runs.stream()
                .map(run -> BigInteger.valueOf(run.size()))
                .reduce((one, other) -> one.multiply(other).divide(one.gcd(other)))
                .orElseThrow();
        int length = common.min(BigInteger.valueOf(FrameList.MAX_FACES / count)).intValue();
        return runs.stream()
                .map(run -> IntStream.range(0, length)
                        .mapToObj(step -> run.get(step % run.size()))
                        .toList())
                .toList();
    }

    boolean isTooLong(int count) {
        return byDirection.stream().anyMatch(run -> run.size() > FrameList.MAX_FACES / count);
    }

    Stream<FramePicture> pictures() {
        return byDirection.stream().flatMap(List::stream);
    }

    long ticks() {
        return ServerTicks.fromMicros(Playback.stepMicros(phase));
    }
}
