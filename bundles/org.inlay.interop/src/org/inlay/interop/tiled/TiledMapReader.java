package org.inlay.interop.tiled;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.CellOrder;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;

/** Reads the layers and objects of an orthogonal Tiled map. */
final class TiledMapReader {
    private static final Map<String, EClass> KINDS = Map.of(
            "layer",
            SpritesPackage.Literals.TILE_LAYER,
            "tilelayer",
            SpritesPackage.Literals.TILE_LAYER,
            "objectgroup",
            SpritesPackage.Literals.OBJECT_LAYER,
            "imagelayer",
            SpritesPackage.Literals.IMAGE_LAYER,
            "group",
            SpritesPackage.Literals.GROUP_LAYER);
    /** Nine digits leave room for the numbers of further objects. */
    private static final int MAX_ID = 999_999_999;

    private final ImportSource source;
    private final DataNode map;
    private final TileIds ids;
    private final Function<DataNode, TileIds> templateIds;
    private final TileLayerReader cells;
    private final ImportedMap imported;
    private final TiledPropertyReader properties;
    /** How far objects and images move, along with the cells of an infinite map. */
    private final Position shift;

    private final Set<String> layerKeys = new HashSet<>();
    private final Set<String> objectKeys = new HashSet<>();
    private final List<Cel> images = new ArrayList<>();

    /** @param templateIds gives the tileset that the root of a template names */
    TiledMapReader(ImportSource source, DataNode map, TileIds ids, Function<DataNode, TileIds> templateIds) {
        this.source = source;
        this.map = map;
        this.ids = ids;
        this.templateIds = templateIds;
        Size cell = new Size(
                map.integer("tilewidth", 1, Maps.MAX_TILE_SIZE), map.integer("tileheight", 1, Maps.MAX_TILE_SIZE));
        this.cells = new TileLayerReader(
                map,
                allLayers(map)
                        .filter(layer -> kindOf(layer) == SpritesPackage.Literals.TILE_LAYER)
                        .toList());
        this.imported = new ImportedMap("", "", cells.size(), cell);
        this.shift = new Position(
                -cells.corner().column() * (double) cell.width(),
                -cells.corner().row() * (double) cell.height());
        Set<String> known = allLayers(map)
                .flatMap(layer -> layer.items("objects", "object").stream())
                .map(object -> String.valueOf(object.integer("id", 0, MAX_ID, 0)))
                .collect(Collectors.toSet());
        this.properties = new TiledPropertyReader(source, (property, id) -> {
            if (known.contains(id)) {
                imported.link(property, SpritesPackage.Literals.PROPERTY__REF, new ImportedMap.ObjectTarget("", id));
            }
            return known.contains(id);
        });
    }
    /** @throws Refusal if the map's cells are no upright rectangles */
    static void requireOrthogonal(DataNode map) {
        String orientation = map.keyword("orientation", "orthogonal");
        if (!orientation.equals("orthogonal")) {
            throw map.refusal(
                    "the map is " + Wording.escapeControls(orientation)
                            + ", and only orthogonal maps can be imported; a tileset in a file of its own can be imported by itself");
        }
    }

    ImportedMap read() {
        BlockMap model = imported.model();
        properties.read(map, model);
        TiledValues.colour(map, "backgroundcolor").ifPresent(model::setBackground);
        model.setCellOrder(TiledValues.choice(map, "renderorder", CellOrder.VALUES));
        if (!TiledValues.position(map, "parallaxoriginx", "parallaxoriginy", 0).equals(Position.ZERO)) {
            source.warn(map.location(), "the parallax origin is left out");
        }
        if (!shift.equals(Position.ZERO)) {
            source.warn(
                    map.location(),
                    "the infinite map is cut to its tiles, which moves everything by " + shift + " pixels");
        }
        model.getLayers().addAll(readLayers(map));
        return imported;
    }
    /** The pictures of the image layers, once the map is read. */
    List<Cel> images() {
        return images;
    }

    private List<MapLayer> readLayers(DataNode parent) {
        parent.childrenOf("layers").stream()
                .filter(layer -> kindOf(layer) == null)
                .forEach(layer -> source.warn(
                        layer.location(),
                        "the layer " + Wording.quote(layer.text("name", ""))
                                + " is left out, since its type is unknown"));
        return layersOf(parent).map(this::readLayer).toList();
    }

