package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.inlay.core.Codec;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.Plugins;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Style;

/** Fills a model from a YAML tree, and goes on after an error so as to report them all. */
final class ModelReader implements Codec.Reading {
    private record Slot(EClass eClass, EReference container) {}

    private record Target(Ref ref, EObject proxy) {}

    private final ModelFile file;
    private final Reading reading;

    private final KindReader kinds;

    /** A document says the same things over and over. What follows from the metamodel is found once for each. */
    private final Map<Slot, List<EStructuralFeature>> stored = new HashMap<>();

    private final Map<List<EStructuralFeature>, Map<String, Optional<EStructuralFeature>>> takers =
            new IdentityHashMap<>();
    private final Map<EReference, Map<String, Target>> targets = new HashMap<>();
    private Node located;
    private Location location;

    ModelReader(ModelFile file, Reading reading) {
        this.kinds = new KindReader(this, file.types());
        this.file = file;
        this.reading = reading;
    }

    void readRoot(Optional<Node> root) {
        Node node = root.orElse(Node.mapping(Style.BLOCK, List.of()));
        if (file.companion()) {
            reading.placeCompanion(locate(node), node);
        } else {
            place(reading.root(), node);
        }
        if (root.isEmpty() && file.companion()) {
            error(node, "the file holds no values");
        } else if (node instanceof Mapping mapping) {
            readPairs(reading.root(), mapping, file.companion());
        } else {
            error(node, "expected lines of the form \"key: value\"");
        }
    }

    @Override
    public void error(Node at, String message) {
        reading.fail(Problem.error(locate(at), "bad-value", message));
    }

    @Override
    public void place(EObject object, Node at) {
        reading.place(object, locate(at), at);
    }

    @Override
    public Optional<Object> value(Node node, EDataType type) {
        return text(node).flatMap(text -> {
            try {
                return Optional.of(Scalars.parse(type, text));
            } catch (IllegalArgumentException e) {
                error(node, Wording.quote(text) + " cannot be read: " + e.getMessage());
                return Optional.empty();
            }
        });
    }

    /** Reports an error that leaves the document readable. */
    void report(Node at, String rule, String message) {
        reading.problems().add(Problem.error(locate(at), rule, message));
    }

    private void readPairs(EObject object, Mapping mapping, boolean companion) {
        List<Pair> unknown = new ArrayList<>();
        List<EStructuralFeature> features = stored.computeIfAbsent(
                new Slot(object.eClass(), object.eContainmentFeature()), slot -> Layout.features(object, companion));
        Map<String, Optional<EStructuralFeature>> byKey = takers.computeIfAbsent(features, same -> new HashMap<>());
        Set<EStructuralFeature> given = new HashSet<>();
        for (Pair pair : distinct(mapping, companion)) {
            Optional<EStructuralFeature> feature = byKey.computeIfAbsent(
                    pair.name(),
                    key -> features.stream()
                            .filter(candidate -> takes(candidate, key))
                            .min(Comparator.comparing(Layout::hasKinds)));
            if (feature.isEmpty()) {
                unknown.add(pair);
            } else if (Layout.isInline(feature.get())) {
                readEntry(object, (EReference) feature.get(), pair);
            } else {
                readFeature(object, feature.get(), pair.value());
                if (!isLeftOut(pair.value())) {
                    given.add(feature.get());
                }
            }
        }
        for (EStructuralFeature feature : features) {
            boolean isKind = Layout.isInline(feature) && Layout.keyOf(feature).isEmpty();
            if (isKind
                    && !object.eIsSet(feature)
                    && !unknown.isEmpty()
                    && KindReader.keeper(feature).isPresent()) {
                kinds.read(object, (EReference) feature, unknown.remove(0));
            }
            if (feature.isRequired() && !given.contains(feature) && !object.eIsSet(feature)) {
                String what = isKind
                        ? "a kind is missing; add one of the keys " + String.join(", ", kinds.names(feature))
                        : Wording.quote(Layout.spelling(feature)) + " is missing";
                reading.fail(Problem.error(locate(mapping), "missing-value", what));
            }
        }
        unknown.forEach(pair -> reportUnknown(pair, features, companion));
    }

