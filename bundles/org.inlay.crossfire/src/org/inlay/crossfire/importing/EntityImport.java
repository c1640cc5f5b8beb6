package org.inlay.crossfire.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.model.Archetype;
import org.inlay.crossfire.model.CrossfireFactory;
import org.inlay.crossfire.model.CrossfirePackage;
import org.inlay.crossfire.model.Part;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.KeyLine;
import org.inlay.levels.Levels;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Appearance;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Spatial;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Creates an entity for each archetype. For an entity that already exists, the animation, the offset and each key are
 * merged, and other components are kept.
 */
final class EntityImport {
    private record PlannedEntity(List<ArchObject> parts, Optional<AnimationPlan> appearance) {}

    private final TreeImportContext importContext;
    private final List<PlannedEntity> planned;
    private final Map<String, ArchFace> joined = new HashMap<>();

    EntityImport(TreeImportContext importContext, AnimationPlanner planner) {
        this.importContext = importContext;
        // Archetypes whose names are valid in Inlay come first, so that no adjusted name takes theirs.
        this.planned = importContext.tree().archetypes().stream()
                .sorted(Comparator.comparing(
                        parts -> Names.objection(parts.get(0).name()).isPresent()))
                .map(parts -> new PlannedEntity(parts, planner.planFor(parts)))
                .toList();
        planner.joinedFaces().forEach(face -> joined.put(face.name(), face));
    }

    void run(Map<CrossfireOrigin, Ref> animations) {
        Map<String, Entity> earlier = importContext.importedResources().entities();
        for (PlannedEntity plan : planned) {
            ArchObject head = plan.parts.get(0);
            Entity old = earlier.get(head.name());
            Entity entity = old == null
                    ? LevelsFactory.eINSTANCE.createEntity()
                    : importContext.draft().edit(Ref.to(old), Entity.class);
            ImportMergeBase base = importContext.bases().baseOf("object " + head.name(), Optional.ofNullable(old));
            plan.appearance.ifPresent(animationPlan -> mergeAppearance(
                    entity,
                    plan.parts,
                    animationPlan,
                    animations.get(animationPlan.origin().identity()),
                    base));
            mergeArchetype(
                    ownComponent(entity, CrossfirePackage.Literals.ARCHETYPE, Archetype.class), plan.parts, base);
            importContext
                    .report()
                    .imported(
                            head.place().file(),
                            old == null
                                    ? importContext.create(
                                            Levels.ENTITY, head.place().file(), head.name(), entity)
                                    : Ref.to(old));
        }
    }

    private void mergeAppearance(
            Entity entity, List<ArchObject> parts, AnimationPlan animationPlan, Ref animation, ImportMergeBase base) {
        String shown = VariationEdits.ownComponent(entity, Kinds.name(LevelsPackage.Literals.APPEARANCE))
                .map(Appearance.class::cast)
                .map(Appearance::getAnimation)
                .map(own -> ImportMergeBase.hash(importContext.keyOf(Ref.to(own))))
                .orElse(ImportMergeBase.NONE);
        if (base.merge("look", "the animation", shown, ImportMergeBase.hash(importContext.keyOf(animation)))) {
            ownComponent(entity, LevelsPackage.Literals.APPEARANCE, Appearance.class)
                    .setAnimation(importContext.reference(animation, Animation.class));
        }
        String face = animationPlan.southFaces().get(0);
        Spot offset = offsetOf(
                parts,
                importContext
                        .tree()
                        .faces()
                        .getOrDefault(face, joined.get(face))
                        .size());
        Spot ours = VariationEdits.ownComponent(entity, Kinds.name(LevelsPackage.Literals.SPATIAL))
                .map(Spatial.class::cast)
                .map(Spatial::getOffset)
                .orElse(Spot.ORIGIN);
        if (base.merge("offset", "the offset", baseValueOf(ours), baseValueOf(offset))) {
            ownComponent(entity, LevelsPackage.Literals.SPATIAL, Spatial.class).setOffset(offset);
        }
    }

    private static String baseValueOf(Spot offset) {
        return offset.equals(Spot.ORIGIN) ? ImportMergeBase.NONE : ImportMergeBase.hash(offset);
    }

    private static void mergeArchetype(Archetype archetype, List<ArchObject> objects, ImportMergeBase base) {
        archetype.setObject(objects.get(0).name());
        archetype.setFile(objects.get(0).place().file());
        KeyMerge.run(
                archetype.getKeys(),
                objects.get(0).keys().stream().map(KeyLine::text).toList(),
                base);
        List<Part> parts = new ArrayList<>();
        for (ArchObject object : objects.subList(1, objects.size())) {
            Part part = CrossfireFactory.eINSTANCE.createPart();
            part.setObject(object.name());
            object.keys().forEach(key -> part.getKeys().add(key.text()));
            parts.add(part);
        }
        if (base.merge("parts", "the further parts", baseValueOf(archetype.getParts()), baseValueOf(parts))) {
            archetype.unsetParts();
            parts.forEach(archetype.getParts()::add);
        }
    }

    private static String baseValueOf(List<Part> parts) {
        return parts.isEmpty()
                ? ImportMergeBase.NONE
                : ImportMergeBase.hash(parts.stream()
                        .map(part -> part.getObject() + List.copyOf(part.getKeys()))
                        .toList());
    }

    /**
     * Returns the offset from the centre of the head's tile to the centre of the picture. The picture's bottom right
     * corner is that of the last tile.
     */
    private Spot offsetOf(List<ArchObject> parts, Size picture) {
        int tile = importContext.tree().tileSize();
        Cell head = parts.get(0).offset();
        int east = parts.stream()
                .mapToInt(part -> part.offset().column() - head.column())
                .max()
                .orElseThrow();
        int south = parts.stream()
                .mapToInt(part -> part.offset().row() - head.row())
                .max()
                .orElseThrow();
        return new Spot(east * tile + (tile - picture.width()) / 2, south * tile + (tile - picture.height()) / 2);
    }

    private static <T extends Component> T ownComponent(Entity entity, EClass kind, Class<T> type) {
        return type.cast(VariationEdits.ownComponent(entity, Kinds.name(kind)).orElseGet(() -> {
            Component added = (Component) EcoreUtil.create(kind);
            entity.getComponents().add(added);
            return added;
        }));
    }
}
