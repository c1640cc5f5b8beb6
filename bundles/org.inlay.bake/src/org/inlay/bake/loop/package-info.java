/** Samples a clip at a fixed rate, finds where it loops best, and blends the seam. */
package org.inlay.bake.loop;
