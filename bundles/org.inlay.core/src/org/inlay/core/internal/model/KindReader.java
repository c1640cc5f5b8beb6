package org.inlay.core.internal.model;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.ResourceTypes;
import org.inlay.core.problems.Wording;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;

/** Reads the containments of an abstract class, where each object is written under the name of its kind. */
final class KindReader {
    private final ModelReader reader;
    private final ResourceTypes types;

    private final ModelReadResult reading;
    private final ReadListener listener;

    KindReader(ModelReader reader, ResourceTypes types, ModelReadResult reading, ReadListener listener) {
        this.reading = reading;
        this.listener = listener;
        this.reader = reader;
        this.types = types;
    }

    boolean isKind(EStructuralFeature feature, String name) {
        return Kinds.find(types, (EClass) feature.getEType(), name).isPresent();
    }

    List<String> names(EStructuralFeature feature) {
        return types.kindsOf((EClass) feature.getEType()).stream()
                .map(Kinds::name)
                .toList();
    }

    /**
     * Returns an attribute's value as it is, unless the attribute names kinds and the value is the former name of one.
     */
    Object withCurrentName(EAttribute attribute, Node node, Object value) {
        Optional<String> current = Kinds.namedBy(attribute)
                .flatMap(base -> Kinds.find(types, base, Kinds.kindIn(value.toString())))
                .map(kind -> Kinds.withKind(value.toString(), Kinds.name(kind)))
                .filter(name -> !name.equalsIgnoreCase(value.toString()));
        current.ifPresent(name -> reading.named((Scalar) node, name));
        return current.isPresent() ? current.get() : value;
    }

    /** The class that keeps the text of an unknown kind, if the feature's class has one. */
    static Optional<EClass> placeholderClass(EStructuralFeature feature) {
        EClass base = (EClass) feature.getEType();
        return ModelAnnotations.subclasses(base.getEPackage(), base)
                .filter(ModelAnnotations::isUnknownKindPlaceholder)
                .findFirst();
    }

    /** Reads an object that is written as a mapping with one pair, or as the kind's name alone. */
    Optional<EObject> read(EObject owner, EReference feature, Node node) {
        if (node instanceof Scalar name && name.text() != null) {
            return read(owner, feature, new Pair(name, new Scalar(null, name.span())));
        }
        if (node instanceof Mapping mapping && mapping.pairs().size() == 1) {
            return read(owner, feature, mapping.pairs().get(0));
        }
        reader.error(node, "expected one of " + String.join(", ", names(feature)));
        return Optional.empty();
    }

    Optional<EObject> read(EObject owner, EReference feature, Pair pair) {
        if (!feature.isMany() && owner.eGet(feature) instanceof EObject first) {
            reader.error(
                    pair.key(),
                    Wording.quote(Kinds.nameOf(first)) + " is given already, and there can be only one "
                            + feature.getName() + "; keep one");
            return Optional.empty();
        }
        String name = ModelAnnotations.isByKind(feature) ? Kinds.kindIn(pair.name()) : pair.name();
        Optional<EClass> kind = Kinds.find(types, feature.getEReferenceType(), name);
        listener.kind(feature, pair);
        if (kind.isPresent()) {
            reading.named(pair.key(), Kinds.withKind(pair.name(), Kinds.name(kind.get())));
            EObject object = reader.readObject(owner, feature, kind.get(), pair.value(), pair.key());
            Kinds.qualifierIn(pair.name()).ifPresent(qualifier -> qualify(object, qualifier, pair.key()));
            return Optional.of(object);
        }
        String hint = Wording.didYouMean(name, names(feature));
        String unknown = "there is no kind " + Wording.quote(name);
        String wayOut = hint.isEmpty()
                ? "; add its plug-in or metamodel, or use one of " + String.join(", ", names(feature))
                : hint;
        Optional<EObject> kept = placeholderClass(feature).map(EcoreUtil::create);
        kept.ifPresentOrElse(
                object -> {
                    object.eSet(ModelAnnotations.unknownKindText(object.eClass()), pair);
                    ModelReader.add(owner, feature, object);
                    reader.place(object, pair.key());
                    reader.report(pair.key(), Kinds.UNKNOWN, unknown + ", so it is kept as it is" + wayOut);
                },
                () -> reader.error(pair.key(), unknown + wayOut));
        return kept;
    }

    private void qualify(EObject object, String qualifier, Node key) {
        Optional<EAttribute> attribute = Kinds.qualifier(object.eClass());
        if (attribute.isEmpty()) {
            reader.error(
                    key,
                    "there can be only one " + Kinds.nameOf(object) + ", so it takes no name; write "
                            + Wording.quote(Kinds.nameOf(object)));
            return;
        }
        Kinds.whyNoQualifier(qualifier)
                .ifPresent(reason -> reader.error(key, Wording.quote(qualifier) + " cannot be read: " + reason));
        object.eSet(attribute.get(), qualifier);
    }
}
