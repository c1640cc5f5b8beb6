/** The wizards that make resources from an image. */
package org.inlay.sprites.ui.wizards;
