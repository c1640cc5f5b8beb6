package org.inlay.interop.merging;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.interop.art.ImportedMap;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.PropertyOwner;

/**
 * Pairs the layers and objects of an imported map with those of the project's map. Each has a key made of its kind and
 * the source's key. Its entry in the base holds, besides the hashes of its fields, its identity in the project and its
 * parent in the source.
 */
final class MapParts {
    /** The field of an entry that holds an object's number, or the hash of a layer's key. */
    static final String IDENTITY = "is";
    /** The field of an entry that holds the hash of the parent's key. A layer that is in no group has none. */
    static final String PARENT = "in";

    private static final Set<String> NOT_FIELDS = Set.of("key", "number", "rows", "layers", "objects", "properties");
    private final Map<String, PropertyOwner> given = new LinkedHashMap<>();
    private final Map<String, Map<String, String>> former = new LinkedHashMap<>();
    private final Map<String, PropertyOwner> own = new HashMap<>();
    private final Map<EObject, String> keys = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    MapParts(ImportedMap imported, BlockMap map, ImportMergeBase base) {
        MapLayers.all(imported.model()).forEach(layer -> given.put(keyOf(layer, MapLayers.keyOf(layer)), layer));
        MapObjects.all(imported.model()).forEach(object -> given.put(objectKey(imported.keyOf(object)), object));
        given.forEach((key, part) -> keys.put(part, key));
        Map<String, PropertyOwner> present = new HashMap<>();
        MapLayers.all(map).forEach(layer -> present.putIfAbsent(keyOf(layer, identityOf(layer)), layer));
        MapObjects.all(map).forEach(object -> present.putIfAbsent(objectKey(identityOf(object)), object));
        base.baseEntries().forEach((key, entry) -> {
            if (entry.startsWith(IDENTITY + "=")) {
                former.put(key, FieldMerge.parse(entry));
                Optional.ofNullable(present.remove(key.substring(0, key.indexOf(' ') + 1)
                                + former.get(key).get(IDENTITY)))
                        .ifPresent(part -> pair(key, part));
            }
        });
        giveNumbers(map);
    }

    static String objectKey(String sourceKey) {
        return "object " + sourceKey;
    }

    static String identityOf(PropertyOwner part) {
        return part instanceof MapLayer layer
                ? ImportMergeBase.hash(MapLayers.keyOf(layer))
                : String.valueOf(((MapObject) part).getNumber());
    }
    /** Returns the features of a layer or an object that are merged as plain fields. */
    static List<EStructuralFeature> fieldsOf(EObject part) {
        return part.eClass().getEAllStructuralFeatures().stream()
                .filter(feature -> !NOT_FIELDS.contains(feature.getName()))
                .toList();
    }
    /** The source's parts by key: first the layers, each group before its content, and then the objects. */
    Map<String, PropertyOwner> given() {
        return given;
    }
    /** The entries of the last import by key, in the order of {@link #given}. */
    Map<String, Map<String, String>> former() {
        return former;
    }

    Optional<PropertyOwner> own(String key) {
        return Optional.ofNullable(own.get(key));
    }
    /**
     * Returns the key of a part of the source or of the project. Empty for a map, and for a part that the artist has
     * made.
     */
    Optional<String> keyOf(EObject part) {
        return Optional.ofNullable(keys.get(part));
    }
    /** Returns the number that an object of the source has, had or will have in the project. */
    Optional<Integer> numberOf(String key) {
        return Optional.ofNullable(numbers.get(key));
    }

    void pair(String key, PropertyOwner part) {
        own.put(key, part);
        keys.put(part, key);
    }

    private static String keyOf(MapLayer layer, String key) {
        return Kinds.nameOf(layer) + " " + key;
    }
    /** No new object gets a number that the map has, or has had. */
    private void giveNumbers(BlockMap map) {
        Set<Integer> taken =
                MapObjects.all(map).stream().map(MapObject::getNumber).collect(Collectors.toCollection(HashSet::new));
        List<String> objects = given.keySet().stream()
                .filter(key -> given.get(key) instanceof MapObject)
                .toList();
        for (String key : objects) {
            String last = former.getOrDefault(key, Map.of()).getOrDefault(IDENTITY, "");
            if (last.matches("\\d{1,9}")) {
                numbers.put(key, Integer.parseInt(last));
                taken.add(numbers.get(key));
            }
        }
        for (String key : objects) {
            int wanted = ((MapObject) given.get(key)).getNumber();
            if (!numbers.containsKey(key) && wanted >= Math.max(1, map.getNextNumber()) && taken.add(wanted)) {
                numbers.put(key, wanted);
            }
        }
        int next = taken.stream().mapToInt(number -> number + 1).reduce(MapObjects.nextNumber(map), Math::max);
        for (String key : objects) {
            if (!numbers.containsKey(key)) {
                numbers.put(key, next++);
            }
        }
    }
}
