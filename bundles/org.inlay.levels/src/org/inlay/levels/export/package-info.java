/**
 * {@code inlay export levels}. One tree of plain values is written as JSON and as XML; {@code docs/levels.md} has the
 * format.
 */
package org.inlay.levels.export;
