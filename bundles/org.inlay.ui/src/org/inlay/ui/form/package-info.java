/** The default editor for types that have no editor of their own: a form derived from the metamodel. */
package org.inlay.ui.form;
