/** Writes a project as a tree: what was imported under its old names, and the rest under new ones. */
package org.inlay.crossfire.exporting;
