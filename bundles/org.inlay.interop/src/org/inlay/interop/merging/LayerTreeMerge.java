package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.model.TileLayer;

/**
 * Merges the layers and objects of one map three-way: which there are, where they lie in the tree, their order and
 * their fields.
 */
final class LayerTreeMerge {
    private final BlockMap map;
    private final MapParts parts;
    private final FieldMerge fields;
    private final CellMerge cells;
    private final ImportMergeBase base;
    /** The parts that have been added or moved, and so have the source's place among their siblings. */
    private final Set<EObject> placed = new HashSet<>();

    LayerTreeMerge(BlockMap map, MapParts parts, FieldMerge fields, CellMerge cells) {
        this.map = map;
        this.parts = parts;
        this.fields = fields;
        this.cells = cells;
        this.base = fields.base();
    }

    /**
     * Pairs the overlays of an import in project format 1 with the source's visible tile layers, from which they were
     * made. That import set no field.
     *
     * @param isAsWritten whether the artist has not painted since, so that further overlays are layers that the source
     *     has lost
     */
    void adoptOverlays(boolean isAsWritten) {
        Iterator<String> visible = parts.given().keySet().stream()
                .filter(key -> parts.given().get(key) instanceof TileLayer layer && MapLayers.isVisible(layer))
                .iterator();
        List<TileLayer> overlays = MapLayers.all(map, TileLayer.class).stream()
                .filter(layer -> MapLayers.keyOf(layer).matches("overlay_\\d{1,4}"))
                .sorted(Comparator.comparingInt(LayerTreeMerge::overlayNumber))
                .toList();
        for (TileLayer overlay : overlays) {
            String key = visible.hasNext() ? visible.next() : "lost " + overlayNumber(overlay);
            if (isAsWritten && !parts.given().containsKey(key)) {
                overlay.getRows().clear();
            }
            if (isAsWritten || parts.given().containsKey(key)) {
                parts.pair(key, overlay);
                parts.former()
                        .put(
                                key,
                                fields.hashes(
                                        MapLayers.create(overlay.eClass(), "Overlay " + overlayNumber(overlay)),
                                        MapParts.fieldsOf(overlay)));
            }
        }
    }
    /** Adds and changes parts, and records the source's. */
    void run() {
        parts.given()
                .forEach((key, given) -> parts.own(key)
                        .ifPresentOrElse(own -> update(key, own, given), () -> addUnlessDeleted(key, given)));
        Map<EObject, List<String>> siblings = parts.given().keySet().stream()
                .collect(Collectors.groupingBy(
                        key -> parts.given().get(key).eContainer(), LinkedHashMap::new, Collectors.toList()));
        Map<String, Integer> formerOrder = new HashMap<>();
        parts.former().keySet().forEach(key -> formerOrder.put(key, formerOrder.size()));
        siblings.forEach((parent, keys) -> ownParent(parent).ifPresent(own -> mergeOrder(own, keys, formerOrder)));
        parts.given().forEach(this::record);
    }
    /**
     * Returns the objects that the source no longer has and that the artist has not changed, and reports the changed
     * ones.
     */
    List<MapObject> obsoleteObjects() {
        return lost(MapObject.class).stream()
                .filter(this::isAsImportedOrReported)
                .toList();
    }
    /** Removes the layers that the source no longer has, unless they hold work of the artist. */
    void removeObsoleteLayers() {
        List<MapLayer> lost = new ArrayList<>(lost(MapLayer.class));
        Collections.reverse(lost);
        for (MapLayer layer : lost) {
            if (!childrenOf(layer).isEmpty()) {
                base.reportKept(describe(layer), "something in it stays");
            } else if (isAsImportedOrReported(layer)) {
                MapLayers.remove(layer);
            }
        }
    }

    static String describe(EObject part) {
        return part instanceof MapLayer layer
                ? "the layer " + Wording.quote(layer.getName())
                : part instanceof MapObject object
                        ? ("the object " + object.getNumber() + " "
                                        + (MapObjects.title(object).isEmpty()
                                                ? ""
                                                : Wording.quote(MapObjects.title(object))))
                                .strip()
                        : "the map";
    }

