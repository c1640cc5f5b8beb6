/**
 * The page that lists a project's assets, and the dialogs that create and tag many assets at once. Uses {@code
 * org.inlay.ui}.
 */
package org.inlay.assets.ui.catalogue;
