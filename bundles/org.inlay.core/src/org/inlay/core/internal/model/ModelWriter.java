package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Codec;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Style;

/** Converts a model to its canonical YAML tree, which leaves out the features that are not set. */
final class ModelWriter {
    private final ModelFile file;
    private final BiFunction<EObject, EObject, Ref> spelling;
    private final StoredFeatures.Cache stored = new StoredFeatures.Cache();
    private final Map<EObject, LocalNames> namesByRoot = new HashMap<>();
    private final Map<Node.Scalar, EObject> entriesByKey = new IdentityHashMap<>();

    ModelWriter(ModelFile file, BiFunction<EObject, EObject, Ref> spelling) {
        this.file = file;
        this.spelling = spelling;
    }

    Mapping root(EObject root) {
        return Node.mapping(Style.BLOCK, pairs(root, file.companion()));
    }

    /** Returns the entry of a keyed list that a key of this writer's trees stands for, or null for any other key. */
    EObject entryOf(Node.Scalar key) {
        return entriesByKey.get(key);
    }

    private Mapping child(EObject object) {
        return ModelAnnotations.hasKinds(object.eContainmentFeature())
                ? Node.mapping(YamlAnnotations.style(object.eClass()), List.of(underKind(object)))
                : body(object);
    }

    private Pair underKind(EObject object) {
        return Kinds.isUnknown(object)
                ? (Pair) object.eGet(ModelAnnotations.unknownKindText(object.eClass()))
                : Node.pair(Kinds.keyOf(object), body(object));
    }

    private Mapping body(EObject object) {
        List<Pair> pairs = pairs(object, false);
        List<EStructuralFeature> shorthand = ModelAnnotations.shorthand(object.eClass());
        if (pairs.isEmpty() && !shorthand.isEmpty() && shorthand.get(0).isMany()) {
            pairs = List.of(Node.pair(shorthand.get(0).getName(), Node.sequence(Style.FLOW, List.of())));
        }
        boolean isShort = pairs.size() == 1
                && shorthand.stream()
                        .map(YamlAnnotations::yamlKey)
                        .anyMatch(pairs.get(0).name()::equals);
        return Node.mapping(isShort ? Style.SHORTHAND : YamlAnnotations.style(object.eClass()), pairs);
    }

    private List<Pair> pairs(EObject object, boolean companion) {
        List<Pair> pairs = new ArrayList<>();
        for (EStructuralFeature feature : stored.of(object, companion).all()) {
            boolean requiredDefault = feature.isRequired()
                    && !feature.isMany()
                    && !feature.isUnsettable()
                    && feature.getDefaultValue() != null;
            if (YamlAnnotations.isInline(feature)) {
                pairs.addAll(entries(object, feature));
            } else if (object.eIsSet(feature) || requiredDefault) {
                pairs.add(Node.pair(YamlAnnotations.yamlKey(feature), feature(object, feature)));
            }
        }
        return pairs;
    }

    Node feature(EObject object, EStructuralFeature feature) {
        if (file.codecs().containsKey(feature)) {
            Codec codec = file.codecs().get(feature);
            return PluginGuard.call(codec, () -> codec.encode(object, this::feature));
        }
        if (ModelAnnotations.keyOf(feature).isPresent() || ModelAnnotations.isByKind(feature)) {
            return Node.mapping(YamlAnnotations.style(feature), entries(object, feature));
        }
        if (!feature.isMany()) {
            return value(object, feature, object.eGet(feature, false));
        }
        return Node.sequence(
                YamlAnnotations.style(feature),
                ModelAnnotations.values(object, feature).stream()
                        .map(value -> value(object, feature, value))
                        .toList());
    }

    private List<Pair> entries(EObject owner, EStructuralFeature feature) {
        Optional<EAttribute> key = ModelAnnotations.keyOf(feature);
        return ModelAnnotations.values(owner, feature).stream()
                .filter(Objects::nonNull)
                .map(EObject.class::cast)
                .map(entry -> key.map(name -> underKey(entry, name)).orElseGet(() -> underKind(entry)))
                .toList();
    }

    private Pair underKey(EObject entry, EAttribute key) {
        Pair pair = Node.pair(EcoreUtil.convertToString(key.getEAttributeType(), entry.eGet(key)), child(entry));
        entriesByKey.put(pair.key(), entry);
        return pair;
    }

    private Node value(EObject owner, EStructuralFeature feature, Object value) {
        if (value == null) {
            return Node.scalar(null);
        }
        if (feature instanceof EAttribute attribute) {
            return Node.scalar(EcoreUtil.convertToString(attribute.getEAttributeType(), value));
        }
        EReference reference = (EReference) feature;
        if (reference.isContainment()) {
            return child((EObject) value);
        }
        if (file.types().isLocal(reference)) {
            return Node.scalar(namesByRoot
                    .computeIfAbsent(EcoreUtil.getRootContainer(owner), LocalNames::new)
                    .spell(owner, reference, (EObject) value));
        }
        Ref ref = spelling.apply(owner, (EObject) value);
        // The bare name is not enough if it would be read as something else, as with a tile named "empty".
        boolean clear = file.types().of(reference.getEReferenceType()).isPresent()
                && Ref.parse(ref.name()).isEmpty()
                && (!ModelAnnotations.shorthand(owner.eClass()).contains(feature)
                        || YamlAnnotations.shorthandFor(owner.eClass(), ref.name())
                                .equals(Optional.of(feature)));
        return Node.scalar(clear ? ref.shortForm() : ref.toString());
    }
}
