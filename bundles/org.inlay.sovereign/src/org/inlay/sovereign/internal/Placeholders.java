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
import org.inlay.sovereign.internal.format.Definition;
import org.inlay.sovereign.internal.format.Definition.AnimationDef;
import org.inlay.sovereign.internal.format.Definition.ContextDef;
import org.inlay.sovereign.internal.format.Definition.MaterialDef;
import org.inlay.sovereign.internal.format.Definition.PhaseDef;
import org.inlay.sovereign.internal.format.Definition.SpriteDef;
import org.inlay.sovereign.internal.format.Definition.SubtypeDef;
import org.inlay.sovereign.internal.format.Definition.TileDef;
import org.inlay.sovereign.internal.format.Definitions;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Material;

/**
 * The transparent records that fill the engine's lists at each retired id.
 *
 * <p>A placeholder needs something transparent to refer to: a material's needs a tile, a tile's an animation, and an
 * animation's a sprite. That is a placeholder too, at a retired id if there is one. Otherwise it follows the last id,
 * without being given out, and moves on when a real resource takes its place.
 */
final class Placeholders {
    /** The start of the paths that the build may use in the sheet folder. */
    static final String RESERVED = "Spritesheet/inlay-";

    static final String IMAGE = "inlay-blank.png";

    private final Project project;
    private final Generation generation;
    private final Map<EngineFile<?>, SortedSet<Integer>> holes = new HashMap<>();

    /** @param lists what each file has so far, by id, with null or nothing at each hole */
    Placeholders(Project project, Generation generation, Map<EngineFile<?>, ? extends List<?>> lists) {
        this.project = project;
        this.generation = generation;
        lists.forEach((file, list) -> holes.put(
                file,
                IntStream.range(file.firstId(), limit(file))
                        .filter(id -> id >= list.size() || list.get(id) == null)
                        .boxed()
                        .collect(Collectors.toCollection(TreeSet::new))));
    }

    /** The records for the holes alone. Each list may add a hole to the one that it refers to, so the order counts. */
    Definitions definitions() {
        List<MaterialDef> materials = fill(
                EngineFile.MATERIALS,
                id -> project.resolve(Ref.byId(SpriteTypes.MATERIAL, id))
                        .map(material -> Lowering.material(project, (Material) material, this::blankSubtype))
                        .orElseGet(() -> new MaterialDef(id, "", List.of(blankSubtype(0)))));
        List<TileDef> tiles = fill(EngineFile.TILES, id -> {
            List<Integer> layers = List.of(blank(EngineFile.ANIMATIONS));
            List<Integer> pattern = Collections.nCopies(Generation.DIRECTIONS, generation.any());
            return new TileDef(
                    id, "", List.of(new ContextDef(pattern, layers, generation == Generation.G5 ? layers : List.of())));
        });
        List<AnimationDef> animations = fill(
                EngineFile.ANIMATIONS,
                id -> new AnimationDef(id, Map.of(0, new PhaseDef(1, Map.of(0, List.of(blank(EngineFile.SPRITES)))))));
        return new Definitions(
                fill(EngineFile.SPRITES, id -> new SpriteDef(id, IMAGE, 0, 0)), animations, tiles, materials);
    }

    /** The transparent sheet, if any sprite is on it. */
    static Map<String, byte[]> sheetFiles(Project project, Definitions definitions) {
        if (definitions.sprites().stream().noneMatch(sprite -> sprite.image().equals(IMAGE))) {
            return Map.of();
        }
        int size = project.settings().tileSize();
        String sheet = "# Written by Inlay's build: what deleted resources show, so that later ids stay as they are.\n"
                + "Filename: " + IMAGE + "\nSpriteWidth: " + size + "\nSpriteHeight: " + size + "\n";
        return Map.of(
                RESERVED + "blank.png", ImageFiles.encodePng(Pixels.transparent(size, size)),
                RESERVED + "blank.yaml", sheet.getBytes(StandardCharsets.UTF_8));
    }

    private SubtypeDef blankSubtype(int modifier) {
        int tile = blank(EngineFile.TILES);
        return new SubtypeDef(modifier, tile, tile, tile);
    }

    /** The id of a hole in the list, which is added at its end if there is none. */
    private int blank(EngineFile<?> file) {
        if (holes.get(file).isEmpty()) {
            holes.get(file).add(limit(file));
        }
        return holes.get(file).first();
    }

    private int limit(EngineFile<?> file) {
        return project.snapshot().idLimits().inFiles(project.types().get(file.type()));
    }

    private <D extends Definition> List<D> fill(EngineFile<D> file, Function<Integer, D> placeholder) {
        return holes.getOrDefault(file, Collections.emptySortedSet()).stream()
                .map(placeholder)
                .toList();
    }
}
