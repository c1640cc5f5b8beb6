/** The commands about sprites and tiles. Uses {@code org.inlay.cli} and {@code org.inlay.sprites}. */
package org.inlay.sprites.cli.internal;
