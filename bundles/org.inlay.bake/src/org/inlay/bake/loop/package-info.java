/** Steps a clip at a fixed rate, finds where it closes best, and blends the seam. */
package org.inlay.bake.loop;
