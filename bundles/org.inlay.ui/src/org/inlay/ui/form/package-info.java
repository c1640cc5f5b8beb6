/**
 * Fields for the features of any model, derived from its metamodel, for the side of an editor.
 */
package org.inlay.ui.form;
