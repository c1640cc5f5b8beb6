package org.inlay.godot.maps;

import java.util.List;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.engines.GameFiles;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ResolvedMap;

/** Adds the TileSets and a scene for each map to an export. */
public final class GodotMaps {
    private GodotMaps() {}

    public static String scenePath(String map) {
        return "maps/" + map + ".tscn";
    }

    /** Returns the changes that record the TileSets' new ids and coordinates in the project. */
    public static ChangeSet addTo(GameFiles files) {
        MapArt art = new MapArt(files.project());
        SourceLayouts layouts = new SourceLayouts(files, art);
        SharedTileSets tileSets = new SharedTileSets(files, art, layouts);
        tileSets.addFiles();
        for (Ref ref : Workers.over("Converting maps", files.documents(SpriteTypes.MAP))) {
            files.add(
                    ref + " " + layouts.revisionFor(ref),
                    List.of(ref),
                    report -> new LayerNodes(
                                    new MapSceneFile(
                                            new ResolvedMap(art, (BlockMap)
                                                    files.project().get(ref)),
                                            report),
                                    tileSets)
                            .write());
        }
        return layouts.changes();
    }
}
