package org.inlay.sovereign.internal;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.PhaseDef;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.EngineRecords;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Material;

/**
 * The transparent records that fill the gaps in the engine's lists, one at each retired id.
 *
 * <p>A placeholder must refer to something transparent: a material to a tile, a tile to an animation, and an animation
 * to a sprite. That target is a placeholder too, at a retired id if there is one. Otherwise the target takes the id
 * after the last, without reserving it, and moves up when a real resource is given that id.
 */
final class PlaceholderRecords {
    /** The prefix of the paths that are reserved for the build in the sheet folder. */
    static final String RESERVED_PREFIX = "Spritesheet/inlay-";

    static final String IMAGE = "inlay-blank.png";

    private final Project project;
    private final Generation generation;
    private final Map<EngineFile<?>, SortedSet<Integer>> holes = new HashMap<>();

    /** @param lists each file's records so far, indexed by id; a hole is null or lies past the end of the list */
    PlaceholderRecords(Project project, Generation generation, Map<EngineFile<?>, ? extends List<?>> lists) {
        this.project = project;
        this.generation = generation;
        lists.forEach((file, list) -> holes.put(
                file,
                IntStream.range(file.firstId(), limit(file))
                        .filter(id -> id >= list.size() || list.get(id) == null)
                        .boxed()
                        .collect(Collectors.toCollection(TreeSet::new))));
    }

    /**
     * Returns the placeholder records. Filling one list may add a hole to the list that it refers to, so the order
     * matters.
     */
    EngineRecords definitions() {
        List<MaterialDef> materials = fill(
                EngineFile.MATERIALS,
                id -> project.resolve(Ref.byId(SpriteTypes.MATERIAL, id))
                        .map(material -> ModelToRecord.material(project, (Material) material, this::blankSubtype))
                        .orElseGet(() -> new MaterialDef(id, "", List.of(blankSubtype(0)))));
        List<TileDef> tiles = fill(EngineFile.TILES, id -> {
            List<Integer> layers = List.of(placeholderId(EngineFile.ANIMATIONS));
            List<Integer> pattern = Collections.nCopies(Generation.DIRECTIONS, generation.any());
            return new TileDef(
                    id, "", List.of(new ContextDef(pattern, layers, generation == Generation.G5 ? layers : List.of())));
        });
        List<AnimationDef> animations = fill(
                EngineFile.ANIMATIONS,
                id -> new AnimationDef(
                        id, Map.of(0, new PhaseDef(1, Map.of(0, List.of(placeholderId(EngineFile.SPRITES)))))));
        return new EngineRecords(
                fill(EngineFile.SPRITES, id -> new SpriteDef(id, IMAGE, 0, 0)), animations, tiles, materials);
    }

    /** Returns the files of the transparent sheet, or none if no sprite uses it. */
    static Map<String, byte[]> sheetFiles(Project project, EngineRecords definitions) {
        if (definitions.sprites().stream().noneMatch(sprite -> sprite.image().equals(IMAGE))) {
            return Map.of();
        }
        int size = project.settings().tileSize();
        String sheet = "# Written by Inlay's build: what deleted resources show, so that later ids stay as they are.\n"
                + "Filename: " + IMAGE + "\nSpriteWidth: " + size + "\nSpriteHeight: " + size + "\n";
        return Map.of(
                RESERVED_PREFIX + "blank.png", ImageFiles.encodePng(Pixels.transparent(size, size)),
                RESERVED_PREFIX + "blank.yaml", sheet.getBytes(StandardCharsets.UTF_8));
    }

    private SubtypeDef blankSubtype(int modifier) {
        int tile = placeholderId(EngineFile.TILES);
        return new SubtypeDef(modifier, tile, tile, tile);
    }

    /** Returns the id of a hole in a file's list. If the list has no hole, one is added at its end. */
    private int placeholderId(EngineFile<?> file) {
        if (holes.get(file).isEmpty()) {
            holes.get(file).add(limit(file));
        }
        return holes.get(file).first();
    }

    private int limit(EngineFile<?> file) {
        return project.snapshot().idLimits().inFiles(project.types().get(file.type()));
    }

    private <D extends EngineRecord> List<D> fill(EngineFile<D> file, Function<Integer, D> placeholder) {
        return holes.getOrDefault(file, Collections.emptySortedSet()).stream()
                .map(placeholder)
                .toList();
    }
}
