package org.inlay.sovereign.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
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
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Materials;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;

/**
 * Lays a project's records out as the engine's gapless lists, with a transparent placeholder at each retired id.
 *
 * <p>A placeholder needs something transparent to refer to: a material's needs a tile, a tile's an animation, and an
 * animation's a sprite. That is a placeholder too, at a retired id if there is one. Otherwise it follows the last id,
 * without being given out, and moves on when a real resource takes its place.
 */
final class Placeholders {
    /** The start of the paths that the build may use in the sheet folder. */
    static final String RESERVED = "Spritesheet/inlay-";

    static final String IMAGE = "inlay-blank.png";

    /** The records of one document, which are kept between builds. */
    private record Lowered(List<? extends Definition> records) {}

    private final Project project;
    private final Generation generation;
    private final List<SpriteDef> sprites;
    private final List<AnimationDef> animations;
    private final List<TileDef> tiles;
    private final Map<String, Integer> blanks = new HashMap<>();

    Placeholders(Project project, Generation generation) {
        this.project = project;
        this.generation = generation;
        sprites = lowered(SpriteTypes.SPRITE, SpriteDef.class, root -> Lowering.sprites((Sheet) root));
        animations = lowered(SpriteTypes.ANIMATION, AnimationDef.class, root -> Lowering.animations((Animation) root));
        tiles = lowered(
                SpriteTypes.TILE,
                TileDef.class,
                root -> List.of(Lowering.tile((Tile) root, generation).sorted(generation)));
    }

    Definitions definitions() {
        List<MaterialDef> materials = generation.hasMaterials() ? materials() : List.of();
        fill(tiles, id -> {
            List<Integer> layers = List.of(blank(SpriteTypes.ANIMATION, animations));
            List<Integer> pattern = Collections.nCopies(Generation.DIRECTIONS, generation.any());
            return new TileDef(
                    id, "", List.of(new ContextDef(pattern, layers, generation == Generation.G5 ? layers : List.of())));
        });
        fill(
                animations,
                id -> new AnimationDef(
                        id, Map.of(0, new PhaseDef(1, Map.of(0, List.of(blank(SpriteTypes.SPRITE, sprites)))))));
        fill(sprites, id -> new SpriteDef(id, IMAGE, 0, 0));
        return new Definitions(sprites, animations, tiles, materials);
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

    private List<MaterialDef> materials() {
        ResourceType type = project.types().get(SpriteTypes.MATERIAL);
        return IntStream.range(type.firstId(), project.idLimit(type))
                .mapToObj(id -> project.resolve(Ref.byId(type.name(), id))
                        .map(material -> material((Material) material))
                        .orElseGet(() -> new MaterialDef(id, "", List.of(blankSubtype(0)))))
                .toList();
    }

    private MaterialDef material(Material material) {
        int limit = Materials.modifierLimit(project, material);
        List<SubtypeDef> subtypes = new ArrayList<>(Collections.nCopies(limit, null));
        material.getSubtypes().forEach(subtype -> subtypes.set(subtype.getModifier(), Lowering.subtype(subtype)));
        fill(subtypes, this::blankSubtype);
        return new MaterialDef(material.getId(), Lowering.name(material), subtypes);
    }

    private SubtypeDef blankSubtype(int modifier) {
        int tile = blank(SpriteTypes.TILE, tiles);
        return new SubtypeDef(modifier, tile, tile, tile);
    }

    /** The id of a hole in the list, which is added at its end if there is none. */
    private int blank(String type, List<?> records) {
        return blanks.computeIfAbsent(type, key -> {
            if (!records.contains(null)) {
                records.add(null);
            }
            return records.indexOf(null);
        });
    }

    private static <T> void fill(List<T> records, IntFunction<T> placeholder) {
        for (int id = 0; id < records.size(); id++) {
            if (records.get(id) == null) {
                records.set(id, placeholder.apply(id));
            }
        }
    }

    /** The records of a type by id, with null at each retired one. */
    private <D extends Definition> List<D> lowered(
            String typeName, Class<D> kind, Function<EObject, List<D>> lowering) {
        ResourceType type = project.types().get(typeName);
        List<D> records = new ArrayList<>(Collections.nCopies(project.idLimit(type), null));
        for (Entry document : project.index().entries(project.types().get(type.documentType()))) {
            project.memo(document.ref(), Lowered.class, () -> new Lowered(lowering.apply(project.get(document.ref()))))
                    .records()
                    .forEach(record -> records.set(record.id(), kind.cast(record)));
        }
        return records;
    }
}
