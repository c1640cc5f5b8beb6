package org.inlay.sprites.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.InternalEList;
import org.inlay.core.Codec;
import org.inlay.core.Names;
import org.inlay.core.ResourceEdits;
import org.inlay.core.problems.Wording;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Style;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Pivot;

/**
 * Stores a sheet's sprites as runs: sprites side by side in one row, whose numbers and ids count up.
 *
 * <pre>
 * sprites:
 *   runs:
 *     - {number: 0, count: 3, id: 41, row: 0, column: 0}
 *   names:
 *     1: wings_up
 *   pivots:
 *     1: 16,30
 * </pre>
 *
 * A run never wraps, so widening the image moves no sprite. The model lists the sprites by number. A merge may
 * leave a number in two runs; that is read, so that it can be reported and fixed, and names and pivots then go to its
 * sprites in turn.
 */
public final class SpriteRunsCodec implements Codec {
    private static final List<String> RUN_KEYS = List.of("number", "count", "id", "row", "column");

    /** The features that are written under "details", in their usual form. */
    private static final List<EStructuralFeature> DETAILS = List.of(
            SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
            SpritesPackage.Literals.SPRITE__WEIGHT,
            SpritesPackage.Literals.SPRITE__PLAYS,
            SpritesPackage.Literals.SPRITE__COLLISION,
            SpritesPackage.Literals.PROPERTY_OWNER__PROPERTIES);

    @Override
    public void decode(Node node, EObject owner, Reading reading) {
        List<Sprite> all = new ArrayList<>();
        Map<String, Node> sections =
                fields(node, List.of("runs", "names", "pivots", "mirrors", "imported", "details"), reading);
        if (sections.get("runs") instanceof Sequence runs) {
            runs.items().forEach(run -> decodeRun(run, all, reading));
        } else if (sections.containsKey("runs")) {
            reading.error(sections.get("runs"), "expected a list of runs");
        }
        all.sort(Comparator.comparingInt(Sprite::getNumber));
        Map<Integer, List<Sprite>> sprites = all.stream().collect(Collectors.groupingBy(Sprite::getNumber));
        Set<String> names = new HashSet<>();
        forEachSprite(
                sections.get("names"),
                sprites,
                reading,
                (sprite, value) -> reading.value(value, EcorePackage.Literals.ESTRING)
                        .map(String.class::cast)
                        .ifPresent(name -> {
                            if (!ResourceEdits.isPartName(name)) {
                                reading.error(
                                        value,
                                        Wording.quote(name)
                                                + " cannot name a sprite: start with a letter, and use letters, digits, _, . and -");
                            } else if (!names.add(Names.key(name))) {
                                reading.error(value, "another sprite of this sheet is named " + Wording.quote(name));
                            }
                            sprite.setName(name);
                        }));
        forEachSprite(
                sections.get("pivots"),
                sprites,
                reading,
                (sprite, value) -> reading.value(value, SpritesPackage.Literals.PIVOT)
                        .map(Pivot.class::cast)
                        .ifPresent(sprite::setPivot));
        forEachSprite(
                sections.get("imported"),
                sprites,
                reading,
                (sprite, value) -> reading.value(value, EcorePackage.Literals.ESTRING)
                        .map(String.class::cast)
                        .ifPresent(sprite::setImportedAs));
        forEachSprite(
                sections.get("mirrors"),
                sprites,
                reading,
                (sprite, value) -> integer(value, reading).ifPresent(sprite::setMirrorId));
        forEachSprite(
                sections.get("details"),
                sprites,
                reading,
                (sprite, details) -> fields(
                                details,
                                DETAILS.stream()
                                        .map(EStructuralFeature::getName)
                                        .toList(),
                                reading)
                        .forEach((key, value) ->
                                reading.feature(sprite, sprite.eClass().getEStructuralFeature(key), value)));
        ((InternalEList<Sprite>) ((Sheet) owner).getSprites()).addAllUnique(all);
    }

    @Override
    public Node encode(EObject owner, Writing writing) {
        List<Pair> details = ((Sheet) owner)
                .getSprites().stream()
                        .filter(sprite -> DETAILS.stream().anyMatch(sprite::eIsSet))
                        .sorted(Comparator.comparingInt(Sprite::getNumber))
                        .map(sprite -> Node.pair(
                                sprite.getNumber(),
                                Node.mapping(
                                        Style.BLOCK,
                                        DETAILS.stream()
                                                .filter(sprite::eIsSet)
                                                .map(feature ->
                                                        Node.pair(feature.getName(), writing.feature(sprite, feature)))
                                                .toList())))
                        .toList();
        List<Pair> sections = new ArrayList<>(encode(owner).pairs());
        if (!details.isEmpty()) {
            sections.add(Node.pair("details", Node.mapping(Style.BLOCK, details)));
        }
        return Node.mapping(Style.BLOCK, sections);
    }

