/**
 * The wizard that imports from Aseprite, Tiled, atlases, character sheets and loose images, and the exports that go
 * with it.
 */
package org.inlay.formats.ui.art;
