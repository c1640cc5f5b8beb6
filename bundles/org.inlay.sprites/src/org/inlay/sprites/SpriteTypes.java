package org.inlay.sprites;

import java.util.OptionalInt;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Ref;

/** The names under which this bundle registers its resource types, and the engine ids of their resources. */
public final class SpriteTypes {
    public static final String SHEET = "sheet";
    public static final String SPRITE = "sprite";
    public static final String ANIMATION = "animation";
    public static final String TILE = "tile";
    public static final String MATERIAL = "material";

    public static final String MAP = "map";
    public static final String MAP_OBJECT = "map-object";
    public static final String STAMP = "stamp";

    private SpriteTypes() {}

    /**
     * Returns the engine id of a reference's target, or the id written in a reference by id. Empty if there is neither.
     */
    public static OptionalInt idOf(EObject target) {
        if (target.eIsProxy()) {
            return Ref.to(target).id();
        }
        EStructuralFeature id = target.eClass().getEStructuralFeature("id");
        return id != null && target.eIsSet(id) ? OptionalInt.of((Integer) target.eGet(id)) : OptionalInt.empty();
    }

    /** The engine id as the end of a tooltip, such as ", id 12"; empty if the resource has none. */
    public static String describeId(EObject resource) {
        return idOf(resource).stream().mapToObj(id -> ", id " + id).findAny().orElse("");
    }
}
