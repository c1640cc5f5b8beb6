package org.inlay.core;

import java.util.Optional;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.yaml.Node;

/** Reads and writes one feature in a custom YAML form, where the form derived from the metamodel would be too long. */
public interface Codec {
    /** The services that a codec can use while it decodes. */
    interface Reading {
        /** Reports a value that cannot be read. The document is then left alone until it is corrected. */
        void error(Node at, String message);

        /** Records the node that an object was read from, so that problems can point at it. */
        void place(EObject object, Node at);

        /** Parses a scalar as a value of the type. Reports an error and returns empty if that fails. */
        Optional<Object> value(Node node, EDataType type);
    }

    /** Sets the feature of the owner from the node. */
    void decode(Node node, EObject owner, Reading reading);

    /**
     * Returns the node for the owner's feature. Called only when the feature is set. Equal values must give equal
     * nodes.
     */
    Node encode(EObject owner);
}