    private boolean takes(EStructuralFeature feature, String key) {
        if (Layout.isInline(feature) && Layout.keyOf(feature).isEmpty()) {
            return kinds.isKind(feature, key);
        }
        if (Layout.isInline(feature)) {
            return !(Layout.keyOf(feature).orElseThrow().getEType() instanceof EEnum choices)
                    || Scalars.literal(choices, key).isPresent();
        }
        String spelling = Layout.spelling(feature);
        return Layout.isInCompanion(feature) ? spelling.equals(key) : spelling.equalsIgnoreCase(key);
    }

    /** The pairs that count. Of a repeated key that is the last, as in the companion's own program. */
    private Collection<Pair> distinct(Mapping mapping, boolean companion) {
        Map<String, Pair> pairs = new LinkedHashMap<>();
        for (Pair pair : mapping.pairs()) {
            Pair earlier = pairs.put(companion ? pair.name() : Names.key(pair.name()), pair);
            if (earlier != null) {
                String message = Wording.quote(pair.name()) + " is also given on line "
                        + earlier.key().span().line();
                if (companion) {
                    reading.problems()
                            .add(Problem.warning(locate(pair.key()), "repeated-key", message + "; the last counts"));
                } else {
                    reading.fail(Problem.error(locate(pair.key()), "repeated-key", message + "; keep one"));
                }
            }
        }
        return pairs.values();
    }

    private void reportUnknown(Pair pair, List<EStructuralFeature> features, boolean companion) {
        List<String> known =
                features.stream().flatMap(feature -> keysOf(feature).stream()).toList();
        String hint = Wording.didYouMean(pair.name(), known);
        String key = "the key " + Wording.quote(pair.name());
        reading.problems()
                .add(
                        companion
                                ? Problem.error(
                                        locate(pair.key()),
                                        "unknown-key",
                                        "the engine refuses " + key
                                                + (hint.isEmpty()
                                                        ? "; it knows only " + String.join(", ", known)
                                                        : hint))
                                : Problem.warning(
                                        locate(pair.key()),
                                        "unknown-key",
                                        key + " means nothing here, and is kept as it is" + hint));
    }

    private List<String> keysOf(EStructuralFeature feature) {
        if (!Layout.isInline(feature)) {
            return List.of(Layout.spelling(feature));
        }
        return Layout.keyOf(feature)
                .map(key -> key.getEType() instanceof EEnum choices ? Scalars.literals(choices) : List.<String>of())
                .orElseGet(() -> kinds.names(feature));
    }

    private void readFeature(EObject object, EStructuralFeature feature, Node node) {
        if (isLeftOut(node)) {
            if (feature.isUnsettable()
                    && !feature.isMany()
                    && (feature.getEType().getInstanceClass() == String.class
                            || feature instanceof EReference reference && !reference.isContainment())) {
                object.eSet(feature, null);
            }
        } else if (file.codecs().containsKey(feature)) {
            decode(file.codecs().get(feature), node, object);
        } else if (Layout.keyOf(feature).isPresent() || Layout.isByKind(feature)) {
            if (node instanceof Mapping mapping) {
                distinct(mapping, false).forEach(pair -> readEntry(object, (EReference) feature, pair));
            } else {
                error(node, Wording.quote(feature.getName()) + " expects entries of the form \"key: value\"");
            }
        } else if (!feature.isMany()) {
            readValue(object, feature, node);
        } else if (node instanceof Sequence sequence) {
            if (feature.isUnsettable()) {
                object.eSet(feature, List.of()); // an empty list is not one that is left out
            }
            sequence.items().forEach(item -> readValue(object, feature, item));
        } else {
            error(node, "expected a list of " + feature.getName() + ", such as [a, b]");
        }
    }

    private void decode(Codec codec, Node node, EObject object) {
        try {
            Plugins.run(codec, () -> codec.decode(node, object, this));
        } catch (Refusal failure) {
            reading.fail(Problem.error(locate(node), Plugins.FAILED, failure.getMessage()));
        }
    }

