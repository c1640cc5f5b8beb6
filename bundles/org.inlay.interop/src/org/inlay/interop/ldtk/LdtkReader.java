package org.inlay.interop.ldtk;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.model.BlockMap;

/** Reads an LDtk project as one artwork, with a map for each level of each world. */
public final class LdtkReader implements ArtReader {
    /**
     * @param world the project itself, if that has only one world
     * @param order the level's position in its world, from 0
     */
    private record WorldLevel(DataNode world, int order, DataNode level) {}

    @Override
    public Supplier<List<Artwork>> read(Request request) {
        ImportSource source = request.source();
        DataNode project = source.readDataWithNulls(source.main());
        requireProject(source, project);
        LdtkDefinitions definitions = new LdtkDefinitions(source, project);
        List<WorldLevel> levels = Stream.concat(Stream.of(project), project.childrenOf("worlds").stream())
                .flatMap(world -> IntStream.range(0, world.childrenOf("levels").size())
                        .mapToObj(order -> new WorldLevel(
                                world,
                                order,
                                contentOf(source, world.childrenOf("levels").get(order)))))
                .toList();
        if (levels.isEmpty()) {
            throw source.refusal("it has no level");
        }
        Map<String, String> entityLevels = entityLevels(levels);
        boolean hasWorlds = project.childrenOf("worlds").size() > 1;
        List<ImportedMap> maps = new ArrayList<>();
        for (WorldLevel each : levels) {
            String title = (hasWorlds ? each.world.text("identifier", "") + " " : "")
                    + each.level.get("identifier").text();
            ImportedMap map = new LdtkLevel(definitions, each.level, title, entityLevels).read();
            addPlaceInWorld(map.model(), each);
            maps.add(map);
        }
        Artwork artwork = new Artwork(
                source,
                EnumSet.of(Artwork.Trait.NAMED),
                definitions.cels(),
                List.of(),
                List.of(),
                maps,
                definitions.details(),
                Optional.empty());
        return () -> List.of(artwork);
    }

    private static void requireProject(ImportSource source, DataNode project) {
        if (project.find("defs").isEmpty()) {
            throw source.refusal(
                    project.find("layerInstances").isPresent()
                            ? "it is one level; import the .ldtk file of its project"
                            : "it is no LDtk project, since it has no \"defs\"");
        }
        if (project.text("jsonVersion", "").startsWith("0.")) {
            throw source.refusal("it is from LDtk " + Wording.quote(project.text("jsonVersion", ""))
                    + "; open it in LDtk 1.0 or later and save it");
        }
    }

    /** Returns a level with its layers, which may be in a file of its own. */
    private static DataNode contentOf(ImportSource source, DataNode listed) {
        if (listed.find("layerInstances").isPresent()) {
            return listed;
        }
        DataNode level = listed.find("externalRelPath")
                .map(path -> source.readDataWithNulls(ImportSource.findReferencedFile(source.main(), path.text())))
                .orElse(listed);
        if (level.find("layerInstances").isEmpty()) {
            throw level.refusal(
                    "the level " + Wording.quote(listed.text("identifier", "")) + " has no \"layerInstances\"");
        }
        return level;
    }

    /** Returns the iid of each entity's level, by the entity's iid. */
    private static Map<String, String> entityLevels(List<WorldLevel> levels) {
        Map<String, String> found = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (WorldLevel each : levels) {
            String level = claimIid(each.level, taken);
            each.level.childrenOf("layerInstances").stream()
                    .flatMap(layer -> layer.childrenOf("entityInstances").stream())
                    .forEach(entity -> found.put(claimIid(entity, taken), level));
        }
        return found;
    }

    private static String claimIid(DataNode owner, Set<String> taken) {
        DataNode iid = owner.get("iid");
        if (iid.text().isBlank() || !taken.add(iid.text())) {
            throw iid.refusal("each level and entity needs an iid of its own, and " + Wording.quote(iid.text()) + " is "
                    + (iid.text().isBlank() ? "blank" : "used twice"));
        }
        return iid.text();
    }

    /** In a linear layout LDtk stores no position, and only the order counts. */
    private static void addPlaceInWorld(BlockMap map, WorldLevel place) {
        place.world.find("identifier").ifPresent(name -> LdtkValues.add(map, LdtkValues.text("world", name.text())));
        if (place.world.keyword("worldLayout", "").startsWith("linear")) {
            LdtkValues.add(map, LdtkValues.integer("worldOrder", place.order));
        } else {
            Stream.of("worldX", "worldY", "worldDepth")
                    .forEach(key ->
                            LdtkValues.add(map, LdtkValues.integer(key, LdtkValues.coordinate(place.level, key))));
        }
    }
}
