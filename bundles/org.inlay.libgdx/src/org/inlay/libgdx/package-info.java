/** The export for libGDX. */
package org.inlay.libgdx;
