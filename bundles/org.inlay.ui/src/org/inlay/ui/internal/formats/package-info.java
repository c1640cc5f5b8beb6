/** The Import and Export menus, and the dialogs for the formats that have no wizard of their own. */
package org.inlay.ui.internal.formats;
