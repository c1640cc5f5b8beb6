/**
 * A grid of cells that behaves like a spreadsheet's: it draws, scrolls, selects and takes typed text. It knows nothing
 * of documents, and leaves the meaning of a value to its owner.
 */
package org.inlay.tables.ui.grid;
