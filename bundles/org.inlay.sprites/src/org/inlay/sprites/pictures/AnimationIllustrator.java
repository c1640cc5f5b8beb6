package org.inlay.sprites.pictures;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.NumberedRow;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Strip;
import org.inlay.sprites.values.Pivot;
import org.inlay.versions.pictures.Illustrator;
import org.inlay.versions.pictures.PairCollector;
import org.inlay.versions.pictures.PlacedFrame;
import org.inlay.versions.pictures.Sides;
import org.inlay.versions.pictures.Subject;

/** Shows one pass of each phase and facing of an animation. Frames are aligned on their pivots, as they are in a map. */
public final class AnimationIllustrator implements Illustrator {
    @Override
    public void illustrate(Sides<Subject> sides, PairCollector collector) {
        sides.match(AnimationIllustrator::rowsOf)
                .forEach((title, row) -> collector.addFrames(title, row.map(Supplier::get)));
    }

    /** The phase that previews the animation comes first, since the first pair stands for the whole. */
    private static Map<String, Supplier<List<PlacedFrame>>> rowsOf(Subject subject) {
        Animation animation = (Animation) subject.resource();
        SpritePainter painter = SpritePainter.forPreviewWithSpriteCache(subject.project());
        Map<String, Supplier<List<PlacedFrame>>> rows = new LinkedHashMap<>();
        Stream.concat(Animations.previewPhase(animation).stream(), animation.getPhases().stream())
                .forEach(phase -> {
                    for (Row row : phase.getRows()) {
                        Playback.sourceRow(row)
                                .ifPresent(source -> rows.putIfAbsent(
                                        phase.getName() + " " + row.getFacing().getLiteral(),
                                        () -> framesOf(painter, source, source != row)));
                    }
                    for (NumberedRow row : phase.getNumberedRows()) {
                        rows.putIfAbsent(phase.getName() + " " + row.getNumber(), () -> framesOf(painter, row, false));
                    }
                });
        return rows;
    }

    private static List<PlacedFrame> framesOf(SpritePainter painter, Strip strip, boolean isMirrored) {
        return Playback.playingOrder(strip).stream()
                .limit(PairCollector.MAX_FRAMES + 1)
                .map(frame -> {
                    Pixels pixels = painter.frame(frame, isMirrored);
                    Pivot pivot = painter.resolved(frame.getSprite(), Sprite.class)
                            .flatMap(Sheets::pivotOf)
                            .map(own -> isMirrored ? new Pivot(pixels.width() - own.x(), own.y()) : own)
                            .orElse(new Pivot(pixels.width() / 2, pixels.height() / 2));
                    return new PlacedFrame(pixels, -pivot.x(), -pivot.y(), Playback.duration(frame));
                })
                .toList();
    }
}
