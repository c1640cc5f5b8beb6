package org.inlay.ui.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.DefaultInstances;
import org.inlay.core.LocalReferences;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.ModelLabels;

/** Finds and changes the links of an {@link AnnotatedGraph}. */
final class AnnotatedLinks {
    private final DocumentSession session;
    private final EClass nodeClass;

    AnnotatedLinks(DocumentSession session, EClass nodeClass) {
        this.session = session;
        this.nodeClass = nodeClass;
    }

    List<String> ports(EObject node) {
        return GraphAnnotations.links(node.eClass(), nodeClass).stream()
                .map(ModelLabels::of)
                .toList();
    }

    /** The links that leave a node, wherever they lead. */
    List<Graph.Link<EObject>> from(EObject node) {
        List<Graph.Link<EObject>> links = new ArrayList<>();
        for (EReference feature : GraphAnnotations.links(node.eClass(), nodeClass)) {
            for (EObject value : values(node, feature)) {
                Optional<EObject> object = Optional.of(value).filter(found -> feature.isContainment());
                EObject to = object.isPresent() ? (EObject) value.eGet(targetOf(feature), false) : value;
                links.add(new Graph.Link<>(node, ModelLabels.of(feature), to, object));
            }
        }
        return links;
    }

    Runnable linking(EObject from, String port, EObject to) {
        EReference feature = requireAllowed(from, port, to);
        if (!feature.isContainment()) {
            return () -> put(from, feature, to);
        }
        EObject object = DefaultInstances.of(
                session.project(),
                feature.getEReferenceType(),
                session.document().ref());
        return () -> {
            object.eSet(targetOf(feature), to);
            put(from, feature, object);
        };
    }

    Runnable relinking(Graph.Link<EObject> link, EObject from, EObject to) {
        EReference feature = requireAllowed(from, link.port(), to);
        Runnable leave = from == link.from() ? () -> {} : unlinking(List.of(link));
        return () -> {
            leave.run();
            link.object().ifPresent(object -> object.eSet(targetOf(feature), to));
            if (from != link.from()) {
                put(from, feature, link.object().orElse(to));
            } else if (link.object().isEmpty()) {
                set(
                        from,
                        feature,
                        values(from, feature).stream()
                                .map(old -> old == link.to() ? to : old)
                                .toList());
            }
        };
    }

    Runnable unlinking(List<Graph.Link<EObject>> links) {
        for (Graph.Link<EObject> link : links) {
            if (featureOf(link.from(), link.port()).isRequired()
                    && from(link.from()).stream()
                            .filter(other -> other.port().equals(link.port()))
                            .allMatch(links::contains)) {
                throw Refusal.of(LocalReferences.describe(link.from()) + " needs its " + Wording.quote(link.port())
                        + "; drag the arrowhead to another card instead");
            }
        }
        return () -> links.forEach(link -> {
            EReference feature = featureOf(link.from(), link.port());
            EObject gone = link.object().orElse(link.to());
            set(
                    link.from(),
                    feature,
                    values(link.from(), feature).stream()
                            .filter(value -> value != gone)
                            .toList());
        });
    }

    static List<EObject> values(EObject owner, EReference feature) {
        return ModelAnnotations.values(owner, feature).stream()
                .filter(Objects::nonNull)
                .map(EObject.class::cast)
                .toList();
    }

    /** Sets a feature to a list of objects. A single feature takes the last. */
    static void set(EObject owner, EReference feature, List<EObject> values) {
        if (values.isEmpty()) {
            owner.eUnset(feature);
        } else if (feature.isMany()) {
            @SuppressWarnings("unchecked")
            EList<EObject> list = (EList<EObject>) owner.eGet(feature, false);
            ECollections.setEList(list, values);
        } else {
            owner.eSet(feature, values.get(values.size() - 1));
        }
    }

    /** Adds a value to a list, under a key of its own if the list has keys, or replaces a single value. */
    private static void put(EObject owner, EReference feature, EObject value) {
        List<EObject> values = new ArrayList<>(values(owner, feature));
        ModelAnnotations.keyOf(feature).ifPresent(key -> {
            List<Object> taken = values.stream().map(other -> other.eGet(key)).toList();
            if (value.eGet(key) == null || value.eGet(key).equals("") || taken.contains(value.eGet(key))) {
                value.eSet(key, DefaultInstances.unusedValue(key, taken));
            }
        });
        values.add(value);
        set(owner, feature, values);
    }

    private EReference requireAllowed(EObject from, String port, EObject to) {
        EReference feature = featureOf(from, port);
        if (!targetOf(feature).getEReferenceType().isInstance(to)) {
            throw Refusal.of(Wording.quote(port) + " cannot lead to " + LocalReferences.describe(to));
        }
        if (!feature.isContainment() && values(from, feature).contains(to)) {
            throw Refusal.of("they are linked already");
        }
        if (LocalReferences.nameOf(to).isEmpty()) {
            throw Refusal.of("a link can lead only to a card that has a name");
        }
        return feature;
    }

    private EReference featureOf(EObject node, String port) {
        return GraphAnnotations.links(node.eClass(), nodeClass).stream()
                .filter(feature -> ModelLabels.of(feature).equals(port))
                .findFirst()
                .orElseThrow(() -> Refusal.of(LocalReferences.describe(node) + " has no " + Wording.quote(port)));
    }

    private EReference targetOf(EReference feature) {
        return GraphAnnotations.target(feature, nodeClass).orElseThrow();
    }
}
