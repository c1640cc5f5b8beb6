/**
 * The form editor, which opens any document that has no editor of its own, and the fields that side panels share with
 * it.
 */
package org.inlay.ui.internal.form;