    private MapLayer readLayer(DataNode node) {
        MapLayer layer =
                MapLayers.create(kindOf(node), TiledValues.text(node, "name").orElse("Layer"));
        int id = node.integer("id", 0, MAX_ID, 0);
        MapLayers.setKey(
                layer,
                Names.unique(id > 0 ? String.valueOf(id) : MapLayers.keyOf(layer), taken -> !layerKeys.add(taken)));
        properties.read(node, layer);
        layer.setVisible(node.flag("visible", true));
        layer.setLocked(node.flag("locked", false));
        layer.setOpacity(TiledValues.opacity(node));
        layer.setOffset(TiledValues.position(node, "offsetx", "offsety", 0));
        layer.setParallax(TiledValues.position(node, "parallaxx", "parallaxy", 1));
        TiledValues.colour(node, "tintcolor").ifPresent(layer::setTint);
        layer.setBlend(TiledValues.choice(node, "mode", Blend.VALUES));
        if (!TiledValues.position(node, "x", "y", 0).equals(Position.ZERO)) {
            source.warn(
                    node.location(),
                    "the x and y of the layer " + Wording.quote(layer.getName()) + " are left out; give it an offset");
        }
        if (layer instanceof TileLayer tiles) {
            imported.setCells(tiles, cells.readLayer(node, ids));
        } else if (layer instanceof GroupLayer group) {
            group.getLayers().addAll(readLayers(node));
        } else if (layer instanceof ObjectLayer objects) {
            TiledValues.colour(node, "color").ifPresent(objects::setColour);
            objects.setYSort(TiledValues.choice(node, "draworder", "topdown", "index") == 0);
            node.items("objects", "object")
                    .forEach(object -> objects.getObjects().add(readObject(TiledObject.of(source, object))));
        } else {
            readImage(node, (ImageLayer) layer);
        }
        return layer;
    }
    /**
     * An image that cannot be read does not stop the import, since it is often a sketch that lies on another machine.
     */
    private void readImage(DataNode node, ImageLayer layer) {
        layer.setRepeatX(node.flag("repeatx", false));
        layer.setRepeatY(node.flag("repeaty", false));
        layer.setOffset(layer.getOffset().plus(shift));
        if (node.find("image")
                .filter(image -> !image.text("source", image.text()).isBlank()
                        || image.find("data").isPresent())
                .isEmpty()) {
            return;
        }
        try {
            Pixels pixels = TiledTileset.readImage(source, node).orElseThrow();
            source.reservePixels(1, pixels.width(), pixels.height());
            String key = "image " + MapLayers.keyOf(layer);
            images.add(Cel.unnamed(key, key, pixels));
            imported.link(
                    layer,
                    SpritesPackage.Literals.IMAGE_LAYER__IMAGE,
                    new ImportedMap.CelTarget(images.get(images.size() - 1)));
        } catch (Refusal unreadable) {
            source.warn(
                    node.location(),
                    "the layer " + Wording.quote(layer.getName()) + " has no picture: " + unreadable.getMessage());
        }
    }

    private MapObject readObject(TiledObject given) {
        MapObject object = SpritesFactory.eINSTANCE.createMapObject();
        object.setNumber(given.own().integer("id", 0, MAX_ID, 0));
        // Objects from before Tiled 0.11 have no id, and are told apart by their order.
        imported.setKey(
                object,
                Names.unique(
                        object.getNumber() > 0 ? String.valueOf(object.getNumber()) : "unnumbered_" + objectKeys.size(),
                        taken -> !objectKeys.add(taken)));
        imported.setName(object, given.data().text("name", ""));
        given.readInto(object, properties);
        object.setAt(object.getAt().plus(shift));
        given.template()
                .ifPresent(root ->
                        object.setSharedAs(Names.stem(root.file().getFileName().toString())));
        object.setSolid(object.getProperties()
                .removeIf(property ->
                        property.getName().equals("solid") && property.isFlag() && property.getType() == null));
        given.data()
                .find("gid")
                .ifPresent(gid -> readPicture(
                        object,
                        gid,
                        given.own().find("gid").isPresent()
                                ? ids
                                : templateIds.apply(given.template().orElseThrow())));
        return object;
    }

    private void readPicture(MapObject object, DataNode gid, TileIds known) {
        int[] numbers = gid.integers();
        if (numbers.length != 1) {
            throw gid.refusal("an object's gid is one number");
        }
        if (TileIds.isEmpty(numbers[0])) {
            return;
        }
        ImportedMap.FlippedCel tile = known.tileOf(numbers[0], gid);
        TiledTileset tileset = known.tilesetOf(numbers[0], gid);
        PictureShape shape = SpritesFactory.eINSTANCE.createPictureShape();
        shape.setFlip(tile.flip());
        object.setShape(shape);
        imported.link(shape, SpritesPackage.Literals.PICTURE_SHAPE__ART, new ImportedMap.CelTarget(tile.cel()));
        Size art = tile.cel().size();
        ShapeSize size = object.getSize().isEmpty() ? new ShapeSize(art.width(), art.height()) : object.getSize();
        Position anchor = tileset.objectAnchor();
        if (!anchor.equals(Position.ZERO)) {
            object.setAt(object.getAt()
                    .minus(new Position(anchor.x() * size.width(), anchor.y() * size.height())
                            .rotated(object.getRotation()))
                    .tidy());
        }
        if (tileset.keepsProportions()
                && Reals.tidy(size.width() / art.width()) != Reals.tidy(size.height() / art.height())) {
            source.warn(
                    gid.location(),
                    "the picture of object " + object.getNumber()
                            + " is stretched to its size, and does not keep its proportions");
        }
    }
    /** Returns null for anything that is no layer. */
    private static EClass kindOf(DataNode node) {
        return KINDS.get(
                node.name().isEmpty() ? node.keyword("type", "") : node.name().toLowerCase(Locale.ROOT));
    }

    private static Stream<DataNode> layersOf(DataNode parent) {
        return parent.find("layers").map(DataNode::children).orElse(parent.children()).stream()
                .filter(child -> kindOf(child) != null);
    }

    private static Stream<DataNode> allLayers(DataNode parent) {
        return layersOf(parent).flatMap(layer -> Stream.concat(Stream.of(layer), allLayers(layer)));
    }
}
