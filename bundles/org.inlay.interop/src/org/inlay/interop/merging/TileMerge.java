package org.inlay.interop.merging;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.imports.ContextMerge;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;

/**
 * Gives each terrain a tile, with a context or a corner case for each of its cases. Other cases, and further layers,
 * are the user's and stay.
 */
final class TileMerge {
    private final ArtworkMerge merge;
    private final Map<CelSequence, Ref> animations;
    /** The tile of each terrain, including those that the source no longer has. */
    private final Map<String, Ref> refs = new HashMap<>();

    TileMerge(ArtworkMerge merge, Map<CelSequence, Ref> animations) {
        this.merge = merge;
        this.animations = animations;
    }

    List<Ref> run() {
        List<ImportedTerrain> terrains = merge.artwork().terrains();
        Map<String, Tile> earlier = new TreeMap<>(merge.previousImport().tiles());
        earlier.forEach((key, tile) -> refs.put(key, Ref.to(tile)));
        // Cases name other terrains, so every tile exists before any is filled.
        List<Tile> tiles = terrains.stream()
                .map(terrain -> earlier.containsKey(terrain.name())
                        ? merge.draft().edit(refs.get(terrain.name()), Tile.class)
                        : create(terrain, terrains.size() == 1 ? "" : terrain.name()))
                .toList();
        for (int index = 0; index < tiles.size(); index++) {
            fill(
                    tiles.get(index),
                    terrains.get(index),
                    Optional.ofNullable(earlier.remove(terrains.get(index).name())));
        }
        earlier.values()
                .forEach(stale -> merge.baseOf(Optional.of(stale), Tile::getImportBase)
                        .reportKept("", "maps and materials may show it"));
        return terrains.stream().map(terrain -> refs.get(terrain.name())).toList();
    }

    private Tile create(ImportedTerrain terrain, String suffix) {
        ResourceType type = merge.type(SpriteTypes.TILE);
        Tile tile = SpritesFactory.eINSTANCE.createTile();
        refs.put(
                terrain.name(),
                merge.draft().create(type, merge.draft().freeName(type, merge.resourceName(suffix)), tile));
        tile.setLabel(terrain.name());
        return tile;
    }

    private void fill(Tile tile, ImportedTerrain terrain, Optional<Tile> saved) {
        tile.setImportedAs(merge.previousImport().importedAs(terrain.name()));
        Ref neighbour = tile.getAgainst() == null ? refs.get(terrain.name()) : Ref.to(tile.getAgainst());
        ImportMergeBase base = merge.baseOf(saved, Tile::getImportBase);
        ContextMerge ownContexts = new ContextMerge(tile, neighbour, base, "", merge::keyOf);
        ownContexts.mergeLayout(terrain.coverage());
        if (base.merge(
                "order",
                "the order",
                tile.isSetOrder() ? String.valueOf(tile.getOrder()) : ImportMergeBase.NONE,
                terrain.order().map(String::valueOf).orElse(ImportMergeBase.NONE))) {
            terrain.order().ifPresentOrElse(tile::setOrder, tile::unsetOrder);
        }
        boolean hasCorners = terrain.order().isPresent();
        List<CornerCase> corners =
                hasCorners ? terrain.cases().stream().map(this::cornerCase).toList() : List.of();
        List<Context> contexts = hasCorners
                ? List.of()
                : terrain.cases().stream()
                        .map(given -> context(given, terrain, tile, neighbour))
                        .toList();
        Predicate<Context> isOwn = context -> Contexts.demandsOnly(context, neighbour);
        TerrainCaseMerge cases = new TerrainCaseMerge(base, merge::keyOf, this::keyOf);
        cases.mergeVariants(tile.getContexts(), contexts);
        cases.mergeVariants(tile.getCorners(), corners);
        ownContexts.run(contexts.stream().filter(isOwn).toList(), 0);
        cases.mergeCases(
                tile.getContexts(),
                isOwn.negate(),
                contexts.stream().filter(isOwn.negate()).toList());
        cases.mergeCases(tile.getCorners(), any -> true, corners);
        base.store(tile.getImportBase());
    }

    private String keyOf(Ref tile) {
        return refs.entrySet().stream()
                .filter(entry -> entry.getValue().toString().equalsIgnoreCase(tile.toString()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(tile::toString);
    }

    private Context context(ImportedTerrain.Case given, ImportedTerrain terrain, Tile tile, Ref neighbour) {
        if (terrain.coverage().isPresent()) {
            Tile fresh = SpritesFactory.eINSTANCE.createTile();
            fresh.setLayout(terrain.coverage().get());
            fresh.setAgainst(tile.getAgainst());
            return withPictures(
                    Terrains.newContext(
                            fresh,
                            given.around().keySet().stream()
                                    .mapToInt(direction -> 1 << direction.getValue())
                                    .sum(),
                            (Tile) merge.project().reference(neighbour),
                            List.of()),
                    given);
        }
        Context context = SpritesFactory.eINSTANCE.createContext();
        given.around()
                .keySet()
                .forEach(direction -> TileEdits.setNeighbour(
                        context, direction, new TileEdits.NeighbourDemand(Condition.ANY, tileAt(given, direction))));
        return withPictures(context, given);
    }

    private CornerCase cornerCase(ImportedTerrain.Case given) {
        CornerCase corners = SpritesFactory.eINSTANCE.createCornerCase();
        tileAt(given, Direction.NW).ifPresent(corners::setNw);
        tileAt(given, Direction.NE).ifPresent(corners::setNe);
        tileAt(given, Direction.SW).ifPresent(corners::setSw);
        tileAt(given, Direction.SE).ifPresent(corners::setSe);
        return withPictures(corners, given);
    }

    private Optional<Tile> tileAt(ImportedTerrain.Case given, Direction direction) {
        return Optional.ofNullable(given.around().get(direction))
                .map(name -> (Tile) merge.project().reference(refs.get(name)));
    }

    private <T extends TerrainCase> T withPictures(T shown, ImportedTerrain.Case given) {
        Tiles.layers(shown).add(layerOf(given.pictures().get(0)));
        shown.setWeight(given.pictures().get(0).weight());
        given.pictures().stream().skip(1).forEach(picture -> {
            Variant variant = SpritesFactory.eINSTANCE.createVariant();
            variant.getLayers().add(layerOf(picture));
            variant.setWeight(picture.weight());
            shown.getVariants().add(variant);
        });
        return shown;
    }

    private Layer layerOf(ImportedTerrain.WeightedSequence picture) {
        return TileEdits.newLayer((Animation) merge.project().reference(animations.get(picture.sequence())));
    }
}
