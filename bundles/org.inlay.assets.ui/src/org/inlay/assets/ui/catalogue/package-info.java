/** The page that lists a project's assets, and the dialogs that make and label many at once. Uses {@code org.inlay.ui}. */
package org.inlay.assets.ui.catalogue;
