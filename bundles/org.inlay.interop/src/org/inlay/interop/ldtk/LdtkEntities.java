package org.inlay.interop.ldtk;

import java.util.Optional;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;

/** Turns the entities of a level into objects. */
final class LdtkEntities {
    private final LdtkDefinitions definitions;
    private final ImportedMap map;
    private final LdtkFields fields;

    LdtkEntities(LdtkDefinitions definitions, ImportedMap map, LdtkFields fields) {
        this.definitions = definitions;
        this.map = map;
        this.fields = fields;
    }

    MapObject objectFor(DataNode entity) {
        DataNode definition = definitions.entityOf(entity);
        MapObject object = SpritesFactory.eINSTANCE.createMapObject();
        object.setClass(entity.get("__identifier").text());
        map.setKey(object, entity.get("iid").text());
        fields.copy(entity, object);
        LdtkValues.add(object, LdtkValues.text("iid", entity.get("iid").text()));
        if (!entity.childrenOf("__tags").isEmpty()) {
            LdtkValues.add(object, fields.array(entity, "tags", "String", entity.childrenOf("__tags")));
        }
        Position pivot = entity.find("__pivot").map(LdtkValues::pair).orElse(Position.ZERO);
        if (!pivot.equals(Position.ZERO)) {
            LdtkValues.add(object, PropertyType.NUMBER.create("pivotX", pivot.x()));
            LdtkValues.add(object, PropertyType.NUMBER.create("pivotY", pivot.y()));
        }
        ShapeSize bounds = new ShapeSize(
                entity.integer("width", 0, LdtkValues.MAX_COORDINATE),
                entity.integer("height", 0, LdtkValues.MAX_COORDINATE));
        Optional<Cel> tile = entity.find("__tile").flatMap(definitions::celOf).filter(cel -> !bounds.isEmpty());
        ShapeSize size =
                tile.map(cel -> pictureSize(definition, cel.size(), bounds)).orElse(bounds);
        if (!size.equals(bounds)) {
            LdtkValues.add(object, LdtkValues.integer("width", (long) bounds.width()));
            LdtkValues.add(object, LdtkValues.integer("height", (long) bounds.height()));
        }
        object.setSize(size);
        // The place of a picture is its bottom left corner, and that of a shape its top left.
        object.setAt(LdtkValues.pair(entity.get("px"))
                .plus(new Position(-pivot.x() * size.width(), ((tile.isPresent() ? 1 : 0) - pivot.y()) * size.height()))
                .tidy());
        if (tile.isPresent()) {
            LdtkTiles.show(map, object, tile.get(), Flip.NONE);
            object.setOpacity(LdtkValues.opacity(definition, "tileOpacity"));
        } else if (definition.keyword("renderMode", "").equals("ellipse")) {
            object.setShape(SpritesFactory.eINSTANCE.createEllipseShape());
        }
        return object;
    }

    private ShapeSize pictureSize(DataNode definition, Size tile, ShapeSize bounds) {
        double across = bounds.width() / tile.width();
        double down = bounds.height() / tile.height();
        String mode = definition.text("tileRenderMode", "FitInside");
        if (mode.equals("FitInside") || mode.equals("FullSizeUncropped")) {
            double scale = mode.equals("FitInside") ? Math.min(across, down) : 1;
            return new ShapeSize(Reals.tidy(scale * tile.width()), Reals.tidy(scale * tile.height()));
        }
        if (!mode.equals("Stretch") && (across != down || across != 1 && !mode.equals("Cover"))) {
            definitions.warnOnce(
                    definition,
                    "the tile of the entity " + Wording.quote(definition.text("identifier", ""))
                            + " is stretched, since its mode " + Wording.quote(mode) + " is not applied");
        }
        return bounds;
    }
}
