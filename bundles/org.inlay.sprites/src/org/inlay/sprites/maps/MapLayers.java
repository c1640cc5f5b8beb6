package org.inlay.sprites.maps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.ObjectLayer;

/** Queries and edits on a map's tree of layers. */
public final class MapLayers {
    private MapLayers() {}

    /** Returns all layers in the order in which they are drawn, each group before its content. */
    public static List<MapLayer> all(BlockMap map) {
        List<MapLayer> all = new ArrayList<>();
        collect(map.getLayers(), all);
        return all;
    }

    public static <T extends MapLayer> List<T> all(BlockMap map, Class<T> kind) {
        return all(map).stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns the list that holds a layer. */
    public static EList<MapLayer> siblings(MapLayer layer) {
        return layer.eContainer() instanceof GroupLayer group
                ? group.getLayers()
                : ((BlockMap) layer.eContainer()).getLayers();
    }

    /** Returns a layer and the groups around it, innermost first. */
    public static Stream<MapLayer> withGroups(MapLayer layer) {
        return Stream.<EObject>iterate(layer, MapLayer.class::isInstance, EObject::eContainer)
                .map(MapLayer.class::cast);
    }

    public static boolean isLocked(MapLayer layer) {
        return withGroups(layer).anyMatch(MapLayer::isLocked);
    }

    public static boolean isVisible(MapLayer layer) {
        return withGroups(layer).allMatch(MapLayer::isVisible);
    }

    /** Returns the key that identifies a layer within its map, through any rename or move. */
    public static String keyOf(MapLayer layer) {
        return layer.getKey() != null ? layer.getKey() : keyFor(layer.getName());
    }

    /** Sets a layer's key. It is left out of the document if the name implies it. */
    public static void setKey(MapLayer layer, String key) {
        layer.setKey(key.equals(keyFor(layer.getName())) ? null : key);
    }

    public static void rename(MapLayer layer, String name) {
        String key = keyOf(layer);
        layer.setName(name);
        setKey(layer, key);
    }

    /** Creates a layer that is in no map yet. */
    public static MapLayer create(EClass kind, String name) {
        MapLayer layer = (MapLayer) EcoreUtil.create(kind);
        layer.setName(name);
        return layer;
    }

    /**
     * Adds a new or copied layer above another, or else on top of all. It and its content get free names, keys and
     * object numbers.
     */
    public static <T extends MapLayer> T add(BlockMap map, T layer, Optional<MapLayer> below) {
        List<MapLayer> present = all(map);
        Set<String> keys = present.stream().map(MapLayers::keyOf).collect(Collectors.toSet());
        String wanted = layer.getName();
        for (int number = 2; present.stream().anyMatch(other -> other.getName().equals(layer.getName())); number++) {
            layer.setName(wanted + " " + number);
        }
        List<MapLayer> added = new ArrayList<>();
        collect(List.of(layer), added);
        added.forEach(each -> setKey(each, Names.unique(keyFor(each.getName()), taken -> !keys.add(taken))));
        MapObjects.giveIdentities(
                map,
                added.stream()
                        .filter(ObjectLayer.class::isInstance)
                        .flatMap(each -> ((ObjectLayer) each).getObjects().stream())
                        .toList());
        below.ifPresentOrElse(
                other -> siblings(other).add(siblings(other).indexOf(other) + 1, layer),
                () -> map.getLayers().add(layer));
        return layer;
    }

    /** Moves a layer into a list, before the layer that is now at the index. */
    public static void move(MapLayer layer, EList<MapLayer> target, int index) {
        int old = target.indexOf(layer);
        if (old < 0) {
            target.add(index, layer);
        } else {
            target.move(old < index ? index - 1 : index, old);
        }
    }

    /** Removes a layer. The numbers of its objects are never given out again. */
    public static void remove(MapLayer layer) {
        MapObjects.remove(MapObjects.within(layer));
        EcoreUtil.remove(layer);
    }

    private static String keyFor(String name) {
        return Names.key(name).replaceAll("[^\\p{L}\\p{N}]+", "_");
    }

    private static void collect(List<MapLayer> layers, List<MapLayer> all) {
        for (MapLayer layer : layers) {
            all.add(layer);
            if (layer instanceof GroupLayer group) {
                collect(group.getLayers(), all);
            }
        }
    }
}
