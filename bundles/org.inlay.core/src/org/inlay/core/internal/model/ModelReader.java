package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.common.util.Enumerator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.inlay.core.Codec;
import org.inlay.core.Names;
import org.inlay.core.internal.plugins.PluginGuard;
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

    private final ModelFile file;
    private final ModelReadResult reading;

    private final ReadListener listener;
    private final KindReader kinds;
    private final ReferenceParser targets;

    private final StoredFeatures.Cache stored = new StoredFeatures.Cache();

    private Node located;
    private Location location;

    ModelReader(ModelFile file, ModelReadResult reading, ReadListener listener) {
        this.listener = listener;
        this.kinds = new KindReader(this, file.types(), reading, listener);
        this.targets = new ReferenceParser(file.types());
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
            targets.resolveLocal(reading);
        } else {
            error(node, "expected lines of the form \"key: value\"");
        }
    }

    /** Reads one feature of the root, and asks for no other. */
    void readOnly(EStructuralFeature feature, Node node) {
        readFeature(reading.root(), feature, node);
        targets.resolveLocal(reading);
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
        Optional<String> text = text(node);
        listener.value(type, node);
        try {
            Optional<Object> value = text.isEmpty() ? Optional.empty() : Optional.of(Scalars.parse(type, text.get()));
            if (value.orElse(null) instanceof Enumerator literal) {
                reading.named((Scalar) node, literal.getLiteral());
            }
            return value;
        } catch (IllegalArgumentException e) {
            error(node, Wording.quote(text.orElseThrow()) + " cannot be read: " + e.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public void feature(EObject object, EStructuralFeature feature, Node node) {
        readFeature(object, feature, node);
    }

    /** Reports an error that leaves the document readable. */
    void report(Node at, String rule, String message) {
        reading.problems().add(Problem.error(locate(at), rule, message));
    }

    private void readPairs(EObject object, Mapping mapping, boolean companion) {
        List<Pair> unknown = new ArrayList<>();
        StoredFeatures features = stored.of(object, companion);
        List<EStructuralFeature> given = new ArrayList<>();
        for (Pair pair : distinct(mapping, companion, companion)) {
            Optional<EStructuralFeature> feature = features.find(pair.name(), kinds);
            if (feature.isEmpty() && !file.companion()) {
                feature = features.findFormer(pair.name());
            }
            if (feature.isEmpty()) {
                unknown.add(pair);
            } else if (YamlAnnotations.isInline(feature.get())) {
                readEntry(object, (EReference) feature.get(), pair);
            } else if (given.contains(feature.get())) {
                reading.fail(Problem.error(
                        locate(pair.key()),
                        "repeated-key",
                        Wording.quote(feature.get().getName()) + " is given twice, under a former name too; keep one"));
            } else {
                reading.named(pair.key(), YamlAnnotations.yamlKey(feature.get()));
                readFeature(object, feature.get(), pair.value());
                if (!pair.value().isLeftOut()) {
                    given.add(feature.get());
                }
            }
        }
        for (EStructuralFeature feature : features.expected()) {
            if (StoredFeatures.isInlineKind(feature)
                    && !object.eIsSet(feature)
                    && !unknown.isEmpty()
                    && KindReader.placeholderClass(feature).isPresent()) {
                kinds.read(object, (EReference) feature, unknown.remove(0));
            }
            if (FeatureInClass.isRequired(object.eClass(), feature)
                    && !given.contains(feature)
                    && !object.eIsSet(feature)) {
                reportMissing(feature, mapping);
            }
        }
        for (Pair pair : unknown) {
            reading.problems()
                    .add(UnknownKeys.problem(
                            locate(pair.key()), object.eClass(), pair.name(), features.keys(kinds), companion));
            listener.unknownKey(object, pair);
        }
    }

    private void reportMissing(EStructuralFeature feature, Mapping mapping) {
        String what = StoredFeatures.isInlineKind(feature)
                ? "a kind is missing; add one of the keys " + String.join(", ", kinds.names(feature))
                : Wording.quote(YamlAnnotations.yamlKey(feature)) + " is missing";
        // No code relies on a project's own feature, so the document can be opened to fill it in.
        if (ModelAnnotations.isFromProject(feature)) {
            report(mapping, "missing-value", what);
        } else {
            reading.fail(Problem.error(locate(mapping), "missing-value", what));
        }
    }

    /**
     * Returns the pairs with distinct keys. The last of a repeated key wins, as in the program that owns the companion.
     */
    private Collection<Pair> distinct(Mapping mapping, boolean companion, boolean isExact) {
        Map<String, Pair> pairs = new LinkedHashMap<>();
        for (Pair pair : mapping.pairs()) {
            Pair earlier = pairs.put(isExact ? pair.name() : Names.key(pair.name()), pair);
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

    private void readFeature(EObject object, EStructuralFeature feature, Node node) {
        listener.feature(object, feature, node);
        if (node.isLeftOut()) {
            if (YamlAnnotations.holdsNull(feature)) {
                object.eSet(feature, null);
            }
        } else if (file.codecs().containsKey(feature)) {
            decode(file.codecs().get(feature), node, object);
        } else if (ModelAnnotations.keyOf(feature).isPresent() || ModelAnnotations.isByKind(feature)) {
            if (node instanceof Mapping mapping) {
                if (feature.isUnsettable() && feature.isMany()) {
                    object.eSet(feature, List.of()); // an empty mapping differs from an omitted one
                }
                for (Pair pair : distinct(mapping, false, YamlAnnotations.hasExactKeys(feature))) {
                    readEntry(object, (EReference) feature, pair);
                }
            } else {
                error(node, Wording.quote(feature.getName()) + " expects entries of the form \"key: value\"");
            }
        } else if (!feature.isMany()) {
            readValue(object, feature, node);
        } else if (node instanceof Sequence sequence) {
            if (feature.isUnsettable()) {
                object.eSet(feature, List.of()); // an empty list differs from an omitted one
            }
            for (Node item : sequence.items()) {
                readValue(object, feature, item);
            }
        } else {
            error(node, "expected a list of " + feature.getName() + ", such as [a, b]");
        }
    }

    private void decode(Codec codec, Node node, EObject object) {
        try {
            PluginGuard.run(codec, () -> codec.decode(node, object, this));
        } catch (Refusal failure) {
            reading.fail(Problem.error(locate(node), PluginGuard.FAILED, failure.getMessage()));
        }
    }

    private void readEntry(EObject owner, EReference feature, Pair pair) {
        Optional<EAttribute> key = ModelAnnotations.keyOf(feature);
        if (key.isEmpty()) {
            kinds.read(owner, feature, pair);
            return;
        }
        Optional<Object> value = value(pair.key(), key.get().getEAttributeType());
        Optional<EObject> child =
                value.isEmpty() ? Optional.empty() : readChild(owner, feature, pair.value(), pair.key());
        if (child.isPresent()) {
            child.get().eSet(key.get(), value.get());
            listener.feature(child.get(), key.get(), pair.key());
            if (value.get() instanceof String name) {
                reading.key(child.get(), name);
            }
        }
    }

    private void readValue(EObject owner, EStructuralFeature feature, Node node) {
        if (feature instanceof EReference reference && reference.isContainment()) {
            readChild(owner, reference, node, node);
            return;
        }
        Optional<?> value = feature instanceof EAttribute attribute
                ? value(node, attribute.getEAttributeType()).map(read -> kinds.withCurrentName(attribute, node, read))
                : readReference(owner, (EReference) feature, node);
        if (value.isPresent()) {
            add(owner, feature, value.get());
        }
    }

    private Optional<EObject> readChild(EObject owner, EReference feature, Node node, Node start) {
        return ModelAnnotations.hasKinds(feature)
                ? kinds.read(owner, feature, node)
                : Optional.of(readObject(owner, feature, feature.getEReferenceType(), node, start));
    }

    EObject readObject(EObject owner, EReference feature, EClass eClass, Node node, Node start) {
        EObject child = EcoreUtil.create(eClass);
        add(owner, feature, child);
        reading.place(child, locate(start), node);
        listener.object(child, node);
        if (node instanceof Mapping mapping) {
            readPairs(child, mapping, false);
        } else if (node.isLeftOut()) {
            readPairs(child, new Mapping(List.of(), Style.BLOCK, start.span()), false);
        } else {
            Optional<EStructuralFeature> shorthand =
                    YamlAnnotations.shorthandFor(eClass, node instanceof Scalar scalar ? scalar.text() : "");
            if (shorthand.isPresent()) {
                readFeature(child, shorthand.get(), node);
            } else {
                error(node, "expected entries of the form \"key: value\"");
            }
        }
        return child;
    }

    /** Returns the proxy for a reference, and records the reference with its location. */
    private Optional<EObject> readReference(EObject owner, EReference feature, Node node) {
        Optional<String> text = text(node);
        if (text.isEmpty()) {
            return Optional.empty();
        }
        Optional<EObject> local = targets.local(owner, feature, text.get());
        if (local.isPresent()) {
            place(local.get(), node);
            return local;
        }
        Optional<ReferenceParser.Target> target = targets.of(feature, text.get());
        if (target.isEmpty()) {
            error(node, Wording.quote(text.get()) + " cannot be read: expected " + targets.describeExpected(feature));
            return Optional.empty();
        }
        reading.link(owner, target.get().ref(), locate(node));
        return Optional.of(target.get().proxy());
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

    private Location locate(Node node) {
        if (node != located) { // an object and its only reference often share a node
            located = node;
            location = new Location(file.path(), node.span().line(), node.span().column());
        }
        return location;
    }
}