    private void readEntry(EObject owner, EReference feature, Pair pair) {
        Layout.keyOf(feature)
                .ifPresentOrElse(
                        key -> value(pair.key(), key.getEAttributeType())
                                .ifPresent(value -> readChild(owner, feature, pair.value(), pair.key())
                                        .ifPresent(child -> child.eSet(key, value))),
                        () -> kinds.read(owner, feature, pair));
    }

    private void readValue(EObject owner, EStructuralFeature feature, Node node) {
        if (feature instanceof EAttribute attribute) {
            value(node, attribute.getEAttributeType()).ifPresent(value -> add(owner, feature, value));
        } else if (((EReference) feature).isContainment()) {
            readChild(owner, (EReference) feature, node, node);
        } else {
            text(node).ifPresent(text -> readReference(owner, (EReference) feature, node, text));
        }
    }

    private Optional<EObject> readChild(EObject owner, EReference feature, Node node, Node start) {
        return Layout.hasKinds(feature)
                ? kinds.read(owner, feature, node)
                : Optional.of(readObject(owner, feature, feature.getEReferenceType(), node, start));
    }

    EObject readObject(EObject owner, EReference feature, EClass eClass, Node node, Node start) {
        EObject child = EcoreUtil.create(eClass);
        add(owner, feature, child);
        reading.place(child, locate(start), node);
        if (node instanceof Mapping mapping) {
            readPairs(child, mapping, false);
        } else if (isLeftOut(node)) {
            readPairs(child, new Mapping(List.of(), Style.BLOCK, start.span()), false);
        } else {
            Layout.shorthandFor(child.eClass(), node instanceof Scalar scalar ? scalar.text() : "")
                    .ifPresentOrElse(
                            shorthand -> readFeature(child, shorthand, node),
                            () -> error(node, "expected entries of the form \"key: value\""));
        }
        return child;
    }

    private void readReference(EObject owner, EReference feature, Node node, String text) {
        // A list tells its elements apart by identity, so there each has a proxy of its own.
        Target target = feature.isMany()
                ? target(feature, node, text)
                : targets.computeIfAbsent(feature, key -> new HashMap<>())
                        .computeIfAbsent(text, key -> target(feature, node, text));
        if (target != null) {
            add(owner, feature, target.proxy());
            reading.link(owner, target.ref(), locate(node));
        }
    }

    /** Null, with an error, if the text cannot be meant for the feature. */
    private Target target(EReference feature, Node node, String text) {
        Optional<ResourceType> expected = file.types().of(feature.getEReferenceType());
        Optional<Ref> ref = Ref.parse(text)
                .or(() -> expected.filter(type -> !text.isEmpty() && !text.startsWith("#"))
                        .map(type -> new Ref(type.name(), text)));
        Optional<EClass> actual = ref.flatMap(target -> file.types().find(target.type()))
                .map(ResourceType::eClass)
                .filter(eClass -> Layout.accepts(feature, eClass));
        if (actual.isEmpty()) {
            error(
                    node,
                    Wording.quote(text) + " cannot be read: expected "
                            + expected.map(type -> "the name of one " + type).orElse("type/name"));
            return null;
        }
        return new Target(ref.get(), Proxies.asWritten(actual.get(), ref.get()));
    }

    private Optional<String> text(Node node) {
        if (node instanceof Scalar scalar && scalar.text() != null) {
            return Optional.of(scalar.text());
        }
        error(
                node,
                node instanceof Scalar
                        ? "a value is missing here"
                        : "expected a single value, not a " + (node instanceof Sequence ? "list" : "mapping"));
        return Optional.empty();
    }

    @SuppressWarnings("unchecked") // EMF checks the element type of the list itself
    static void add(EObject owner, EStructuralFeature feature, Object value) {
        if (feature.isMany()) {
            ((InternalEList<Object>) owner.eGet(feature, false)).addUnique(value);
        } else {
            owner.eSet(feature, value);
        }
    }

    private static boolean isLeftOut(Node node) {
        return node instanceof Scalar scalar && scalar.text() == null;
    }

    private Location locate(Node node) {
        if (node != located) { // an object and its one reference often stand in one place
            located = node;
            location = new Location(file.path(), node.span().line(), node.span().column());
        }
        return location;
    }
}
