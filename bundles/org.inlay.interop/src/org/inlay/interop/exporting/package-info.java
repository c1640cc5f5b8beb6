/** Writes Tiled's files, and GIFs. */
package org.inlay.interop.exporting;
