package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.imports.ContextMerge;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;

/** Gives each terrain a tile, with a context for each case. Other contexts, and further layers, are the user's and stay. */
final class TileMerge {
    private final ArtworkMerge merge;
    private final Map<CelSequence, Ref> animations;

    TileMerge(ArtworkMerge merge, Map<CelSequence, Ref> animations) {
        this.merge = merge;
        this.animations = animations;
    }

    List<Ref> run() {
        List<ImportedTerrain> terrains = merge.artwork().terrains();
        Map<String, Tile> earlier = new TreeMap<>(merge.previousImport().tiles());
        Set<String> keys = new HashSet<>();
        List<Ref> refs = terrains.stream()
                .map(terrain -> {
                    String key = Names.unique(terrain.name(), taken -> !keys.add(taken));
                    return write(
                            terrain, key, Optional.ofNullable(earlier.remove(key)), terrains.size() == 1 ? "" : key);
                })
                .toList();
        earlier.values()
                .forEach(stale -> merge.baseOf(Optional.of(stale), Tile::getImportBase)
                        .reportKept("", "maps and materials may show it"));
        return refs;
    }

    private Ref write(ImportedTerrain terrain, String key, Optional<Tile> saved, String suffix) {
        Optional<Ref> old = saved.map(Ref::to);
        Draft draft = merge.draft();
        ResourceType type = merge.type(SpriteTypes.TILE);
        Tile tile = old.map(ref -> draft.edit(ref, Tile.class)).orElseGet(SpritesFactory.eINSTANCE::createTile);
        Ref ref = old.orElseGet(() -> draft.create(type, draft.freeName(type, merge.resourceName(suffix)), tile));
        if (old.isEmpty()) {
            tile.setLabel(terrain.name());
        }
        tile.setImportedAs(merge.previousImport().importedAs(key));
        Ref neighbour = tile.getAgainst() == null ? ref : Ref.to(tile.getAgainst());
        ImportMergeBase base = merge.baseOf(saved, Tile::getImportBase);
        ContextMerge contexts = new ContextMerge(tile, neighbour, base, "", merge::keyOf);
        contexts.mergeLayout(terrain.coverage());
        Tile fresh = SpritesFactory.eINSTANCE.createTile();
        terrain.coverage().ifPresent(fresh::setLayout);
        fresh.setAgainst(tile.getAgainst());
        List<Context> given = new ArrayList<>();
        terrain.cases().forEach((mask, sequence) -> {
            Context context = terrain.coverage().isPresent()
                    ? Terrains.newContext(fresh, mask, (Tile) merge.project().reference(neighbour), List.of())
                    : SpritesFactory.eINSTANCE.createContext();
            context.getLayers()
                    .add(TileEdits.newLayer((Animation) merge.project().reference(animations.get(sequence))));
            given.add(context);
        });
        contexts.run(given, 0);
        base.store(tile.getImportBase());
        return ref;
    }
}
