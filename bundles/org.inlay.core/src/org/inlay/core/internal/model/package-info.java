/** The YAML form of any EMF model, derived from its metamodel and the {@code inlay} annotations there. */
package org.inlay.core.internal.model;
