/** Makes or updates sheets, animations, tiles and entities from a tree; see {@code docs/crossfire.md}. */
package org.inlay.crossfire.importing;
