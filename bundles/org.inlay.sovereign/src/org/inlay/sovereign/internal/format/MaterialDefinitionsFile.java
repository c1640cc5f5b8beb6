package org.inlay.sovereign.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sprites.SpriteTypes;

/** {@code MaterialDefinitions.json}, which G5 no longer reads. Id 0 is the engine's own Air. */
final class MaterialDefinitionsFile extends EngineFile<MaterialDef> {
    private static final String LABEL = "MaterialModifier";
    private static final String TOP = "TopFaceTileSpriteId";
    private static final String OBSCURED_TOP = "ObscuredTopFaceTileSpriteId";
    private static final String SIDE = "SideFaceTileSpriteId";

    MaterialDefinitionsFile() {
        super(MaterialDef.class, "World/MaterialDefinitions.json", "Materials", SpriteTypes.MATERIAL, 1);
    }

    @Override
    MaterialDef read(int id, JsonFieldReader fields, Generation generation) {
        return new MaterialDef(
                id,
                fields.string("MaterialName"),
                fields.objects(
                        "MaterialSubtypes",
                        subtype -> new SubtypeDef(
                                subtype.integer(LABEL, 0),
                                subtype.integer(TOP, 0),
                                subtype.integer(OBSCURED_TOP, 0),
                                subtype.integer(SIDE, 0))));
    }

    @Override
    void write(MaterialDef material, JsonGenerator json, Generation generation) throws IOException {
        json.writeStringField("MaterialName", material.name());
        json.writeArrayFieldStart("MaterialSubtypes");
        for (SubtypeDef subtype : material.subtypes()) {
            json.writeStartObject();
            json.writeNumberField(LABEL, subtype.label());
            json.writeNumberField(TOP, subtype.top());
            json.writeNumberField(OBSCURED_TOP, subtype.obscuredTop());
            json.writeNumberField(SIDE, subtype.side());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
