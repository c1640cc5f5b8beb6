/**
 * Exports a project as a Crossfire arch tree. Imported resources keep their Crossfire names, and the others get new
 * ones.
 */
package org.inlay.crossfire.exporting;
