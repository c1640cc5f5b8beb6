/** The wizard that adds a sheet. */
package org.inlay.sprites.ui.wizards;
