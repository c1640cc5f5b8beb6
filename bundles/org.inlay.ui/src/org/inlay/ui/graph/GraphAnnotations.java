package org.inlay.ui.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;

/** Reads the {@code graph} annotations of a metamodel. One on a feature that cannot have its role is ignored. */
final class GraphAnnotations {
    private GraphAnnotations() {}

    /** The list of a document's root whose entries are the nodes. */
    static Optional<EReference> nodes(EClass root) {
        return marked(root.getEAllContainments(), "nodes")
                .filter(EReference::isMany)
                .findFirst();
    }

    /** The reference of a document's root to the node or nodes at which it starts. */
    static Optional<EReference> start(EClass root, EClass node) {
        return marked(root.getEAllReferences(), "start")
                .filter(reference -> leadsTo(reference, node))
                .findFirst();
    }

    /** The attribute that holds a node's position, spelt {@code x,y}. */
    static Optional<EAttribute> position(EClass node) {
        return marked(node.getEAllAttributes(), "position")
                .filter(attribute -> !attribute.isMany() && takesPositions(attribute))
                .findFirst();
    }

    /**
     * The features of one class of node that hold links: references to nodes, and containments of objects that have
     * one.
     */
    static List<EReference> links(EClass kind, EClass node) {
        return marked(kind.getEAllReferences(), "link")
                .filter(feature -> target(feature, node).isPresent())
                .toList();
    }

    /** The reference that holds a link's target: the link's feature itself, or one of the objects that it contains. */
    static Optional<EReference> target(EReference link, EClass node) {
        return (link.isContainment()
                        ? link.getEReferenceType().getEAllReferences().stream().filter(reference -> !reference.isMany())
                        : Stream.of(link))
                .filter(reference -> leadsTo(reference, node))
                .findFirst();
    }

    /** Whether the canvas shows a feature, so that the form need not. */
    static boolean isDrawn(EStructuralFeature feature) {
        return Stream.of("nodes", "link", "position").anyMatch(role -> has(feature, role));
    }

    private static boolean leadsTo(EReference reference, EClass node) {
        EClass wanted = reference.getEReferenceType();
        return !reference.isContainment() && (wanted.isSuperTypeOf(node) || node.isSuperTypeOf(wanted));
    }

    private static boolean takesPositions(EAttribute attribute) {
        try {
            Scalars.parse(attribute.getEAttributeType(), "0,0");
            return true;
        } catch (IllegalArgumentException notAPosition) {
            return false;
        }
    }

    private static <F extends EStructuralFeature> Stream<F> marked(List<F> features, String role) {
        return features.stream().filter(feature -> has(feature, role));
    }

    private static boolean has(EStructuralFeature feature, String role) {
        return role.equals(EcoreUtil.getAnnotation(feature, ModelAnnotations.SOURCE, "graph"));
    }
}
