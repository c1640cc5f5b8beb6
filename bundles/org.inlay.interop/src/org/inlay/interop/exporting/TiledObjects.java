package org.inlay.interop.exporting;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;

/**
 * Spells map objects, and the templates that they share, in Tiled's JSON form. Until an object is placed in a file, its
 * {@code gid} is an {@link ExportedTileset.TileUse}.
 */
final class TiledObjects {
    /**
     * @param path without an extension
     * @param shared the members that all its objects have alike
     */
    private record Template(String path, Map<String, Object> shared) {}

    private final MapArt art;
    private final TiledTilesets tilesets;
    private final TiledFileForm form;
    private final Map<String, Template> templates = new TreeMap<>();
    private final Set<String> paths = new HashSet<>();

    TiledObjects(MapArt art, TiledTilesets tilesets, TiledFileForm form) {
        this.art = art;
        this.tilesets = tilesets;
        this.form = form;
    }

    /** Makes the templates for a map's objects, or narrows them to what these objects share too. */
    void share(BlockMap map) {
        for (MapObject object : MapObjects.all(map)) {
            if (object.getSharedAs() != null && !object.getSharedAs().isEmpty()) {
                Map<String, Object> own = whole(object);
                Template template = templates.computeIfAbsent(
                        object.getSharedAs(),
                        name -> new Template(
                                Names.unique("templates/" + Names.escaped(name), taken -> !paths.add(Names.key(taken))),
                                new LinkedHashMap<>(own)));
                narrow(template.shared, own);
            }
        }
    }

    /**
     * Returns an object as a map holds it: without what its template says.
     *
     * @param gids gives a tile's id within the map
     */
    Map<String, Object> inMap(MapObject object, ToIntFunction<ExportedTileset.TileUse> gids) {
        Map<String, Object> json = whole(object);
        Object gid = json.get("gid") instanceof ExportedTileset.TileUse tile
                ? Integer.toUnsignedLong(gids.applyAsInt(tile))
                : null;
        Template template = object.getSharedAs() == null ? null : templates.get(object.getSharedAs());
        // Tiled shows an instance as text only if its template is text.
        if (template != null && json.containsKey("text") == template.shared.containsKey("text")) {
            List<Map<?, ?>> own = ExportedProperties.in(json).stream()
                    .filter(property -> !ExportedProperties.in(template.shared).contains(property))
                    .toList();
            json.entrySet()
                    .removeIf(member -> member.getKey().equals("properties")
                            || member.getValue().equals(template.shared.get(member.getKey())));
            json.put("template", template.path + form.extension("template"));
            ExportedProperties.add(json, own);
        }
        json.computeIfPresent("gid", (key, tile) -> gid);
        return json;
    }

    /** Returns the templates' files by path. */
    Map<String, byte[]> templateFiles() {
        Map<String, byte[]> files = new TreeMap<>();
        for (Template template : templates.values()) {
            Map<String, Object> json = JsonText.object("type", "template");
            Map<String, Object> object = new LinkedHashMap<>(template.shared);
            if (object.get("gid") instanceof ExportedTileset.TileUse tile) {
                json.put(
                        "tileset",
                        JsonText.object(
                                "firstgid", 1, "source", "../" + tile.tileset().path() + form.extension("tileset")));
                object.put("gid", Integer.toUnsignedLong(tile.gid(1)));
            }
            json.put("object", object);
            files.put(template.path + form.extension("template"), form.encode(json));
        }
        return files;
    }

    /**
     * Tiled overrides a size only as a whole, and an object's id means something only within one map. Differing texts
     * keep the first.
     */
    private static void narrow(Map<String, Object> shared, Map<String, Object> own) {
        List<Map<?, ?>> properties = ExportedProperties.in(shared).stream()
                .filter(property ->
                        !refersToObject(property) && ExportedProperties.in(own).contains(property))
                .toList();
        shared.keySet().removeAll(List.of("id", "x", "y", "properties"));
        shared.entrySet()
                .removeIf(member -> member.getKey().equals("text")
                        ? !own.containsKey("text")
                        : !member.getValue().equals(own.get(member.getKey())));
        if (shared.containsKey("width") != shared.containsKey("height")) {
            shared.keySet().removeAll(List.of("width", "height"));
        }
        ExportedProperties.add(shared, properties);
    }

    private static boolean refersToObject(Map<?, ?> property) {
        return property.get("type").equals("object")
                || property.get("value") instanceof ExportedProperties.Members members
                        && members.typed().stream().anyMatch(TiledObjects::refersToObject);
    }

    private Map<String, Object> whole(MapObject object) {
        Map<String, Object> json = TiledShapes.of(object, object.getNumber(), MapObjects.title(object));
        ObjectShape shape = object.getShape();
        ExportedProperties.addFlag(json, "solid", object.isSolid());
        if (shape instanceof PictureShape picture) {
            ObjectPicture.artOf(art, picture)
                    .ifPresent(shown -> tilesets.tileOf(shown)
                            .ifPresent(tile -> addTile(json, tile, object.getSize(), art.unflipped(shown, 0))));
        }
        ObjectKinds.ask(shape, kind -> kind.appearance(art.project(), shape))
                .map(tilesets::tileOf)
                .ifPresent(tile -> {
                    json.put("gid", tile);
                    TiledShapes.setSize(
                            json,
                            tile.tileset().tileSize().width(),
                            tile.tileset().tileSize().height());
                });
        addKind(json, art.project(), object);
        return json;
    }
    /** Adds the values of an object of a contributed kind. */
    static void addKind(Map<String, Object> json, Project project, MapObject object) {
        ObjectShape shape = object.getShape();
        ObjectKinds.ask(shape, kind -> Optional.of(kind.asProperties(project, shape)))
                .ifPresent(properties -> {
                    ExportedProperties.add(json, ExportedProperties.of(properties, object));
                    json.replace("type", "", Kinds.nameOf(shape));
                });
    }

    /** Tiled's size is that of the whole tile, before a diagonal flip. */
    private static void addTile(
            Map<String, Object> json, ExportedTileset.TileUse tile, ShapeSize size, Pixels picture) {
        Size whole = tile.tileset().tileSize();
        ShapeSize unflipped = tile.flip().isDiagonal() ? new ShapeSize(size.height(), size.width()) : size;
        ShapeSize drawn = size.isEmpty() ? new ShapeSize(picture.width(), picture.height()) : unflipped;
        json.put("gid", tile);
        TiledShapes.setSize(
                json,
                drawn.width() * (whole.width() / (double) picture.width()),
                drawn.height() * (whole.height() / (double) picture.height()));
    }
}
