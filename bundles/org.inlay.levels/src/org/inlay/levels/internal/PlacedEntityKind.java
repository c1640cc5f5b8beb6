package org.inlay.levels.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.model.Asset;
import org.inlay.core.Findings;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.PlacedEntity;
import org.inlay.levels.play.Actor;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.ObjectKind;
import org.inlay.sprites.maps.FieldProperties;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;

/** Makes an entity an object of a map: it shows its appearance there, and blocks with its collision box. */
public final class PlacedEntityKind implements ObjectKind {

    private static final FieldProperties SET_FIELDS = new FieldProperties((object, field) ->
            object.eIsSet(field) && Levels.fields(object.eClass()).contains(field));

    @Override
    public Optional<ObjectKind.Appearance> appearance(Project project, ObjectShape shape) {
        ResolvedEntity entity = resolve(project, shape);
        Spot offset = entity.valueOrDefault(Literals.SPATIAL__OFFSET, Spot.class);
        return entity.value(Literals.APPEARANCE__ANIMATION, Animation.class)
                .<ObjectKind.Appearance>map(animation -> new ObjectKind.Animated(
                        animation,
                        entity.valueOrDefault(Literals.APPEARANCE__PHASE, String.class),
                        entity.valueOrDefault(Literals.APPEARANCE__FACING, Facing.class),
                        new Position(offset.x(), offset.y())))
                .or(() -> entity.value(Literals.APPEARANCE__BITMAP, Asset.class)
                        .flatMap(bitmap -> Actor.standing(entity, Spot.ORIGIN)
                                .look(project, 0)
                                .map(look -> new ObjectKind.Still(
                                        Ref.to(bitmap),
                                        look.pixels(),
                                        new Position(
                                                look.corner().x(), look.corner().y())))));
    }

    @Override
    public Optional<PixelArea> solidBox(Project project, ObjectShape shape) {
        ResolvedEntity entity = resolve(project, shape);
        return Actor.standing(entity, Spot.ORIGIN)
                .box()
                .filter(box -> entity.valueOrDefault(Literals.COLLISION__SOLID, Boolean.class))
                .map(box -> new PixelArea(box.x(), box.y(), box.width(), box.height()));
    }

    @Override
    public Optional<ObjectShape> shapeFor(EObject dropped) {
        if (!(dropped instanceof Entity template)) {
            return Optional.empty();
        }
        PlacedEntity placed = LevelsFactory.eINSTANCE.createPlacedEntity();
        placed.setTemplate(template);
        return Optional.of(placed);
    }

    /**
     * Gives {@code template}, {@code without}, a flag for each added component, and each field that is set here under a
     * name such as {@code health.max}.
     */
    @Override
    public List<Property> asProperties(Project project, ObjectShape shape) {
        PlacedEntity placed = (PlacedEntity) shape;
        List<Property> properties = new ArrayList<>();
        if (placed.getTemplate() != null) {
            properties.add(PropertyType.REF.create("template", placed.getTemplate()));
        }
        if (!placed.getWithout().isEmpty()) {
            properties.add(PropertyType.TEXT.create("without", String.join(", ", placed.getWithout())));
        }
        placed.getComponents().forEach(added -> properties.add(PropertyType.FLAG.create(Kinds.keyOf(added), true)));
        VariationEdits.ownComponents(placed)
                .forEach(component -> properties.addAll(SET_FIELDS.of(component, Kinds.keyOf(component) + ".")));
        return properties;
    }

    @Override
    public void check(ObjectShape shape, Findings findings) {
        VariationRule.checkDifferences((PlacedEntity) shape, findings);
    }

    private static ResolvedEntity resolve(Project project, ObjectShape shape) {
        return EntityResolver.of(project).resolve((PlacedEntity) shape);
    }
}
