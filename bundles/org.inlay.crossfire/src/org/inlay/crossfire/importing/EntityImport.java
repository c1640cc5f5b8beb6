package org.inlay.crossfire.importing;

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
import org.inlay.levels.Levels;
import org.inlay.levels.Variations;
import org.inlay.levels.model.Appearance;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Spatial;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** Makes an entity of each archetype. Of one that exists, the components that the user has added stay. */
final class EntityImport {
    private record Planned(List<ArchObject> parts, Optional<Reel> look) {}

    private final Job job;
    private final List<Planned> planned;
    private final Map<String, Face> joined = new HashMap<>();

    EntityImport(Job job, Reels reels) {
        this.job = job;
        // An archetype whose name will do as it is comes first, so that no other takes that.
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
            plan.look.ifPresent(reel -> {
                own(entity, LevelsPackage.Literals.APPEARANCE, Appearance.class)
                        .setAnimation(job.reference(animations.get(reel.origin().identity()), Animation.class));
                Spot offset = offsetOf(
                        plan.parts,
                        job.tree()
                                .faces()
                                .getOrDefault(
                                        reel.south().get(0),
                                        joined.get(reel.south().get(0)))
                                .size());
                if (!offset.equals(Spot.ORIGIN)
                        || Variations.own(entity, Kinds.name(LevelsPackage.Literals.SPATIAL))
                                .isPresent()) {
                    own(entity, LevelsPackage.Literals.SPATIAL, Spatial.class).setOffset(offset);
                }
            });
            describe(own(entity, CrossfirePackage.Literals.ARCHETYPE, Archetype.class), plan.parts);
            job.report()
                    .imported(
                            head.place().file(),
                            old == null
                                    ? job.create(Levels.ENTITY, head.place().file(), head.name(), entity)
                                    : Ref.to(old));
        }
    }

    private static void describe(Archetype archetype, List<ArchObject> objects) {
        archetype.setObject(objects.get(0).name());
        archetype.setFile(objects.get(0).place().file());
        archetype.unsetKeys();
        archetype.unsetParts();
        objects.get(0).keys().forEach(key -> archetype.getKeys().add(key.text()));
        for (ArchObject object : objects.subList(1, objects.size())) {
            Part part = CrossfireFactory.eINSTANCE.createPart();
            part.setObject(object.name());
            object.keys().forEach(key -> part.getKeys().add(key.text()));
            archetype.getParts().add(part);
        }
    }

    /** From the middle of the head's tile to the middle of the picture, whose bottom right corner is that of the last tile. */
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
