/** Maps: painting them, and drawing blocks with their neighbours as the game does. Uses {@code org.inlay.sprites}. */
package org.inlay.sprites.maps;
