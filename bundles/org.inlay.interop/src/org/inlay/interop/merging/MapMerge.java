package org.inlay.interop.merging;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.ImportedMap;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.imports.Origins;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Merges one {@link ImportedMap} into a map of the draft, three-way. Layers and objects that the source never had
 * belong to the artist.
 */
final class MapMerge {
    private static final String SIZE = "size";
    private static final String FIELDS = "fields";
    private static final List<EStructuralFeature> FEATURES = List.of(
            SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
            SpritesPackage.Literals.BLOCK_MAP__BACKGROUND,
            SpritesPackage.Literals.BLOCK_MAP__CELL_ORDER);
    private final ArtworkMerge merge;
    private final ImportedMap imported;
    private final Optional<BlockMap> saved;
    private final BlockMap map;
    private final Ref ref;
    private final ImportMergeBase base;
    private final MapParts parts;
    /** Whether the rows are known to be unchanged since an import in project format 1 wrote them. */
    private final boolean isAsWritten;

    private CellMerge cells;
    private LayerTreeMerge tree;

    /** Creates the map if it is new, and gives the source's objects their numbers. */
    MapMerge(ArtworkMerge merge, ImportedMap imported, Optional<BlockMap> saved) {
        this.merge = merge;
        this.imported = imported;
        this.saved = saved;
        this.map = saved.map(old -> merge.draft().edit(Ref.to(old), BlockMap.class))
                .orElseGet(SpritesFactory.eINSTANCE::createBlockMap);
        this.ref = saved.map(Ref::to).orElseGet(this::create);
        this.base = merge.baseOf(saved, BlockMap::getImportBase);
        this.isAsWritten = saved.filter(old -> !base.isRecorded()
                        && Origins.hashOfCells(old).equals(old.getOrigin().getResultHash()))
                .isPresent();
        this.parts = new MapParts(imported, map, base);
    }

    Ref ref() {
        return ref;
    }

    BlockMap map() {
        return map;
    }

    ImportMergeBase base() {
        return base;
    }
    /** Returns the reference to an object of the source. */
    Optional<Ref> refOf(String objectKey) {
        return parts.numberOf(MapParts.objectKey(objectKey))
                .map(number -> Ref.part(SpriteTypes.MAP_OBJECT, ref.name(), number));
    }
    /** Adds and changes what the source has. The links of the imported map must be set. */
    void run(ReferenceKeys keys) {
        FieldMerge fields = new FieldMerge(base, keys);
        cells = new CellMerge(merge, imported, map, fields, isAsWritten);
        tree = new LayerTreeMerge(map, parts, fields, cells);
        if (!base.isRecorded()) {
            tree.adoptOverlays(isAsWritten);
        }
        mergeSizes();
        fields.merge(FIELDS, FIELDS, "", map, imported.model(), FEATURES);
        tree.run();
        freeNames();
    }

    List<MapObject> obsoleteObjects() {
        return tree.obsoleteObjects();
    }
    /** Removes the layers that the source has lost, and stores the base. */
    void finish() {
        tree.removeObsoleteLayers();
        cells.removeUnusedSwatches();
        map.setOrigin(merge.origin());
        base.store(map.getImportBase());
    }

    private Ref create() {
        ResourceType type = merge.type(SpriteTypes.MAP);
        map.setSize(imported.model().getSize());
        if (!imported.key().isEmpty()) {
            map.setImportedAs(merge.previousImport().importedAs(imported.key()));
        }
        Optional.ofNullable(imported.model().getLabel())
                .or(() -> merge.resourceLabel(imported.title()))
                .ifPresent(map::setLabel);
        return merge.draft().create(type, merge.draft().freeName(type, merge.resourceName(imported.title())), map);
    }

    private void mergeSizes() {
        Size size = imported.model().getSize();
        if (takesSourceValue(SIZE, "the size", map.getSize(), size)
                && (MapLayers.all(map, GridLayer.class).stream()
                                .noneMatch(layer -> cells.isPaintedOutside(
                                        parts.keyOf(layer).orElse(""), layer, size))
                        || base.resolveConflict("the cells outside the new size " + size))) {
            Maps.resize(merge.project(), map, size, new Cell(0, 0));
        }
        if (takesSourceValue("tileSize", "the tile size", Maps.cellSize(merge.project(), map), imported.cellSize())) {
            Maps.setCellSize(merge.project(), map, imported.cellSize());
        }
    }

    private boolean takesSourceValue(String key, String thing, Size ours, Size theirs) {
        base.record(key, theirs.toString());
        return base.shouldTakeSource(
                thing,
                base.baseValue(key, theirs.toString())
                        .or(() -> Optional.of(ours.toString()).filter(value -> isAsWritten && key.equals(SIZE))),
                ours.toString(),
                theirs.toString());
    }
    /**
     * Where the source names an object as another one is named already, the other keeps the name, since references may
     * use it.
     */
    private void freeNames() {
        Map<String, Integer> holders = new HashMap<>();
        saved.stream()
                .flatMap(old -> MapObjects.all(old).stream())
                .filter(object -> object.getName() != null)
                .forEach(object -> holders.put(Names.key(object.getName()), object.getNumber()));
        MapObjects.all(map).stream()
                .filter(object -> object.getName() != null)
                .collect(Collectors.groupingBy(object -> Names.key(object.getName())))
                .forEach((name, alike) -> alike.stream()
                        .sorted(Comparator.comparing(object -> object.getNumber() != holders.getOrDefault(name, -1)))
                        .skip(1)
                        .forEach(object -> {
                            object.setLabel(Objects.requireNonNullElse(object.getLabel(), object.getName()));
                            object.setName(null);
                        }));
    }
}
