package org.inlay.sprites.pictures;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.FrameBox;
import org.inlay.sprites.model.FramePoint;
import org.inlay.sprites.model.NumberedRow;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Strip;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.versions.pictures.Illustrator;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.PairCollector;
import org.inlay.versions.pictures.PlacedFrame;
import org.inlay.versions.pictures.Sides;
import org.inlay.versions.pictures.Subject;

/**
 * Shows one pass of each phase and facing of an animation. Frames are aligned on their pivots, as they are in a map.
 * Boxes and points are drawn in the rows where they have changed.
 */
public final class AnimationIllustrator implements Illustrator {
    private static final int MARKER_COLOUR = 0xFF00C8FF;

    private record ShownStrip(SpritePainter painter, Strip strip, boolean isMirrored) {
        /** Returns the boxes of a frame, and its points as small boxes. */
        static List<PixelArea> markersOf(Frame frame) {
            return Stream.concat(
                            frame.getBoxes().stream().map(FrameBox::getArea).filter(Objects::nonNull),
                            frame.getPoints().stream()
                                    .map(FramePoint::getAt)
                                    .filter(Objects::nonNull)
                                    .map(at -> new PixelArea(at.x() - 1, at.y() - 1, 3, 3)))
                    .toList();
        }

        List<PixelArea> markers() {
            return strip.getFrames().stream()
                    .flatMap(frame -> markersOf(frame).stream())
                    .toList();
        }

        List<PlacedFrame> frames(boolean showsMarkers) {
            return Playback.playingOrder(strip).stream()
                    .limit(PairCollector.MAX_FRAMES + 1)
                    .map(frame -> place(frame, showsMarkers ? markersOf(frame) : List.of()))
                    .toList();
        }

        private PlacedFrame place(Frame frame, List<PixelArea> markers) {
            Pixels art = painter.sprite(frame.getSprite());
            Pivot pivot = painter.resolved(frame.getSprite(), Sprite.class)
                    .flatMap(Sheets::pivotOf)
                    .orElse(new Pivot(art.width() / 2, art.height() / 2));
            // A marker may reach beyond its frame. It is followed for the frame's own size.
            ImageArea reach = ImageArea.of(art).expanded(Math.max(art.width(), art.height()));
            List<ImageArea> boxes = markers.stream()
                    .flatMap(box ->
                            new ImageArea(box.x(), box.y(), box.width(), box.height()).intersection(reach).stream())
                    .toList();
            ImageArea all = boxes.stream().reduce(ImageArea.of(art), ImageArea::union);
            Surface surface = new Surface(all.width(), all.height()).draw(art, -all.x(), -all.y());
            boxes.forEach(box -> surface.draw(
                    Pixels.of(
                            box.width(),
                            box.height(),
                            (x, y) -> x == 0 || y == 0 || x == box.width() - 1 || y == box.height() - 1
                                    ? MARKER_COLOUR
                                    : 0),
                    box.x() - all.x(),
                    box.y() - all.y()));
            return new PlacedFrame(
                    isMirrored ? surface.pixels().mirrored() : surface.pixels(),
                    isMirrored ? pivot.x() - all.right() : all.x() - pivot.x(),
                    all.y() - pivot.y(),
                    Playback.duration(frame));
        }
    }

    @Override
    public void illustrate(Sides<Subject> sides, PairCollector collector) {
        sides.match(AnimationIllustrator::rowsOf).forEach((title, row) -> {
            boolean showsMarkers = row.map(ShownStrip::markers).differ();
            collector.addFrames(title, row.map(strip -> strip.frames(showsMarkers)));
        });
    }

    /** The phase that previews the animation comes first, since the first pair stands for the whole. */
    private static Map<String, ShownStrip> rowsOf(Subject subject) {
        Animation animation = (Animation) subject.resource();
        SpritePainter painter = SpritePainter.forPreviewWithSpriteCache(subject.project());
        Map<String, ShownStrip> rows = new LinkedHashMap<>();
        Stream.concat(Animations.previewPhase(animation).stream(), animation.getPhases().stream())
                .forEach(phase -> {
                    for (Row row : phase.getRows()) {
                        Playback.sourceRow(row)
                                .ifPresent(source -> rows.putIfAbsent(
                                        phase.getName() + " " + row.getFacing().getLiteral(),
                                        new ShownStrip(painter, source, source != row)));
                    }
                    for (NumberedRow row : phase.getNumberedRows()) {
                        rows.putIfAbsent(phase.getName() + " " + row.getNumber(), new ShownStrip(painter, row, false));
                    }
                });
        return rows;
    }
}
