package org.inlay.sovereign.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.PhaseDef;
import org.inlay.sprites.SpriteTypes;

/** {@code AnimatedSpriteDefinitions.json}, the same in every generation. */
final class AnimationDefinitionsFile extends EngineFile<AnimationDef> {
    AnimationDefinitionsFile() {
        super(AnimationDef.class, "Sprite/AnimatedSpriteDefinitions.json", "AnimatedSprites", SpriteTypes.ANIMATION, 0);
    }

    @Override
    AnimationDef read(int id, JsonFieldReader fields, Generation generation) {
        return new AnimationDef(
                id,
                fields.byEnum(
                        "Phases",
                        EngineRecord.PHASES,
                        phase -> new PhaseDef(
                                phase.unsigned("AnimationTimestep"),
                                phase.byEnum(
                                        "Faces",
                                        EngineRecord.ORIENTATIONS,
                                        face -> face.integers("SpriteIds", List.of())))));
    }

    @Override
    void write(AnimationDef animation, JsonGenerator json, Generation generation) throws IOException {
        json.writeObjectFieldStart("Phases");
        for (Map.Entry<Integer, PhaseDef> phase : animation.phases().entrySet()) {
            json.writeObjectFieldStart(EngineRecord.enumName(EngineRecord.PHASES, phase.getKey()));
            json.writeFieldName("AnimationTimestep");
            json.writeNumber(Long.toUnsignedString(phase.getValue().timestep()));
            json.writeObjectFieldStart("Faces");
            for (Map.Entry<Integer, List<Integer>> face :
                    phase.getValue().faces().entrySet()) {
                json.writeObjectFieldStart(EngineRecord.enumName(EngineRecord.ORIENTATIONS, face.getKey()));
                writeIntegers(json, "SpriteIds", face.getValue());
                json.writeEndObject();
            }
            json.writeEndObject();
            json.writeEndObject();
        }
        json.writeEndObject();
    }
}
