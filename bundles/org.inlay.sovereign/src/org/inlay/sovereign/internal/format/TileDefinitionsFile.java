package org.inlay.sovereign.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sprites.SpriteTypes;

/** {@code TileSpriteDefinitions.json}, in which the generations differ. */
final class TileDefinitionsFile extends EngineFile<TileDef> {
    private static final List<String> NEIGHBOURS = Stream.of(
                    "North", "Northeast", "East", "Southeast", "South", "Southwest", "West", "Northwest")
            .map(direction -> direction + "TileSpriteId")
            .toList();
    /** The cardinal directions are written first. */
    private static final int[] WRITING_ORDER = {0, 2, 4, 6, 1, 3, 5, 7};

    private static final String LAYERS = "AnimatedSpriteIds";
    private static final String OBSCURED_LAYERS = "ObscuredAnimatedSpriteIds";
    private static final String KEY = "TileContextKey";
    private static final List<Integer> FIRST_ANIMATION = List.of(0);

    TileDefinitionsFile() {
        super(TileDef.class, "Sprite/TileSpriteDefinitions.json", "TileSprites", SpriteTypes.TILE, 0);
    }

    @Override
    TileDef read(int id, JsonFieldReader fields, Generation generation) {
        return new TileDef(
                id,
                generation == Generation.G5 ? fields.string("Name") : "",
                fields.objects("TileContexts", context -> readContext(context, generation)));
    }

    private static ContextDef readContext(JsonFieldReader fields, Generation generation) {
        fields.ignore(KEY);
        int absent = generation == Generation.G3 ? 0 : generation.any();
        List<Integer> pattern = IntStream.range(0, Generation.DIRECTIONS)
                .mapToObj(direction -> generation.usesDirection(direction)
                        ? fields.integer(NEIGHBOURS.get(direction), absent)
                        : generation.any())
                .toList();
        return generation == Generation.G5
                ? new ContextDef(
                        pattern,
                        fields.nonEmptyIntegers(LAYERS, FIRST_ANIMATION),
                        fields.nonEmptyIntegers(OBSCURED_LAYERS, FIRST_ANIMATION))
                : new ContextDef(pattern, fields.integers(LAYERS, FIRST_ANIMATION), List.of());
    }

    @Override
    void write(TileDef tile, JsonGenerator json, Generation generation) throws IOException {
        if (generation == Generation.G5) {
            json.writeStringField("Name", tile.name());
        }
        json.writeArrayFieldStart("TileContexts");
        for (ContextDef context : tile.contexts()) {
            json.writeStartObject();
            for (int direction : WRITING_ORDER) {
                if (generation.usesDirection(direction)) {
                    json.writeNumberField(
                            NEIGHBOURS.get(direction), context.pattern().get(direction));
                }
            }
            writeIntegers(json, LAYERS, context.layers());
            if (generation == Generation.G5) {
                writeIntegers(json, OBSCURED_LAYERS, context.obscuredLayers());
            }
            if (generation != Generation.G3) {
                json.writeObjectFieldStart(KEY);
                json.writeEndObject();
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
