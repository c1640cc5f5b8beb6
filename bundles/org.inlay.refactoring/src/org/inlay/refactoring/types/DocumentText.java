package org.inlay.refactoring.types;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Entry;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.files.FileChange;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.model.ReadListener;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.internal.model.YamlAnnotations;
import org.inlay.core.internal.types.Metamodels;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Style;

/** A document's text, with the places where it uses each part of its metamodel, and the edits to make to it. */
final class DocumentText implements ReadListener {
    /** A feature of an object as it is written: its whole value or, for the key of an entry, that key. */
    record Value(EObject owner, EStructuralFeature feature, Node node) {
        /** The values that are written, one by one. */
        List<Scalar> scalars() {
            return (node instanceof Sequence list ? list.items() : List.of(node))
                    .stream()
                            .filter(item -> item instanceof Scalar scalar && scalar.text() != null)
                            .map(Scalar.class::cast)
                            .toList();
        }
    }

    /** A scalar that names a literal of an enumeration or a kind of a class, which need not exist. */
    record Name(EClassifier among, Scalar scalar, Node whole, Optional<Node> body) {
        /** Returns the literal or the kind that the name is read as. */
        Optional<? extends ENamedElement> meaning(ResourceTypes types) {
            return among instanceof EEnum choices
                    ? Scalars.literal(choices, scalar.text())
                    : Kinds.find(types, (EClass) among, Kinds.kindIn(scalar.text()));
        }
    }

    /** A pair whose key is no feature of its object. */
    record UnknownKey(EObject owner, Pair pair) {}

    final YamlEdit edit;
    final List<Value> values = new ArrayList<>();
    final List<Name> names = new ArrayList<>();
    final List<UnknownKey> unknownKeys = new ArrayList<>();

    /** The node that each object is read from. */
    final Map<EObject, Node> objects = new LinkedHashMap<>();

    /** The value of each object that is written as a shorthand. */
    private final Map<Node, Value> shorthands = new IdentityHashMap<>();

    private final String path;
    private final byte[] bytes;

    /** The name of each kind that is written alone, by the stand-in for its missing body. */
    private final Map<Node, Scalar> loneKinds = new IdentityHashMap<>();

    private DocumentText(ResourceTypes types, ResourceType type, String path, byte[] bytes)
            throws MalformedTextException {
        this.path = path;
        this.bytes = bytes;
        this.edit = new YamlEdit(bytes);
        ModelReadResult reading = new ModelReadResult(EcoreUtil.create(type.eClass()));
        objects.put(reading.root(), edit.root());
        new ModelFile(types, type.codecs(), path, false).read(edit.root(), reading, this);
        LocalNames targets = new LocalNames(reading.root());
        values.stream()
                .filter(value -> types.isLocal(value.feature()))
                .forEach(value -> addLiteralsThatNameTargets(value, targets));
    }

