package org.inlay.sprites.maps;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.Property;

/** Queries and edits on a map's objects. */
public final class MapObjects {
    /** The usual name of the property that says where a door leads. */
    public static final String DOOR_PROPERTY = "to";

    /** The class of objects that many maps made in other tools use for walls. */
    private static final String COLLISION_CLASS = "collision";

    private MapObjects() {}

    public static List<MapObject> all(BlockMap map) {
        return MapLayers.all(map, ObjectLayer.class).stream()
                .flatMap(layer -> layer.getObjects().stream())
                .toList();
    }

    /** Returns the objects of a layer, or of all layers in a group. */
    public static List<MapObject> within(MapLayer layer) {
        return layer instanceof ObjectLayer own
                ? List.copyOf(own.getObjects())
                : layer instanceof GroupLayer group
                        ? group.getLayers().stream()
                                .flatMap(inner -> within(inner).stream())
                                .toList()
                        : List.of();
    }

    public static int nextNumber(BlockMap map) {
        return all(map).stream()
                .mapToInt(object -> object.getNumber() + 1)
                .reduce(Math.max(1, map.getNextNumber()), Math::max);
    }

    /** Adds new or copied objects to a layer, with new numbers and free names. */
    public static void add(ObjectLayer layer, List<MapObject> objects) {
        giveIdentities(Maps.of(layer), objects);
        layer.getObjects().addAll(objects);
    }

    /** Removes objects. Their numbers are never given out again. */
    public static void remove(List<MapObject> objects) {
        for (MapObject object : objects) {
            BlockMap map = Maps.of(object);
            map.setNextNumber(Math.max(map.getNextNumber(), object.getNumber() + 1));
            EcoreUtil.remove(object);
        }
    }

    /**
     * Returns why objects of one map cannot be removed, if anything but themselves refers to one. Of the map itself,
     * unsaved changes count.
     */
    public static Optional<String> whyNotRemove(Project project, List<MapObject> objects) {
        Set<EObject> removed = new HashSet<>(objects);
        Stream<String> elsewhere = objects.stream()
                .flatMap(object -> project.index().usagesOf(refByNumber(object)).stream()
                        .filter(usage -> !usage.user().equals(Ref.to(Maps.of(object))))
                        .map(usage -> describe(object) + " is used by " + usage.user()));
        Stream<String> within = objects.stream()
                .limit(1)
                .flatMap(first -> ModelAnnotations.objects(Maps.of(first)).stream())
                .filter(Property.class::isInstance)
                .map(Property.class::cast)
                .filter(property -> removed.contains(property.getRef()) && !EcoreUtil.isAncestor(removed, property))
                .map(property -> describe((MapObject) property.getRef()) + " is used by the property "
                        + Wording.quote(property.getName()) + " in this map");
        return Stream.concat(elsewhere, within).findFirst();
    }

    /** Returns the reference to an object that holds whatever the object is named. */
    public static Ref refByNumber(MapObject object) {
        return Ref.part(SpriteTypes.MAP_OBJECT, Ref.to(Maps.of(object)).name(), object.getNumber());
    }

    /** Returns what people call an object: its label, or else its name. Empty if it has neither. */
    public static String title(MapObject object) {
        return Objects.requireNonNullElse(object.getLabel(), Objects.requireNonNullElse(object.getName(), ""));
    }

    /** Names an object in a list or a message. */
    public static String describe(MapObject object) {
        return !title(object).isEmpty()
                ? title(object)
                : Objects.requireNonNullElse(
                                object.getClass_(),
                                object.getShape() == null ? "rectangle" : Kinds.nameOf(object.getShape()))
                        + " " + object.getNumber();
    }

    public static boolean isSolid(MapObject object) {
        return object.isSolid() || COLLISION_CLASS.equalsIgnoreCase(object.getClass_());
    }

    /**
     * Returns where an object leads, if it is a door. A reference within the map counts only under the name
     * {@link #DOOR_PROPERTY}, since a switch may refer to its gate.
     */
    public static Optional<EObject> destination(MapObject object) {
        return doorProperty(object).map(Property::getRef);
    }

    public static Optional<Property> doorProperty(MapObject object) {
        return object.getProperties().stream()
                .filter(property -> (property.getRef() instanceof MapObject || property.getRef() instanceof BlockMap)
                        && !property.getRef().eIsProxy()
                        && (DOOR_PROPERTY.equalsIgnoreCase(property.getName())
                                || Maps.of(property.getRef()) != EcoreUtil.getRootContainer(object)))
                .findFirst();
    }

    static void giveIdentities(BlockMap map, List<MapObject> objects) {
        int number = nextNumber(map);
        Set<String> names = all(map).stream()
                .map(MapObject::getName)
                .filter(Objects::nonNull)
                .map(Names::key)
                .collect(Collectors.toSet());
        for (MapObject object : objects) {
            object.setNumber(number++);
            if (object.getName() != null) {
                object.setName(Names.unique(object.getName(), taken -> !names.add(Names.key(taken))));
            }
        }
    }
}
