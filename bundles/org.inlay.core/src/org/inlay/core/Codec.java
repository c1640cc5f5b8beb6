package org.inlay.core;

import java.util.Optional;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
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

        /** Reads a feature of an object in the usual form. */
        void feature(EObject object, EStructuralFeature feature, Node node);
    }

    /** The services that a codec can use while it encodes. */
    interface Writing {
        /** Returns the usual form of a feature that is set. */
        Node feature(EObject object, EStructuralFeature feature);
    }

    /** Sets the feature of the owner from the node. */
    void decode(Node node, EObject owner, Reading reading);

    /**
     * Returns the node for the owner's feature. Called only when the feature is set. Equal values must give equal
     * nodes.
     */
    Node encode(EObject owner);

    /**
     * Like {@link #encode(EObject)}, which it calls by default, for a codec that writes some features in the usual
     * form.
     */
    default Node encode(EObject owner, @SuppressWarnings("unused") Writing writing) {
        return encode(owner);
    }
}
