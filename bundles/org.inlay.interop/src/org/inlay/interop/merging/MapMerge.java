package org.inlay.interop.merging;

import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.Floor;
import org.inlay.interop.art.Sequence;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.Paint;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Level;
import org.inlay.sprites.model.Plane;
import org.inlay.sprites.model.SpritesFactory;

/** Writes a floor as a map of one level, with an overlay of animations for each layer. */
final class MapMerge {
    private final Merge merge;
    private final Map<Sequence, Ref> animations;

    MapMerge(Merge merge, Map<Sequence, Ref> animations) {
        this.merge = merge;
        this.animations = animations;
    }

    Ref run(Floor floor) {
        Draft draft = merge.draft();
        Optional<BlockMap> saved =
                merge.earlier().holders(BlockMap.class).stream().findFirst();
        if (saved.filter(old -> !hash(old).equals(old.getOrigin().getResultHash()))
                .isPresent()) {
            if (!merge.force()
                    && merge.origin("")
                            .getSourceHash()
                            .equals(saved.get().getOrigin().getSourceHash())) {
                return Ref.to(saved.get());
            }
            merge.overwrite(((Document) saved.get().eResource()).path());
        }
        BlockMap map = saved.map(old -> draft.edit(Ref.to(old), BlockMap.class))
                .orElseGet(SpritesFactory.eINSTANCE::createBlockMap);
        map.setSize(floor.size());
        map.setTileSize(floor.tileSize());
        if (floor.tileSize() == merge.project().settings().tileSize()) {
            map.unsetTileSize();
        }
        Level level = SpritesFactory.eINSTANCE.createLevel();
        Map<Sequence, Character> symbols = new IdentityHashMap<>();
        for (List<Sequence> layer : floor.layers()) {
            StringBuilder cells = new StringBuilder();
            layer.forEach(shown -> cells.append(
                    shown == null
                            ? Maps.NOTHING
                            : (char) symbols.computeIfAbsent(
                                    shown,
                                    first -> Maps.symbolFor(map, new Paint.OfAnimation((Animation)
                                            merge.project().reference(animations.get(shown)))))));
            Plane plane = SpritesFactory.eINSTANCE.createPlane();
            IntStream.range(0, floor.size().height())
                    .forEach(row -> plane.getRows()
                            .add(cells.substring(
                                    row * floor.size().width(),
                                    (row + 1) * floor.size().width())));
            level.getOverlays().add(plane);
        }
        ECollections.setEList(map.getLevels(), List.of(level));
        map.getLegend().removeAll(Maps.unusedSwatches(map));
        map.setOrigin(merge.origin(hash(map)));
        ResourceType type = merge.type(SpriteTypes.MAP);
        return saved.map(Ref::to).orElseGet(() -> draft.create(type, draft.freeName(type, merge.name("")), map));
    }

    /** Of its cells alone, so that renaming what it shows is no change. */
    private static String hash(BlockMap map) {
        return Sheets.hash(map.getLevels().stream()
                .flatMap(level -> Stream.concat(Stream.ofNullable(level.getBlocks()), level.getOverlays().stream()))
                .map(plane -> List.copyOf(plane.getRows()))
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }
}
