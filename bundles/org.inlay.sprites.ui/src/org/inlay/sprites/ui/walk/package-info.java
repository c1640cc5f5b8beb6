/** The Test Walk view, which tries a character out on a map. */
package org.inlay.sprites.ui.walk;
