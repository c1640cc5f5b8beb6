/** The wizard that imports a Crossfire tree, and the command that exports one. */
package org.inlay.formats.ui.crossfire;
