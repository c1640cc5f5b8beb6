/** Reads a project as it was at a git commit. */
package org.inlay.versions;
