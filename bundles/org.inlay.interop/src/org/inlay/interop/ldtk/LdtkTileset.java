package org.inlay.interop.ldtk;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelDetails;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/** A tileset that has an image. Each tile is a cel, and so is any other rectangle that an entity or a field shows. */
final class LdtkTileset {
    private final ImportSource source;
    private final String name;
    private final int uid;
    private final Pixels image;
    private final int side;
    private final int padding;
    private final int pitch;
    private final int columns;
    private final Map<PixelArea, Cel> cels = new LinkedHashMap<>();

    LdtkTileset(ImportSource source, DataNode definition, CelDetails details) {
        this.source = source;
        name = definition.get("identifier").text();
        uid = LdtkValues.uid(definition, "uid");
        image = source.readImage(ImportSource.findReferencedFile(
                source.main(), definition.get("relPath").text()));
        side = definition.integer("tileGridSize", 1, ImportSource.MAX_SIDE);
        padding = definition.integer("padding", 0, ImportSource.MAX_SIDE, 0);
        pitch = side + definition.integer("spacing", 0, ImportSource.MAX_SIDE, 0);
        Size expected = new Size(
                definition.integer("pxWid", 0, ImportSource.MAX_SIDE, image.width()),
                definition.integer("pxHei", 0, ImportSource.MAX_SIDE, image.height()));
        if (!expected.equals(new Size(image.width(), image.height()))) {
            source.warn(
                    definition.location(),
                    "the image of the tileset " + Wording.quote(name) + " has " + image.width() + "x" + image.height()
                            + " pixels, and had " + expected
                            + " when LDtk saved the project; if tiles have moved, open the project in LDtk and save it");
        }
        columns = Math.max(1, count(expected.width()));
        int across = count(image.width());
        source.reservePixels((long) across * count(image.height()), side, side);
        for (int index = 0; index < across * count(image.height()); index++) {
            Cell place = new Cell(index / across, index % across);
            cels.put(
                    areaOf(place),
                    new Cel(
                            name,
                            uid + " " + place.row() + "," + place.column(),
                            cut(areaOf(place)),
                            Optional.empty(),
                            Optional.empty(),
                            Optional.of(place)));
        }
        definition
                .childrenOf("customData")
                .forEach(data -> describe(
                        details,
                        data,
                        LdtkValues.uid(data, "tileId"),
                        LdtkValues.text("customData", data.text("data", ""))));
        for (DataNode tag : definition.childrenOf("enumTags")) {
            for (int id : tag.get("tileIds").integers()) {
                describe(
                        details,
                        tag,
                        id,
                        PropertyType.FLAG.create(tag.get("enumValueId").text(), true));
            }
        }
    }

    /** The side of a tile in pixels. */
    int side() {
        return side;
    }

    Collection<Cel> cels() {
        return cels.values();
    }

    /**
     * Returns the cel for a rectangle of the image.
     *
     * @throws Refusal located at {@code asking}, if the rectangle starts outside the image
     */
    Cel celAt(PixelArea area, DataNode asking) {
        if (area.x() < 0 || area.y() < 0 || area.x() >= image.width() || area.y() >= image.height()) {
            throw asking.refusal("the tileset " + Wording.quote(name) + " has no tile at " + area.x() + "," + area.y()
                    + ", since its image has " + image.width() + "x" + image.height() + " pixels");
        }
        return cels.computeIfAbsent(area, first -> {
            source.reservePixels(1, area.width(), area.height());
            Size size = new Size(area.width(), area.height());
            return Cel.unnamed(name + " " + size, uid + " " + size + " at " + area.x() + "," + area.y(), cut(area));
        });
    }

    private void describe(CelDetails details, DataNode asking, int id, Property property) {
        Optional.ofNullable(cels.get(areaOf(new Cell(id / columns, id % columns))))
                .ifPresentOrElse(
                        cel -> LdtkValues.add(details.spriteOf(cel), property),
                        () -> source.warn(
                                asking.location(),
                                "the tileset " + Wording.quote(name) + " has no tile " + id + ", so its "
                                        + Wording.quote(property.getName()) + " is left out"));
    }

    /** As in LDtk, a tile that the image's edge cuts off counts too. */
    private int count(int pixels) {
        return Math.max(0, (pixels - 2 * padding + pitch - 1) / pitch);
    }

    private PixelArea areaOf(Cell place) {
        return new PixelArea(padding + place.column() * pitch, padding + place.row() * pitch, side, side);
    }

    private Pixels cut(PixelArea area) {
        return Pixels.of(
                area.width(),
                area.height(),
                (x, y) -> area.x() + x < image.width() && area.y() + y < image.height()
                        ? image.argb(area.x() + x, area.y() + y)
                        : 0);
    }
}
