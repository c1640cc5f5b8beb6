package org.inlay.sprites.merging;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EAttribute;
import org.inlay.merge.model.Decisions;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.CellRow;

/**
 * Makes two sides that have each imported one source again agree on the records of that, so that those raise no
 * conflict.
 */
final class ImportRecordMerge {
    private static final List<EAttribute> HASHES = List.of(
            SpritesPackage.Literals.ORIGIN__SOURCE_HASH,
            SpritesPackage.Literals.ORIGIN__RESULT_HASH,
            SpritesPackage.Literals.ORIGIN__PIVOT_HASH);
    private static final String ROW_PREFIX = "row ";
    private static final String IMPORT_ID_KEY = "import";
    private static final Pattern FIELDS = Pattern.compile("[^=,]++=[^,]*+(?:,[^=,]++=[^,]*+)*+");

    private ImportRecordMerge() {}

    /**
     * What mixes two imports came from neither source, so it keeps neither hash and counts as out of date. If each side
     * has given the import an id, ours stays, with the paths that hold it.
     */
    static void agreeOnOrigins(ThreeWay<Origin> origins) {
        Origin ours = origins.ours();
        Origin theirs = origins.theirs();
        if (ours == null || theirs == null) {
            return;
        }
        for (EAttribute hash : HASHES) {
            if (isConflict(origins, hash)) {
                ours.eUnset(hash);
                theirs.eUnset(hash);
            }
        }
        if (isConflict(origins, SpritesPackage.Literals.ORIGIN__LOCAL_HASH)) {
            theirs.setLocalHash(ours.getLocalHash());
        }
        if (isConflict(origins, SpritesPackage.Literals.ORIGIN__ID)) {
            theirs.setId(ours.getId());
            if (isConflict(origins, SpritesPackage.Literals.ORIGIN__SOURCE)) {
                theirs.setSource(ours.getSource());
            }
            ECollections.setEList(theirs.getFiles(), ours.getFiles());
        }
    }

    static void agreeOnBases(ThreeWay<List<String>> stored, Decisions decisions) {
        agreeOnBases(stored, decisions, Set::of);
    }

    /**
     * Merges the entries of an {@link ImportMergeBase} as finely as the things that they describe are merged. Otherwise
     * the next import would take one side's changes for the artist's own.
     *
     * @param shown gives the values that the merged resource is known to have. They decide an entry that is in dispute.
     */
    static void agreeOnBases(ThreeWay<List<String>> stored, Decisions decisions, Supplier<Set<String>> shown) {
        if (!stored.isConflict()) {
            return;
        }
        Set<String> known = shown.get();
        Map<String, String> merged = byKey(stored.map(ImportMergeBase::parse), (key, values) -> {
            if (key.equals(IMPORT_ID_KEY)) {
                return values.ours();
            }
            List<Side> matching = Stream.of(Side.values())
                    .filter(side -> values.on(side) != null && known.contains(values.on(side)))
                    .toList();
            return mergeValue(key, values, matching.size() == 1 ? matching.get(0) : decisions.favouredSide());
        });
        for (Side side : Side.values()) {
            stored.on(side).clear();
            merged.forEach((key, value) -> stored.on(side).add(key + " " + value));
        }
    }

    /** A value may be a row of cells, or a list of fields as {@code name=hash}. It is null if there is no entry. */
    private static String mergeValue(String key, ThreeWay<String> values, Side favoured) {
        if (key.startsWith(ROW_PREFIX)) {
            return mergeRow(values, favoured);
        }
        if (values.stream()
                .allMatch(value -> value != null && FIELDS.matcher(value).matches())) {
            return byKey(values.map(ImportRecordMerge::fieldsOf), (name, field) -> field.on(favoured))
                    .entrySet()
                    .stream()
                    .map(Object::toString)
                    .collect(Collectors.joining(","));
        }
        return values.on(favoured);
    }

    private static String mergeRow(ThreeWay<String> texts, Side favoured) {
        try {
            ThreeWay<CellRow> rows =
                    texts.map(text -> text == null ? CellRow.EMPTY : CellRow.parse(text.replace(',', ' ')));
            CellRow merged = CellRow.of(IntStream.range(
                            0, Math.max(rows.ours().length(), rows.theirs().length()))
                    .mapToObj(column -> rows.map(row -> row.at(column)))
                    .map(cell -> cell.isConflict() ? cell.on(favoured) : cell.merged())
                    .toList());
            return merged.isEmpty() ? null : merged.toString().replace(' ', ',');
        } catch (IllegalArgumentException reportedByTheNextImport) {
            return texts.on(favoured);
        }
    }

    private static Map<String, String> fieldsOf(String value) {
        Map<String, String> fields = new LinkedHashMap<>();
        Stream.of(value.split(",")).map(field -> field.split("=", 2)).forEach(pair -> fields.put(pair[0], pair[1]));
        return fields;
    }

    /** @param settle gives the value of a key that both sides have changed, or null for none */
    private static Map<String, String> byKey(
            ThreeWay<Map<String, String>> maps, BiFunction<String, ThreeWay<String>, String> settle) {
        Map<String, String> merged = new LinkedHashMap<>();
        Stream.concat(maps.ours().keySet().stream(), maps.theirs().keySet().stream())
                .distinct()
                .forEach(key -> {
                    ThreeWay<String> values = maps.map(map -> map.get(key));
                    Optional.ofNullable(values.isConflict() ? settle.apply(key, values) : values.merged())
                            .ifPresent(value -> merged.put(key, value));
                });
        return merged;
    }

    private static boolean isConflict(ThreeWay<Origin> origins, EAttribute attribute) {
        return origins.map(origin -> origin == null ? null : origin.eGet(attribute))
                .isConflict();
    }
}
