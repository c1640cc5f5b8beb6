package org.inlay.sprites.collision;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedLayer;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;

/**
 * Draws one moment of a test walk. The character is behind the things of sorted layers that stand further south, and
 * behind the unsorted layers above the last sorted one that holds anything.
 */
public final class WalkPainter {
    private final TestWalk walk;
    private final long micros;
    private long nextChange = Long.MAX_VALUE;

    public WalkPainter(TestWalk walk, long micros) {
        this.walk = walk;
        this.micros = micros;
    }

    /**
     * Draws an area of the map, with the character in a phase. Layers with a parallax move with the middle of the area.
     */
    public Pixels draw(PixelArea area, Optional<Animation> character, WalkPhases phases) {
        Position centre = new Position(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0);
        Surface surface = new Surface(area.width(), area.height());
        MapPainter painter = new MapPainter(walk.map(), micros).seenFrom(centre);
        painter.draw(surface, area);
        nextChange = painter.nextChange();
        character.ifPresent(animation ->
                drawCharacter(surface, area, centre, animation, phases.current(animation, walk.facing(), micros)));
        return surface.pixels();
    }

    /** Returns the time in microseconds at which what was drawn next changes its frame, or {@code Long.MAX_VALUE}. */
    public long nextChange() {
        return nextChange;
    }

    /**
     * Only the character's own pixels are drawn again in order of depth, so that the rest of the map keeps the order of
     * its layers.
     */
    private void drawCharacter(
            Surface surface, PixelArea area, Position centre, Animation animation, WalkPhases.Started started) {
        String phase = started.phase();
        long elapsed = micros - started.micros();
        SpritePainter painter = walk.map().art().painter();

        Pixels art = painter.animation(animation, phase, walk.facing(), elapsed);
        Optional<PhaseTimeline> timeline = painter.playback().timeline(animation, phase, walk.facing());
        nextChange = Math.min(
                nextChange,
                timeline.map(played -> played.nextChange(elapsed))
                        .filter(change -> change != Long.MAX_VALUE)
                        .map(change -> change + started.micros())
                        .orElse(Long.MAX_VALUE));
        Optional<PhaseTimeline.ShownFrame> now = timeline.map(played -> played.at(elapsed));
        Pivot pivot = now.flatMap(shown -> painter.resolved(shown.frame().getSprite(), Sprite.class))
                .flatMap(Sheets::pivotOf)
                .orElse(new Pivot(art.width() / 2, art.height()));
        PixelArea box = new PixelArea(
                (int) Math.round(walk.foot().x())
                        - (now.filter(PhaseTimeline.ShownFrame::isMirrored).isPresent()
                                ? art.width() - pivot.x()
                                : pivot.x()),
                (int) Math.round(walk.foot().y()) - pivot.y(),
                art.width(),
                art.height());
        Set<ResolvedLayer> above = layersAbove();
        MapPainter.DepthFilter isInFront =
                (layer, foot) -> layer.isSorted() ? foot > walk.foot().y() : above.contains(layer);
        Surface patch = new Surface(box.width(), box.height());
        Colour background = walk.map().model().getBackground();
        if (background != null) {
            patch.draw(Pixels.of(box.width(), box.height(), (x, y) -> background.argb()), 0, 0);
        }
        new MapPainter(walk.map(), micros)
                .seenFrom(centre)
                .only((layer, foot) -> !isInFront.accepts(layer, foot))
                .draw(patch, box);
        patch.draw(art, 0, 0);
        new MapPainter(walk.map(), micros).seenFrom(centre).only(isInFront).draw(patch, box);
        Pixels layered = patch.pixels();
        surface.draw(
                Pixels.of(box.width(), box.height(), (x, y) -> art.alpha(x, y) == 0 ? 0 : layered.argb(x, y)),
                box.x() - area.x(),
                box.y() - area.y());
    }

    private Set<ResolvedLayer> layersAbove() {
        List<ResolvedLayer> layers = walk.map().layers();
        Set<ResolvedLayer> above = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int index = layers.size() - 1; index >= 0; index--) {
            if (layers.get(index).isSorted() && holdsAnything(layers.get(index).source())) {
                return above;
            }
            above.add(layers.get(index));
        }
        return Set.of();
    }

    private static boolean holdsAnything(MapLayer layer) {
        return layer instanceof GridLayer grid
                ? !grid.getRows().stream().allMatch(CellRow::isEmpty)
                : !MapObjects.within(layer).isEmpty();
    }
}
