package org.inlay.core;

import java.util.Optional;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.yaml.Node;

/** Stores one feature in a form of its own, where the form derived from the metamodel would be too long. */
public interface Codec {
    /** What a codec is given to read with. */
    interface Reading {
        /** Reports a value that cannot be read. The document is then left alone until it is corrected. */
        void error(Node at, String message);

        /** Says where an object was read, for problems to point at. */
        void place(EObject object, Node at);

        /** Reads a scalar as a value of the type, or reports that it is none. */
        Optional<Object> value(Node node, EDataType type);
    }

    /** Sets the feature of the owner from the node. */
    void decode(Node node, EObject owner, Reading reading);

    /** The node for the owner's feature, which is set. Equal values must give equal nodes. */
    Node encode(EObject owner);
}
