/** The form editor, which opens any document that has no editor of its own. */
package org.inlay.ui.internal.form;
