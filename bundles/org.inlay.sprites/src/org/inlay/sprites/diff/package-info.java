/** The words for changes to sheets, animations, tiles and maps, and the rules for what then looks different. */
package org.inlay.sprites.diff;
