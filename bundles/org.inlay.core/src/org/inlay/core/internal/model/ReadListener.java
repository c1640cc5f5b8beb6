package org.inlay.core.internal.model;

import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.yaml.Node;

/** Is told what the pieces of a text mean as it is read, also where the text has errors. */
public interface ReadListener {
    /** Ignores everything. */
    ReadListener NONE = new ReadListener() {};

    /** A contained object is read from a node: a mapping, a shorthand value, or a value that is left out. */
    @SuppressWarnings("unused")
    default void object(EObject object, Node node) {}

    /** A feature is read from a node. For the key of a keyed list's entry, the node is that key. */
    @SuppressWarnings("unused")
    default void feature(EObject owner, EStructuralFeature feature, Node node) {}

    /** A node is read as a value of a type, which it may fail to be. */
    @SuppressWarnings("unused")
    default void value(EDataType type, Node node) {}

    /** A key is read as the name of a kind, which need not exist. */
    @SuppressWarnings("unused")
    default void kind(EReference feature, Node.Pair pair) {}

    /** No feature of the owner has the pair's key. */
    @SuppressWarnings("unused")
    default void unknownKey(EObject owner, Node.Pair pair) {}
}
