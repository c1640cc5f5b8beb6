/**
 * Projects, their documents and the references between them, and the interfaces through which a resource type plugs
 * in. Knows no resource type. Uses EMF, the extension registry and {@code org.inlay.graphics}.
 */
package org.inlay.core;
