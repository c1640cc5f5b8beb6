package org.inlay.sprites.diff;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.PlacedShape;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage.Literals;
import org.inlay.sprites.model.Swatch;
import org.inlay.versions.diff.ChangedLooks;
import org.inlay.versions.diff.Comparison;
import org.inlay.versions.diff.Describer;

/** Describes the changes to this bundle's types. */
public final class SpriteDescriber implements Describer {
    /** What {@link #describe} covers. It also covers the records that matter, such as a map's rows. */
    private static final Set<EStructuralFeature> DESCRIBED = Set.of(
            Literals.SHEET__FILENAME,
            Literals.SHEET__CELL_WIDTH,
            Literals.SHEET__CELL_HEIGHT,
            Literals.BLOCK_MAP__LEGEND,
            Literals.MAP_LAYER__NAME,
            Literals.PLACED_SHAPE__AT);

    private static final Set<EStructuralFeature> INVISIBLE = Set.of(
            Literals.PROPERTY_OWNER__CLASS,
            Literals.PROPERTY_OWNER__PROPERTIES,
            Literals.SHEET__RECOLOUR,
            Literals.SHEET__SPRITES,
            Literals.SHEET__ORIGIN,
            Literals.SPRITE__WEIGHT,
            Literals.SPRITE__COLLISION,
            Literals.ANIMATION__RECOLOUR,
            Literals.FRAME__EVENTS,
            Literals.FRAME__BOXES,
            Literals.FRAME__POINTS,
            Literals.TILE__LABEL,
            Literals.TILE__LAYOUT,
            Literals.TILE__SOLID,
            Literals.MATERIAL__LABEL,
            Literals.MATERIAL__SOLID,
            Literals.BLOCK_MAP__ORIGIN,
            Literals.MAP_LAYER__LOCKED,
            Literals.MAP_OBJECT__SOLID);

    /** The references and lists whose targets are drawn. Others name a neighbour, a source or where a door leads. */
    private static final Set<EReference> DRAWN = Set.of(
            Literals.SPRITE__PLAYS,
            Literals.PAINTED_SPRITE__SPRITE,
            Literals.LAYER__ANIMATION,
            Literals.SUBTYPE__FRONT,
            Literals.SUBTYPE__TOP,
            Literals.SUBTYPE__OBSCURED_TOP,
            Literals.IMAGE_LAYER__IMAGE,
            Literals.OBJECT_LAYER__OBJECTS,
            Literals.PICTURE_SHAPE__ART);

    @Override
    public Optional<String> identity(EObject object) {
        return object instanceof MapLayer layer ? Optional.of("layer " + MapLayers.keyOf(layer)) : Optional.empty();
    }

    @Override
    public Optional<String> name(EObject object) {
        if (object instanceof MapLayer layer) {
            return Optional.ofNullable(layer.getName());
        }
        if (object instanceof MapObject placed) {
            return Optional.of(MapObjects.describe(placed));
        }
        if (object instanceof Neighbour neighbour) {
            return Optional.of("neighbour " + neighbour.getDirection());
        }
        return object instanceof Sprite sprite
                ? Optional.of("sprite " + SheetChanges.nameOf(sprite))
                : Optional.empty();
    }

    @Override
    public boolean ignores(EStructuralFeature feature) {
        return DESCRIBED.contains(feature)
                || ModelAnnotations.role(feature).equals(Optional.of(ModelAnnotations.Role.RECORD));
    }

    @Override
    public void describe(Comparison comparison, EObject before, EObject after) {
        if (after instanceof Sheet sheet) {
            new SheetChanges(comparison, (Sheet) before, sheet).describe();
        } else if (after instanceof BlockMap map) {
            MapChanges.describe(comparison, (BlockMap) before, map);
        } else if (after instanceof MapLayer layer) {
            MapChanges.describe(comparison, (MapLayer) before, layer);
        } else if (after instanceof PlacedShape shape
                && !Objects.equals(((PlacedShape) before).getAt(), shape.getAt())) {
            comparison.say(shape, "moved");
            if (shape instanceof MapObject) {
                comparison.looksDifferent(Maps.of(shape));
            }
        }
    }

    @Override
    public Optional<Boolean> isVisible(EStructuralFeature feature) {
        return Optional.of(
                !INVISIBLE.contains(feature) && ModelAnnotations.role(feature).isEmpty());
    }

    @Override
    public boolean shows(EObject holder, EReference reference, Ref target, ChangedLooks looks) {
        if (holder instanceof Frame) {
            return looks.hasChanged(target); // a frame does not play the animation that its sprite plays in a map
        }
        return holder instanceof Swatch swatch
                ? reference != Literals.SWATCH__SHEET && MapLooks.shows(swatch, target, looks)
                : DRAWN.contains(reference);
    }
}
