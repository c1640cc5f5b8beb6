/** Brings art into a project, where it takes the place of what an earlier import has made of the same source. */
package org.inlay.interop.merging;
