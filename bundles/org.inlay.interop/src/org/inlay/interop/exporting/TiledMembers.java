package org.inlay.interop.exporting;

import java.util.LinkedHashMap;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.values.Position;

/** Spells objects and custom properties in Tiled's JSON form, for exports that lay out the pictures themselves. */
public final class TiledMembers {
    private TiledMembers() {}
    /** Returns an owner's {@code properties}, and its class under a key. Each is left out if there is none. */
    public static Map<String, Object> of(PropertyOwner owner, String classKey) {
        Map<String, Object> json = new LinkedHashMap<>();
        ExportedProperties.addClassAndProperties(json, classKey, owner);
        return json;
    }
    /** Returns an object without a tile, moved by an offset. */
    public static Map<String, Object> object(Project project, MapObject object, Position offset) {
        Map<String, Object> json = TiledShapes.of(object, object.getNumber(), MapObjects.title(object));
        json.put("x", number(object.getAt().x() + offset.x()));
        json.put("y", number(object.getAt().y() + offset.y()));
        ExportedProperties.addFlag(json, "solid", object.isSolid());
        TiledObjects.addKind(json, project, object);
        return json;
    }
    /** Returns a whole number as one that JSON writes without a fraction. */
    public static Number number(double value) {
        return ExportedProperties.number(value);
    }
}