    @Override
    public Mapping encode(EObject owner) {
        List<Sprite> sprites = ((Sheet) owner)
                .getSprites().stream()
                        .sorted(Comparator.comparingInt(Sprite::getNumber))
                        .toList();
        List<Node> runs = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= sprites.size(); i++) {
            if (i == sprites.size() || !continuesRun(sprites.get(i - 1), sprites.get(i))) {
                Sprite first = sprites.get(start);
                int[] values = {first.getNumber(), i - start, first.getId(), first.getRow(), first.getColumn()};
                runs.add(Node.mapping(
                        Style.FLOW,
                        IntStream.range(0, values.length)
                                .filter(k -> first.isSetId() || !RUN_KEYS.get(k).equals("id"))
                                .mapToObj(k -> Node.pair(RUN_KEYS.get(k), Node.scalar(values[k])))
                                .toList()));
                start = i;
            }
        }
        List<Pair> sections = new ArrayList<>(List.of(Node.pair("runs", Node.sequence(Style.BLOCK, runs))));
        encodeByNumber("names", sprites, Sprite::getName).ifPresent(sections::add);
        encodeByNumber("pivots", sprites, Sprite::getPivot).ifPresent(sections::add);
        encodeByNumber("mirrors", sprites, sprite -> sprite.isSetMirrorId() ? sprite.getMirrorId() : null)
                .ifPresent(sections::add);
        encodeByNumber("imported", sprites, Sprite::getImportedAs).ifPresent(sections::add);
        return Node.mapping(Style.BLOCK, sections);
    }

    private static boolean continuesRun(Sprite previous, Sprite next) {
        return next.getNumber() == previous.getNumber() + 1
                && next.isSetId() == previous.isSetId()
                && (!next.isSetId() || next.getId() == previous.getId() + 1)
                && next.getRow() == previous.getRow()
                && next.getColumn() == previous.getColumn() + 1L;
    }

    private static Optional<Pair> encodeByNumber(String section, List<Sprite> sprites, Function<Sprite, Object> value) {
        List<Pair> pairs = sprites.stream()
                .filter(sprite -> value.apply(sprite) != null)
                .map(sprite -> Node.pair(sprite.getNumber(), Node.scalar(value.apply(sprite))))
                .toList();
        return pairs.isEmpty() ? Optional.empty() : Optional.of(Node.pair(section, Node.mapping(Style.BLOCK, pairs)));
    }

    private static void decodeRun(Node node, List<Sprite> sprites, Reading reading) {
        Map<String, Node> fields = fields(node, RUN_KEYS, reading);
        fields.putIfAbsent("count", Node.scalar(1));
        List<String> missing = RUN_KEYS.stream()
                .filter(key -> !fields.containsKey(key) && !key.equals("id"))
                .toList();
        if (!missing.isEmpty()) {
            reading.error(node, "this run lacks " + String.join(", ", missing));
            return;
        }
        Map<String, Integer> run = new HashMap<>();
        fields.forEach((key, value) -> integer(value, reading).ifPresent(number -> run.put(key, number)));
        if (run.size() < fields.size()) {
            return;
        }
        int count = run.get("count");
        if (run.get("number") < 0
                || count < 1
                || count > SheetEdits.MAX_CELLS - sprites.size()
                || run.get("number") > Integer.MAX_VALUE - count) {
            reading.error(
                    node,
                    "a run has a number from 0 and a count from 1, and a sheet has at most " + SheetEdits.MAX_CELLS
                            + " sprites");
            return;
        }
        for (int i = 0; i < count; i++) {
            Sprite sprite = SpritesFactory.eINSTANCE.createSprite();
            sprite.setNumber(run.get("number") + i);
            if (run.containsKey("id")) {
                sprite.setId(run.get("id") + i);
            }
            sprite.setRow(run.get("row"));
            sprite.setColumn(run.get("column") + i);
            sprites.add(sprite);
            reading.place(sprite, node);
        }
    }

    private static void forEachSprite(
            Node section, Map<Integer, List<Sprite>> sprites, Reading reading, BiConsumer<Sprite, Node> action) {
        Map<Integer, Integer> seen = new HashMap<>();
        for (Pair pair : section == null ? List.<Pair>of() : pairs(section, reading)) {
            integer(pair.key(), reading).ifPresent(number -> {
                if (!sprites.containsKey(number)) {
                    reading.error(pair.key(), "no run has the sprite number " + number);
                } else if (seen.merge(number, 1, Integer::sum)
                        > sprites.get(number).size()) {
                    reading.error(pair.key(), "the sprite number " + number + " is given twice; keep one");
                } else {
                    action.accept(sprites.get(number).get(seen.get(number) - 1), pair.value());
                }
            });
        }
    }

    /** Returns a mapping's values by lower-case key. Unknown keys are reported, and keys with no value are left out. */
    private static Map<String, Node> fields(Node node, List<String> known, Reading reading) {
        Map<String, Node> fields = new HashMap<>();
        for (Pair pair : pairs(node, reading)) {
            String key = pair.name().toLowerCase(Locale.ROOT);
            if (!known.contains(key)) {
                reading.error(
                        pair.key(),
                        "the key " + Wording.quote(pair.name()) + " is none of " + String.join(", ", known));
            } else if (!(pair.value() instanceof Scalar scalar && scalar.text() == null)
                    && fields.put(key, pair.value()) != null) {
                reading.error(pair.key(), Wording.quote(key) + " is given twice; keep one");
            }
        }
        return fields;
    }

    private static List<Pair> pairs(Node node, Reading reading) {
        if (node instanceof Mapping mapping) {
            return mapping.pairs();
        }
        reading.error(node, "expected entries of the form \"key: value\"");
        return List.of();
    }

    private static Optional<Integer> integer(Node node, Reading reading) {
        return reading.value(node, EcorePackage.Literals.EINT).map(Integer.class::cast);
    }
}