    private <T> List<T> lost(Class<T> kind) {
        return parts.former().keySet().stream()
                .filter(key -> !parts.given().containsKey(key))
                .flatMap(key -> parts.own(key).stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private boolean isAsImportedOrReported(PropertyOwner own) {
        boolean isSame = isAsImported(parts.keyOf(own).orElseThrow(), own);
        if (!isSame) {
            base.reportKept(describe(own));
        }
        return isSame;
    }

    private boolean isAsImported(String key, PropertyOwner part) {
        Map<String, String> was = new HashMap<>(parts.former().get(key));
        was.remove(MapParts.IDENTITY);
        return was.equals(hashes(part)) && (!(part instanceof TileLayer layer) || cells.isAsImported(key, layer));
    }

    private Map<String, String> hashes(PropertyOwner part) {
        Map<String, String> hashes = fields.hashes(part, MapParts.fieldsOf(part));
        if (!parentOf(part).equals(ImportMergeBase.NONE)) {
            hashes.put(MapParts.PARENT, parentOf(part));
        }
        return hashes;
    }

    private String parentOf(EObject part) {
        return part.eContainer() instanceof BlockMap
                ? ImportMergeBase.NONE
                : parts.keyOf(part.eContainer()).map(ImportMergeBase::hash).orElse("own");
    }

    private void record(String key, PropertyOwner given) {
        String identity = parts.own(key)
                .map(MapParts::identityOf)
                .or(() -> parts.numberOf(key).map(String::valueOf))
                .orElse("none");
        base.record(key, MapParts.IDENTITY + "=" + identity + "," + FieldMerge.format(hashes(given)));
        if (given instanceof TileLayer layer) {
            cells.record(key, layer);
        }
    }

    private void update(String key, PropertyOwner own, PropertyOwner given) {
        Map<String, String> was = parts.former().getOrDefault(key, Map.of());
        Optional<String> layerKey =
                own instanceof MapLayer layer ? Optional.of(MapLayers.keyOf(layer)) : Optional.empty();
        fields.merge(was, " of " + describe(own), own, given, MapParts.fieldsOf(given));
        layerKey.ifPresent(permanent -> MapLayers.setKey((MapLayer) own, permanent));
        if (own instanceof TileLayer layer) {
            cells.merge(key, layer, (TileLayer) given);
        }
        if (base.shouldTakeSource(
                "where " + describe(own) + " lies among the layers",
                Optional.of(was.getOrDefault(MapParts.PARENT, ImportMergeBase.NONE)),
                parentOf(own),
                parentOf(given))) {
            restoredParent(given)
                    .filter(parent -> !EcoreUtil.isAncestor(own, parent))
                    .ifPresent(parent -> place(own, parent));
        }
    }

    private void addUnlessDeleted(String key, PropertyOwner given) {
        if (!parts.former().containsKey(key)
                || !isAsImported(key, given) && base.resolveConflict(describe(given) + " (deleted here)")) {
            add(key, given);
        }
    }

    private Optional<EObject> add(String key, PropertyOwner given) {
        return restoredParent(given).map(parent -> {
            PropertyOwner own = (PropertyOwner) EcoreUtil.create(given.eClass());
            FieldMerge.copy(own, given, MapParts.fieldsOf(given));
            if (own instanceof MapLayer layer) {
                Set<String> taken =
                        MapLayers.all(map).stream().map(MapLayers::keyOf).collect(Collectors.toSet());
                MapLayers.setKey(layer, Names.unique(MapLayers.keyOf((MapLayer) given), taken::contains));
            } else {
                ((MapObject) own).setNumber(parts.numberOf(key).orElseThrow());
            }
            if (own instanceof TileLayer layer) {
                cells.fill(layer, (TileLayer) given);
            }
            parts.pair(key, own);
            place(own, parent);
            return own;
        });
    }
    /**
     * Returns the project's parent for a part of the source. If the artist has deleted that layer, that is a conflict.
     */
    private Optional<EObject> restoredParent(PropertyOwner given) {
        EObject parent = given.eContainer();
        return ownParent(parent)
                .or(() -> base.resolveConflict(describe(parent) + " (deleted here)")
                        ? add(parts.keyOf(parent).orElseThrow(), (PropertyOwner) parent)
                        : Optional.empty());
    }

    private Optional<EObject> ownParent(EObject given) {
        return given instanceof BlockMap ? Optional.of(map) : parts.keyOf(given).flatMap(parts::own);
    }

    private void place(PropertyOwner own, EObject parent) {
        if (parent instanceof ObjectLayer layer) {
            layer.getObjects().add((MapObject) own);
        } else {
            (parent instanceof GroupLayer group ? group.getLayers() : map.getLayers()).add((MapLayer) own);
        }
        placed.add(own);
    }
    /**
     * Orders the source's parts within one parent. The artist's own parts keep their places, and a new part follows the
     * one that it follows in the source.
     */
    private void mergeOrder(EObject parent, List<String> keys, Map<String, Integer> formerOrder) {
        EList<? extends EObject> children = childrenOf(parent);
        List<EObject> given = keys.stream()
                .flatMap(key -> parts.own(key).stream())
                .filter(own -> own.eContainer() == parent)
                .map(EObject.class::cast)
                .toList();
        List<EObject> theirs =
                given.stream().filter(own -> !placed.contains(own)).toList();
        Set<EObject> staying = new HashSet<>(theirs);
        List<EObject> ours = children.stream()
                .filter(staying::contains)
                .map(EObject.class::cast)
                .toList();
        List<EObject> was = theirs.stream()
                .sorted(Comparator.comparingInt(
                        own -> formerOrder.get(parts.keyOf(own).orElseThrow())))
                .toList();
        Iterator<EObject> order = (!ours.equals(theirs)
                                && !was.equals(theirs)
                                && (was.equals(ours) || base.resolveConflict("the order within " + describe(parent)))
                        ? theirs
                        : ours)
                .iterator();
        Map<EObject, List<EObject>> followers = new HashMap<>();
        EObject anchor = parent;
        for (EObject own : given) {
            if (placed.contains(own)) {
                followers.computeIfAbsent(anchor, first -> new ArrayList<>()).add(own);
            } else {
                anchor = own;
            }
        }
        List<EObject> merged = new ArrayList<>(followers.getOrDefault(parent, List.of()));
        for (EObject child : children) {
            if (!placed.contains(child)) {
                EObject next = staying.contains(child) ? order.next() : child;
                merged.add(next);
                merged.addAll(followers.getOrDefault(next, List.of()));
            }
        }
        for (int index = 0; index < merged.size(); index++) {
            if (children.get(index) != merged.get(index)) {
                children.move(index, children.indexOf(merged.get(index)));
            }
        }
    }

    private static EList<? extends EObject> childrenOf(EObject parent) {
        return parent instanceof ObjectLayer layer
                ? layer.getObjects()
                : parent instanceof GroupLayer group
                        ? group.getLayers()
                        : parent instanceof BlockMap root ? root.getLayers() : ECollections.<EObject>emptyEList();
    }

    private static int overlayNumber(MapLayer overlay) {
        return Integer.parseInt(MapLayers.keyOf(overlay).replaceAll("\\D", ""));
    }
}
