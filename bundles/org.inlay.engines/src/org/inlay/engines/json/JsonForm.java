package org.inlay.engines.json;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.emf.common.util.Enumerator;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.assets.values.Alignment;
import org.inlay.assets.values.Decimal;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.internal.model.Scalars;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.PointList;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;

/** How the values of one data type are written as JSON, and the schema that describes them. */
record JsonForm(Map<String, Object> schema, UnaryOperator<Object> writer) {
    private static final String INTEGER = "integer";
    private static final String NUMBER = "number";
    private static final Set<Class<?>> WHOLE = Set.of(
            byte.class,
            Byte.class,
            short.class,
            Short.class,
            int.class,
            Integer.class,
            long.class,
            Long.class,
            BigInteger.class);
    private static final Set<Class<?>> FLOATING = Set.of(float.class, Float.class, double.class, Double.class);
    private static final JsonForm SPOT = object(Spot.class, INTEGER, "x y", spot -> List.of(spot.x(), spot.y()));
    private static final JsonForm POSITION = object(Position.class, NUMBER, "x y", at -> List.of(at.x(), at.y()));
    private static final Map<Class<?>, JsonForm> KNOWN = Map.ofEntries(
            Map.entry(boolean.class, plain("boolean")),
            Map.entry(Boolean.class, plain("boolean")),
            Map.entry(BigDecimal.class, plain(NUMBER)),
            Map.entry(Spot.class, SPOT),
            Map.entry(Position.class, POSITION),
            Map.entry(Pivot.class, object(Pivot.class, INTEGER, "x y", pivot -> List.of(pivot.x(), pivot.y()))),
            Map.entry(Alignment.class, object(Alignment.class, NUMBER, "x y", at -> List.of(at.x(), at.y()))),
            Map.entry(
                    Size.class,
                    object(Size.class, INTEGER, "width height", size -> List.of(size.width(), size.height()))),
            Map.entry(
                    ShapeSize.class,
                    object(ShapeSize.class, NUMBER, "width height", size -> List.of(size.width(), size.height()))),
            Map.entry(
                    Box.class,
                    object(
                            Box.class,
                            INTEGER,
                            "x y width height",
                            box -> List.of(box.x(), box.y(), box.width(), box.height()))),
            Map.entry(
                    PixelArea.class,
                    object(
                            PixelArea.class,
                            INTEGER,
                            "x y width height",
                            box -> List.of(box.x(), box.y(), box.width(), box.height()))),
            Map.entry(Route.class, list(Route.class, SPOT, Route::points)),
            Map.entry(PointList.class, list(PointList.class, POSITION, PointList::points)),
            Map.entry(CellRow.class, new JsonForm(arrayOf(typed("string")), row -> new Cells((CellRow) row))),
            Map.entry(Decimal.class, new JsonForm(typed(NUMBER), number -> ((Decimal) number).value())),
            Map.entry(
                    Micros.class,
                    new JsonForm(
                            typed(INTEGER), time -> new BigInteger(Long.toUnsignedString(((Micros) time).value())))));

    /** The text of each cell of a row, made as it is read, since a large map has millions of cells. */
    private static final class Cells extends AbstractList<String> {
        private final CellRow row;

        Cells(CellRow row) {
            this.row = row;
        }

        @Override
        public String get(int column) {
            return row.at(column).toString();
        }

        @Override
        public int size() {
            return row.length();
        }
    }

    /** A data type with no form of its own is written as the text that a document holds. */
    static JsonForm of(EDataType type) {
        if (type instanceof EEnum choices) {
            return new JsonForm(
                    JsonText.object("enum", Scalars.literals(choices)), choice -> ((Enumerator) choice).getLiteral());
        }
        Class<?> kind = type.getInstanceClass() == null ? String.class : type.getInstanceClass();
        if (WHOLE.contains(kind)) {
            return plain(INTEGER);
        }
        if (FLOATING.contains(kind)) {
            // Ecore's own types also read values for which JSON has no number.
            return type.getEPackage() == EcorePackage.eINSTANCE
                    ? new JsonForm(
                            JsonText.object("type", List.of(NUMBER, "string"), "pattern", "^(NaN|-?Infinity)$"),
                            value -> value)
                    : plain(NUMBER);
        }
        return KNOWN.getOrDefault(kind, new JsonForm(typed("string"), value -> EcoreUtil.convertToString(type, value)));
    }

    static Map<String, Object> typed(String type) {
        return JsonText.object("type", type);
    }

    static Map<String, Object> arrayOf(Map<String, Object> items) {
        return JsonText.object("type", "array", "items", items);
    }

    static Map<String, Object> objectOf(Map<String, Object> properties, Collection<String> required) {
        return JsonText.object(
                "type", "object", "properties", properties, "required", required, "additionalProperties", false);
    }

    private static JsonForm plain(String type) {
        return new JsonForm(typed(type), value -> value);
    }

    private static <T> JsonForm object(Class<T> kind, String type, String keys, Function<T, List<?>> members) {
        List<String> names = List.of(keys.split(" "));
        Map<String, Object> properties = new LinkedHashMap<>();
        names.forEach(name -> properties.put(name, typed(type)));
        return new JsonForm(objectOf(properties, names), value -> {
            Map<String, Object> object = new LinkedHashMap<>();
            members.apply(kind.cast(value)).forEach(member -> object.put(names.get(object.size()), member));
            return object;
        });
    }

    private static <T> JsonForm list(Class<T> kind, JsonForm item, Function<T, List<?>> items) {
        return new JsonForm(
                arrayOf(item.schema),
                value -> items.apply(kind.cast(value)).stream().map(item.writer).toList());
    }
}
