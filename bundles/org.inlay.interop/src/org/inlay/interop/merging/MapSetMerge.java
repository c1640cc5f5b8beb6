package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.ImportedMap;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.SpritesPackage;

/** Merges all maps of one artwork, and keeps the references to their objects whole. */
final class MapSetMerge {
    /**
     * The entry of each map's base that lists the source's maps, so that one which the artist has deleted stays away.
     */
    private static final String MAPS = "maps";

    private final ArtworkMerge merge;
    private final Project project;
    private final ReferenceKeys keys;
    private final Map<String, MapMerge> merges = new LinkedHashMap<>();

    MapSetMerge(ArtworkMerge merge) {
        this.merge = merge;
        this.project = merge.project();
        this.keys = new ReferenceKeys(merge.draft());
    }

    List<Ref> run() {
        List<ImportedMap> given = merge.artwork().maps();
        List<BlockMap> unclaimed = new ArrayList<>(merge.previousImport().resources(BlockMap.class));
        String former = unclaimed.stream()
                .map(map -> ImportMergeBase.parse(map.getImportBase()).getOrDefault(MAPS, ""))
                .collect(Collectors.joining(","));
        for (ImportedMap imported : given) {
            Optional<BlockMap> saved = unclaimed.stream()
                    .filter(map -> imported.key().isEmpty()
                            || merge.previousImport().importedAs(imported.key()).equals(map.getImportedAs()))
                    .findFirst();
            saved.ifPresent(unclaimed::remove);
            if (saved.isEmpty() && former.contains(ImportMergeBase.hash(imported.key()))) {
                merge.artwork()
                        .source()
                        .warn("the map " + Wording.quote(imported.title()) + " is left out, since you have deleted it");
                continue;
            }
            merges.put(imported.key(), new MapMerge(merge, imported, saved));
            keys.addMap(merges.get(imported.key()).ref(), imported.key());
        }
        for (ImportedMap imported : given) {
            if (merges.containsKey(imported.key())) {
                imported.links()
                        .forEach(link -> link.holder()
                                .eSet(
                                        link.feature(),
                                        refOf(link.target())
                                                .map(project::reference)
                                                .orElse(null)));
                merges.get(imported.key()).run(keys);
            }
        }
        removeObsoleteObjects();
        repairReferences();
        String all = given.stream()
                .map(ImportedMap::key)
                .filter(key -> !key.isEmpty())
                .map(ImportMergeBase::hash)
                .collect(Collectors.joining(","));
        merges.values().forEach(one -> {
            one.base().record(MAPS, all);
            one.finish();
        });
        unclaimed.forEach(this::release);
        return merges.values().stream().map(MapMerge::ref).toList();
    }

    private Optional<Ref> refOf(ImportedMap.Target target) {
        if (target instanceof ImportedMap.CelTarget cel) {
            return Optional.of(Ref.to(merge.art().spriteOf(cel.cel())));
        }
        return target instanceof ImportedMap.ObjectTarget object
                ? Optional.ofNullable(merges.get(object.mapKey())).flatMap(map -> map.refOf(object.objectKey()))
                : Optional.ofNullable(merges.get(((ImportedMap.MapTarget) target).mapKey()))
                        .map(MapMerge::ref);
    }
    /** A map that the source has lost becomes the artist's. */
    private void release(BlockMap saved) {
        merge.baseOf(Optional.of(saved), BlockMap::getImportBase).reportKept("", "your game may need it");
        BlockMap map = merge.draft().edit(Ref.to(saved), BlockMap.class);
        map.setOrigin(null);
        map.setImportedAs(null);
        map.getImportBase().clear();
    }
    /** An object stays for as long as anything that stays refers to it. */
    private void removeObsoleteObjects() {
        Map<MapObject, MapMerge> obsolete = new LinkedHashMap<>();
        merges.values().forEach(one -> one.obsoleteObjects().forEach(object -> obsolete.put(object, one)));
        Set<Ref> maps = merges.values().stream().map(MapMerge::ref).collect(Collectors.toSet());
        while (!obsolete.isEmpty()) {
            Set<String> used = merges.values().stream()
                    .flatMap(one -> referringProperties(one.map()))
                    .filter(property -> Stream.<EObject>iterate(property, Objects::nonNull, EObject::eContainer)
                            .noneMatch(obsolete::containsKey))
                    .map(property -> keys.keyOf(targetOf(property)))
                    .collect(Collectors.toSet());
            List<MapObject> staying = obsolete.keySet().stream()
                    .filter(object -> used.contains(keys.keyOf(MapObjects.refByNumber(object)))
                            || project.index().usagesOf(MapObjects.refByNumber(object)).stream()
                                    .anyMatch(usage -> !maps.contains(ReferenceKeys.documentOf(usage.user()))))
                    .toList();
            staying.forEach(object ->
                    obsolete.remove(object).base().reportKept(LayerTreeMerge.describe(object), "it is in use"));
            if (staying.isEmpty()) {
                MapObjects.remove(List.copyOf(obsolete.keySet()));
                obsolete.clear();
            }
        }
    }
    /**
     * Makes references by name follow the objects that the source has renamed, and empties those to objects that the
     * artist has deleted.
     */
    private void repairReferences() {
        Map<String, MapObject> objects = new HashMap<>();
        merges.values()
                .forEach(one -> MapObjects.all(one.map())
                        .forEach(object -> objects.put(keys.keyOf(MapObjects.refByNumber(object)), object)));
        Set<Ref> maps = merges.values().stream().map(one -> one.ref().key()).collect(Collectors.toSet());
        List<EObject> users =
                new ArrayList<>(merges.values().stream().map(MapMerge::map).toList());
        objects.values().stream()
                .map(MapObjects::refByNumber)
                .filter(ref -> project.resolve(ref).orElse(null) instanceof MapObject old
                        && old.getName() != null
                        && !old.getName().equals(objects.get(keys.keyOf(ref)).getName()))
                .flatMap(ref -> project.index().usagesOf(ref).stream())
                .map(usage -> ReferenceKeys.documentOf(usage.user()))
                .distinct()
                .filter(user -> !maps.contains(user.key()))
                .forEach(user -> users.add(merge.draft().edit(user, EObject.class)));
        for (Property property :
                users.stream().flatMap(MapSetMerge::referringProperties).toList()) {
            Ref target = targetOf(property);
            if (maps.contains(ReferenceKeys.documentOf(target).key())) {
                repair(property, target, objects.get(keys.keyOf(target)));
            }
        }
    }

    private void repair(Property property, Ref target, MapObject object) {
        if (!target.partName().matches("\\d+")) {
            if (object != null
                    && !Names.key(target.partName()).equals(Names.key(Objects.toString(object.getName(), "")))) {
                property.setRef(project.reference(Ref.to(object)));
            }
        } else if (object == null) {
            property.setRef(null);
            merge.artwork()
                    .source()
                    .warn("the property " + Wording.quote(property.getName())
                            + " is left empty, since you have deleted " + target);
        }
    }

    private static Stream<Property> referringProperties(EObject root) {
        return ModelAnnotations.objects(root).stream()
                .filter(Property.class::isInstance)
                .map(Property.class::cast)
                .filter(property -> property.eGet(SpritesPackage.Literals.PROPERTY__REF, false) != null
                        && targetOf(property).type().equals(SpriteTypes.MAP_OBJECT));
    }

    private static Ref targetOf(Property property) {
        return Ref.to((EObject) property.eGet(SpritesPackage.Literals.PROPERTY__REF, false));
    }
}
