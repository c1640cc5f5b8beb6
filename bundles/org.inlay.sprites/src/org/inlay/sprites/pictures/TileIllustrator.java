package org.inlay.sprites.pictures;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.versions.pictures.Illustrator;
import org.inlay.versions.pictures.PairCollector;
import org.inlay.versions.pictures.PlacedFrame;
import org.inlay.versions.pictures.Sides;
import org.inlay.versions.pictures.Subject;

/** Shows each context, corner case and variant of a tile, or each face of a material's subtypes. */
public final class TileIllustrator implements Illustrator {
    @Override
    public void illustrate(Sides<Subject> sides, PairCollector collector) {
        sides.match(TileIllustrator::casesOf)
                .forEach((title, drawn) -> collector.addFrames(title, drawn.map(Supplier::get)));
    }

    private static Map<String, Supplier<List<PlacedFrame>>> casesOf(Subject subject) {
        SpritePainter painter = SpritePainter.forPreviewWithSpriteCache(subject.project());
        Map<String, Supplier<List<PlacedFrame>>> cases = new LinkedHashMap<>();
        BiConsumer<String, List<Layer>> add =
                (title, layers) -> cases.putIfAbsent(title, () -> framesOf(painter, layers));
        if (subject.resource() instanceof Material material) {
            for (Subtype subtype : material.getSubtypes()) {
                BiConsumer<String, Tile> addFace = (face, tile) -> painter.resolved(tile, Tile.class)
                        .flatMap(Tiles::shownCase)
                        .ifPresent(shown ->
                                add.accept(face + " of subtype " + subtype.getModifier(), Tiles.layers(shown)));
                addFace.accept("Top", subtype.getTop());
                addFace.accept("Front", subtype.getFront());
                addFace.accept("Obscured top", subtype.getObscuredTop());
            }
            return cases;
        }
        Tile tile = Tiles.drawnAs((Tile) subject.resource());
        Stream.concat(Tiles.shownCase(tile).stream(), Tiles.cases(tile).stream())
                .forEach(drawn -> {
                    String title = titleOf(drawn);
                    add.accept(title, Tiles.layers(drawn));
                    if (drawn instanceof Context context
                            && !context.getObscuredLayers().isEmpty()) {
                        add.accept(title + ", obscured", context.getObscuredLayers());
                    }
                    for (int index = 0; index < drawn.getVariants().size(); index++) {
                        add.accept(
                                title + ", variant " + (index + 1),
                                drawn.getVariants().get(index).getLayers());
                    }
                });
        return cases;
    }

    /** A title leaves out the tile's own name, so that the cases of a renamed tile still match. */
    private static String titleOf(TerrainCase drawn) {
        if (drawn instanceof CornerCase corners) {
            return CornerTerrains.isMeeting(corners)
                    ? CornerTerrains.describe(CornerTerrains.corners(corners))
                    : CornerTerrains.describe(CornerTerrains.maskOf(corners));
        }
        Map<String, List<String>> directions = new LinkedHashMap<>();
        new TreeMap<>(Contexts.demands((Context) drawn))
                .forEach((direction, neighbour) -> directions
                        .computeIfAbsent(
                                neighbour.getTile() == drawn.eContainer() ? "itself" : Contexts.describe(neighbour),
                                first -> new ArrayList<>())
                        .add(direction.getLiteral()));
        return directions.isEmpty()
                ? "Default"
                : directions.entrySet().stream()
                        .map(demand -> String.join(" ", demand.getValue()) + ": " + demand.getKey())
                        .collect(Collectors.joining("; "));
    }

    /** Plays the layers together for one pass of the longest. */
    private static List<PlacedFrame> framesOf(SpritePainter painter, List<Layer> layers) {
        List<PhaseTimeline> timelines = layers.stream()
                .flatMap(layer -> painter.resolved(layer.getAnimation(), Animation.class).stream())
                .flatMap(animation ->
                        painter.playback().timeline(animation, Playback.DEFAULT_PHASE, Facing.SOUTH).stream())
                .filter(timeline -> timeline.nextChange(0) != Long.MAX_VALUE)
                .toList();
        long end = timelines.stream()
                .mapToLong(timeline -> timeline.onePass()
                        .mapToLong(PhaseTimeline.ShownFrame::micros)
                        .sum())
                .max()
                .orElse(0);
        List<PlacedFrame> frames = new ArrayList<>();
        long time = 0;
        do {
            long next = end;
            for (PhaseTimeline timeline : timelines) {
                next = Math.min(next, timeline.nextChange(time));
            }
            frames.add(PlacedFrame.standing(painter.layers(layers, time), next - time));
            time = next;
        } while (time < end && frames.size() <= PairCollector.MAX_FRAMES);
        return frames;
    }
}
