/**
 * Sheets, animations, tiles and materials: what they show, how they are drawn, the operations on them, and the rules
 * that an engine target supplies for them. Uses {@code org.inlay.core} and {@code org.inlay.graphics}.
 */
package org.inlay.sprites;
