/** Merges imported art into a project, where it updates what a previous import of the same source made. */
package org.inlay.interop.merging;
