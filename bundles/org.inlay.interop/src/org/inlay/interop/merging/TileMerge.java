package org.inlay.interop.merging;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.art.Terrain;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;

/** Gives each terrain a tile, with a context for each case. Other contexts, and further layers, are the user's and stay. */
final class TileMerge {
    private final Merge merge;
    private final Map<Sequence, Ref> animations;

    TileMerge(Merge merge, Map<Sequence, Ref> animations) {
        this.merge = merge;
        this.animations = animations;
    }

    List<Ref> run() {
        List<Terrain> terrains = merge.artwork().terrains();
        Map<String, Tile> earlier =
                terrains.isEmpty() ? Map.of() : merge.earlier().tiles();
        Set<String> keys = new HashSet<>();
        return terrains.stream()
                .map(terrain -> {
                    String key = Names.unique(terrain.name(), taken -> !keys.add(taken));
                    return write(
                            terrain,
                            key,
                            Optional.ofNullable(earlier.get(key)).map(Ref::to),
                            terrains.size() == 1 ? "" : key);
                })
                .toList();
    }

    private Ref write(Terrain terrain, String key, Optional<Ref> old, String suffix) {
        Draft draft = merge.draft();
        ResourceType type = merge.type(SpriteTypes.TILE);
        Tile tile = old.map(ref -> draft.edit(ref, Tile.class)).orElseGet(SpritesFactory.eINSTANCE::createTile);
        Ref ref = old.orElseGet(() -> draft.create(type, draft.freeName(type, merge.name(suffix)), tile));
        if (old.isEmpty()) {
            tile.setLabel(terrain.name());
        }
        tile.setImportedAs(merge.earlier().mark(key));
        terrain.coverage().ifPresent(tile::setLayout);
        Tile neighbour = (Tile) merge.project().reference(tile.getAgainst() == null ? ref : Ref.to(tile.getAgainst()));
        terrain.cases().forEach((mask, sequence) -> {
            Animation shown = (Animation) merge.project().reference(animations.get(sequence));
            Context wanted = terrain.coverage().isPresent()
                    ? Terrains.newContext(tile, mask, neighbour, List.of(shown))
                    : SpritesFactory.eINSTANCE.createContext();
            Context context = tile.getContexts().stream()
                    .filter(other -> demands(other).equals(demands(wanted)))
                    .findFirst()
                    .orElse(wanted);
            if (context == wanted) {
                tile.getContexts().add(wanted);
                wanted.getLayers().clear();
            }
            context.getLayers().stream()
                    .filter(layer -> (layer.getAnimation().getImportedAs() + " ")
                            .startsWith(merge.earlier().mark("") + " "))
                    .findFirst()
                    .ifPresentOrElse(
                            layer -> layer.setAnimation(shown),
                            () -> context.getLayers().add(TileEdits.newLayer(shown)));
        });
        return ref;
    }

    private static List<String> demands(Context context) {
        return Contexts.demands(context).entrySet().stream()
                .map(demand -> demand.getKey() + Names.key(Contexts.describe(demand.getValue())))
                .toList();
    }
}
