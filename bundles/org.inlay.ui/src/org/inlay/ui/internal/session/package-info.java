/** The documents that are being edited: their undo stacks, and how they are saved and reloaded. */
package org.inlay.ui.internal.session;
