/** The Crossfire data that an import leaves in a project, for the export and for the next import. */
package org.inlay.crossfire;
