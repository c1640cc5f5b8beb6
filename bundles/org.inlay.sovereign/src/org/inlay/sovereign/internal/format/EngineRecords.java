package org.inlay.sovereign.internal.format;

import java.util.List;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;

/** Records for all four files, each list in rising order of id. */
public record EngineRecords(
        List<SpriteDef> sprites, List<AnimationDef> animations, List<TileDef> tiles, List<MaterialDef> materials) {
    /** Supplies the records of one file. */
    public interface RecordSource {
        <D extends EngineRecord> List<D> recordsOf(EngineFile<D> file);
    }

    /** Collects the records of each file that the generation has, in the engine's loading order. */
    public static EngineRecords collect(Generation generation, RecordSource source) {
        return new EngineRecords(
                source.recordsOf(EngineFile.SPRITES),
                source.recordsOf(EngineFile.ANIMATIONS),
                source.recordsOf(EngineFile.TILES),
                generation.hasMaterials() ? source.recordsOf(EngineFile.MATERIALS) : List.of());
    }

    @SuppressWarnings("unchecked") // each constant of EngineFile is declared with the element type of its list here
    public <D extends EngineRecord> List<D> in(EngineFile<D> file) {
        return (List<D>)
                (file == EngineFile.SPRITES
                        ? sprites
                        : file == EngineFile.ANIMATIONS ? animations : file == EngineFile.TILES ? tiles : materials);
    }
}
