/**
 * Remembers the window, its views and its editors for each project. The platform's {@code workbench.xmi} cannot do
 * this, since it serves one workspace for the life of the process, and also holds the menus and the tabs of files that
 * have gone.
 */
package org.inlay.product.state;
