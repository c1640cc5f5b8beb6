package org.inlay.interop.exporting;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ResolvedMap;

/**
 * Converts maps to Tiled's JSON form, one at a time, and collects the tilesets, images and templates that they need.
 * Paths are from the folder that holds the maps. Nothing that is converted may have errors.
 */
public final class TiledExport {
    private final MapArt art;
    private final TiledFileForm form;
    private final boolean embedsTilesets;
    private final Map<String, byte[]> images = new TreeMap<>();
    private final TiledTilesets tilesets;
    private final TiledObjects objects;

    /**
     * @param embedsTilesets whether each map holds its tilesets, which then get no files of their own
     * @param report takes what is left out
     */
    public TiledExport(Project project, TiledFileForm form, boolean embedsTilesets, Report report) {
        this.art = new MapArt(project);
        this.form = form;
        this.embedsTilesets = embedsTilesets;
        this.tilesets = new TiledTilesets(art, report, images);
        this.objects = new TiledObjects(art, tilesets, form);
    }

    /** Includes the tileset of a sheet, an animation or a tile, even if no map uses it. */
    public void addTileset(EObject resource) {
        tilesets.of(resource);
    }

    /**
     * Gives templates to a map's objects that share their values. Call it for every map before the first {@link #map},
     * or for none to get objects that hold all their values.
     */
    public void addTemplates(BlockMap map) {
        if (embedsTilesets) {
            throw new IllegalStateException("a template needs its tileset in a file");
        }
        objects.share(map);
    }

    /** Returns a map as plain maps, lists and values, which {@link TiledFileForm#encode} writes. */
    public Map<String, Object> map(BlockMap map) {
        return new TiledMapBuilder(new ResolvedMap(art, map), tilesets, objects)
                .build((tileset, firstGid) -> embedsTilesets
                        ? tileset.embedded(firstGid)
                        : JsonText.object("firstgid", firstGid, "source", tileset.path() + form.extension("tileset")));
    }

    /** Returns the members in the value of a class property, each as a property with its type. */
    public static List<Map<String, Object>> typedMembers(Map<?, ?> value) {
        return ((ExportedProperties.Members) value).typed();
    }

    /** Returns, by path, all the files that the maps so far refer to. */
    public Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>(images);
        files.putAll(objects.templateFiles());
        if (!embedsTilesets) {
            Workers.over("Encoding tilesets", tilesets.all())
                    .forEach(tileset ->
                            files.put(tileset.path() + form.extension("tileset"), form.encode(tileset.json())));
        }
        return files;
    }
}
