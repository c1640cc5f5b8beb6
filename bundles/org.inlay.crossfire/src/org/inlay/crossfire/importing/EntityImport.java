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
import org.inlay.crossfire.Origin;
import org.inlay.crossfire.model.Archetype;
import org.inlay.crossfire.model.CrossfireFactory;
import org.inlay.crossfire.model.CrossfirePackage;
import org.inlay.crossfire.model.Part;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.Face;
import org.inlay.crossfire.tree.Key;
import org.inlay.levels.Levels;
import org.inlay.levels.Variations;
import org.inlay.levels.model.Appearance;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Spatial;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.imports.ImportBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Creates an entity for each archetype. For an entity that already exists, the animation, the offset and each key are
 * merged, and other components are kept.
 */
final class EntityImport {
    private record Planned(List<ArchObject> parts, Optional<Reel> look) {}

    private final Job job;
    private final List<Planned> planned;
    private final Map<String, Face> joined = new HashMap<>();

    EntityImport(Job job, Reels reels) {
        this.job = job;
        // Archetypes whose names are valid in Inlay come first, so that no adjusted name takes theirs.
        this.planned = job.tree().archetypes().stream()
                .sorted(Comparator.comparing(
                        parts -> Names.objection(parts.get(0).name()).isPresent()))
                .map(parts -> new Planned(parts, reels.of(parts)))
                .toList();
        reels.joinedFaces().forEach(face -> joined.put(face.name(), face));
    }

    void run(Map<Origin, Ref> animations) {
        Map<String, Entity> earlier = job.earlier().entities();
        for (Planned plan : planned) {
            ArchObject head = plan.parts.get(0);
            Entity old = earlier.get(head.name());
            Entity entity = old == null
                    ? LevelsFactory.eINSTANCE.createEntity()
                    : job.draft().edit(Ref.to(old), Entity.class);
            ImportBase base = job.bases().of("object " + head.name(), Optional.ofNullable(old));
            plan.look.ifPresent(reel -> mergeLook(
                    entity, plan.parts, reel, animations.get(reel.origin().identity()), base));
            describe(own(entity, CrossfirePackage.Literals.ARCHETYPE, Archetype.class), plan.parts, base);
            job.report()
                    .imported(
                            head.place().file(),
                            old == null
                                    ? job.create(Levels.ENTITY, head.place().file(), head.name(), entity)
                                    : Ref.to(old));
        }
    }

    private void mergeLook(Entity entity, List<ArchObject> parts, Reel reel, Ref animation, ImportBase base) {
        String shown = Variations.own(entity, Kinds.name(LevelsPackage.Literals.APPEARANCE))
                .map(Appearance.class::cast)
                .map(Appearance::getAnimation)
                .map(own -> ImportBase.hash(job.keyOf(Ref.to(own))))
                .orElse(ImportBase.NONE);
        if (base.merge("look", "the animation", shown, ImportBase.hash(job.keyOf(animation)))) {
            own(entity, LevelsPackage.Literals.APPEARANCE, Appearance.class)
                    .setAnimation(job.reference(animation, Animation.class));
        }
        String face = reel.south().get(0);
        Spot offset = offsetOf(
                parts, job.tree().faces().getOrDefault(face, joined.get(face)).size());
        Spot ours = Variations.own(entity, Kinds.name(LevelsPackage.Literals.SPATIAL))
                .map(Spatial.class::cast)
                .map(Spatial::getOffset)
                .orElse(Spot.ORIGIN);
        if (base.merge("offset", "the offset", spell(ours), spell(offset))) {
            own(entity, LevelsPackage.Literals.SPATIAL, Spatial.class).setOffset(offset);
        }
    }

    private static String spell(Spot offset) {
        return offset.equals(Spot.ORIGIN) ? ImportBase.NONE : ImportBase.hash(offset);
    }

    private static void describe(Archetype archetype, List<ArchObject> objects, ImportBase base) {
        archetype.setObject(objects.get(0).name());
        archetype.setFile(objects.get(0).place().file());
        KeyMerge.run(
                archetype.getKeys(),
                objects.get(0).keys().stream().map(Key::text).toList(),
                base);
        List<Part> parts = new ArrayList<>();
        for (ArchObject object : objects.subList(1, objects.size())) {
            Part part = CrossfireFactory.eINSTANCE.createPart();
            part.setObject(object.name());
            object.keys().forEach(key -> part.getKeys().add(key.text()));
            parts.add(part);
        }
        if (base.merge("parts", "the further parts", spell(archetype.getParts()), spell(parts))) {
            archetype.unsetParts();
            parts.forEach(archetype.getParts()::add);
        }
    }

    private static String spell(List<Part> parts) {
        return parts.isEmpty()
                ? ImportBase.NONE
                : ImportBase.hash(parts.stream()
                        .map(part -> part.getObject() + List.copyOf(part.getKeys()))
                        .toList());
    }

    /**
     * Returns the offset from the centre of the head's tile to the centre of the picture. The picture's bottom right
     * corner is that of the last tile.
     */
    private Spot offsetOf(List<ArchObject> parts, Size picture) {
        int tile = job.tree().tileSize();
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

    private static <T extends Component> T own(Entity entity, EClass kind, Class<T> type) {
        return type.cast(Variations.own(entity, Kinds.name(kind)).orElseGet(() -> {
            Component added = (Component) EcoreUtil.create(kind);
            entity.getComponents().add(added);
            return added;
        }));
    }
}
