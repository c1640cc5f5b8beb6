/** Reads atlases, character sheets and loose images. */
package org.inlay.interop.sheets;
