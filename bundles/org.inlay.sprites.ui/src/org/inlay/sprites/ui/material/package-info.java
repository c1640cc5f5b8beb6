/** The material editor: a row of faces for each subtype, and previews of blocks. */
package org.inlay.sprites.ui.material;
