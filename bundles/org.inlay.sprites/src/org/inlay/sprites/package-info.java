/**
 * Sheets, animations, tiles and materials: what they show, how they are drawn, the operations on them, and what an
 * engine target must answer about them. Uses {@code org.inlay.core} and {@code org.inlay.graphics}.
 */
package org.inlay.sprites;