    /** Reads a document, even if some of its values are wrong. Returns empty if it is not YAML. */
    static Optional<DocumentText> read(Project project, Entry document) {
        ResourceType type = project.types().get(document.ref().type());
        Optional<byte[]> bytes =
                type.documentOf(document.file()).filter(document.file()::equals).flatMap(project.folder()::read);
        try {
            return bytes.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new DocumentText(project.types(), type, document.file(), bytes.get()));
        } catch (MalformedTextException reportedByCheck) {
            return Optional.empty();
        }
    }

    /** Returns the documents of the types that can hold an object of one of some classes. */
    static List<Entry> documentsWith(Project project, Predicate<EClass> classes) {
        Set<String> types = Metamodels.typesHolding(project.types(), classes)
                .map(ResourceType::name)
                .collect(Collectors.toSet());
        return project.index().documents().stream()
                .filter(document -> types.contains(document.ref().type()))
                .toList();
    }

    String path() {
        return path;
    }

    Location locate(Node node) {
        return new Location(path, node.span().line(), node.span().column());
    }

    Stream<Value> valuesOf(EStructuralFeature feature) {
        return values.stream().filter(value -> value.feature() == feature);
    }

    /** Whether a value stands for its whole object. */
    boolean isShorthand(Value value) {
        return objects.get(value.owner()) == value.node();
    }

    /** Returns the key that a value is written under. A shorthand value and the key of an entry have none. */
    Optional<Scalar> keyOf(Value value) {
        return isShorthand(value)
                ? Optional.empty()
                : edit.pairOf(value.node())
                        .filter(pair -> pair.value() == value.node())
                        .map(Pair::key);
    }

    /** Writes a shorthand value under its key. Call this after the edits to the value itself. */
    void expand(Value value) {
        if (isShorthand(value)) {
            edit.replace(
                    value.node(),
                    node -> Node.mapping(
                            Style.FLOW, List.of(Node.pair(value.feature().getName(), node))));
        }
    }

    /** Removes a value with its key, or an item. If it stands for its object, the object stays. */
    void remove(Node node) {
        if (shorthands.containsKey(node)) {
            edit.replace(node, old -> Node.mapping(Style.FLOW, List.of()));
        } else {
            edit.remove(node);
        }
    }

    /** Adds a pair to an object, in whatever form the object is written. */
    void add(EObject object, Pair pair) {
        Node node = objects.get(object);
        Optional.ofNullable(shorthands.get(node)).ifPresent(this::expand);
        UnaryOperator<Node> extended = old -> old instanceof Mapping mapping
                ? Node.mapping(
                        mapping.style(),
                        Stream.concat(mapping.pairs().stream(), Stream.of(pair)).toList())
                : Node.mapping(Style.FLOW, List.of(pair));
        if (loneKinds.containsKey(node)) {
            edit.replace(
                    loneKinds.get(node),
                    name -> Node.mapping(Style.FLOW, List.of(new Pair((Scalar) name, extended.apply(node)))));
        } else {
            edit.replace(node, extended);
        }
    }

    /** @throws Refusal if the edits cannot be written */
    FileChange change() {
        byte[] after = edit.result()
                .orElseThrow(() -> Refusal.of("this change cannot be written into " + path
                        + ": a YAML anchor there is shared with other values; write them out in the text first"));
        return new FileChange(path, Optional.of(bytes), Optional.of(after));
    }

    @Override
    public void object(EObject object, Node node) {
        objects.put(object, node);
    }

    @Override
    public void feature(EObject owner, EStructuralFeature feature, Node node) {
        Value value = new Value(owner, feature, node);
        values.add(value);
        if (isShorthand(value)) {
            shorthands.put(node, value);
        }
        Kinds.namedBy(feature)
                .ifPresent(base ->
                        value.scalars().forEach(name -> names.add(new Name(base, name, name, Optional.empty()))));
    }

    @Override
    public void value(EDataType type, Node node) {
        if (type instanceof EEnum && node instanceof Scalar scalar && scalar.text() != null) {
            names.add(new Name(type, scalar, scalar, Optional.empty()));
        }
    }

    @Override
    public void kind(EReference feature, Pair pair) {
        boolean isAlone = edit.parentOf(pair.value()).isEmpty();
        boolean isAmongKeys = ModelAnnotations.isByKind(feature)
                || YamlAnnotations.isInline(feature)
                        && ModelAnnotations.keyOf(feature).isEmpty();
        if (isAlone) {
            loneKinds.put(pair.value(), pair.key());
        }
        Node whole =
                isAlone || isAmongKeys ? pair.key() : edit.parentOf(pair.key()).orElseThrow();
        names.add(new Name(feature.getEType(), pair.key(), whole, Optional.of(pair.value())));
    }

    @Override
    public void unknownKey(EObject owner, Pair pair) {
        unknownKeys.add(new UnknownKey(owner, pair));
    }

    /** A reference within the document is spelt with a literal if that is the key of its target. */
    private void addLiteralsThatNameTargets(Value references, LocalNames targets) {
        for (Scalar scalar : references.scalars()) {
            targets.findRenamed(references.owner(), (EReference) references.feature(), scalar.text())
                    .flatMap(target -> LocalNames.attribute(target.eContainmentFeature(), target.eClass()))
                    .ifPresent(name -> value(name.getEAttributeType(), scalar));
        }
    }
}
