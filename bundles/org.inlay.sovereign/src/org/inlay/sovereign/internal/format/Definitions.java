package org.inlay.sovereign.internal.format;

import java.util.List;
import org.inlay.sovereign.internal.format.Definition.AnimationDef;
import org.inlay.sovereign.internal.format.Definition.MaterialDef;
import org.inlay.sovereign.internal.format.Definition.SpriteDef;
import org.inlay.sovereign.internal.format.Definition.TileDef;

/** Records for all four files, each list in rising order of id. */
public record Definitions(
        List<SpriteDef> sprites, List<AnimationDef> animations, List<TileDef> tiles, List<MaterialDef> materials) {
    /** Supplies the records of one file. */
    public interface PerFile {
        <D extends Definition> List<D> recordsOf(EngineFile<D> file);
    }

    /** Collects the records of each file that the generation has, in the engine's loading order. */
    public static Definitions collect(Generation generation, PerFile source) {
        return new Definitions(
                source.recordsOf(EngineFile.SPRITES),
                source.recordsOf(EngineFile.ANIMATIONS),
                source.recordsOf(EngineFile.TILES),
                generation.hasMaterials() ? source.recordsOf(EngineFile.MATERIALS) : List.of());
    }

    @SuppressWarnings("unchecked") // each constant of EngineFile is declared with the element type of its list here
    public <D extends Definition> List<D> in(EngineFile<D> file) {
        return (List<D>)
                (file == EngineFile.SPRITES
                        ? sprites
                        : file == EngineFile.ANIMATIONS ? animations : file == EngineFile.TILES ? tiles : materials);
    }

    public <D extends Definition> byte[] write(EngineFile<D> file, Generation generation) {
        return file.write(in(file), generation);
    }
}
