package org.inlay.sovereign.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Objects;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sprites.SpriteTypes;

/** {@code SpriteDefinitions.json}, the same in every generation. */
final class SpriteDefinitionsFile extends EngineFile<SpriteDef> {
    SpriteDefinitionsFile() {
        super(SpriteDef.class, "Sprite/SpriteDefinitions.json", "Sprites", SpriteTypes.SPRITE, 0);
    }

    @Override
    SpriteDef read(int id, JsonFieldReader fields, Generation generation) {
        return new SpriteDef(
                id,
                Objects.requireNonNullElse(fields.string("SpritesheetName"), ""),
                fields.integer("Row", 0),
                fields.integer("Column", 0));
    }

    @Override
    void write(SpriteDef sprite, JsonGenerator json, Generation generation) throws IOException {
        json.writeStringField("SpritesheetName", sprite.image());
        json.writeNumberField("Row", sprite.row());
        json.writeNumberField("Column", sprite.column());
    }
}
