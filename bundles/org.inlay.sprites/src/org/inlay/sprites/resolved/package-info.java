/**
 * The resolved form of a map, in which each cell has its art chosen and each layer its final style. The painter,
 * collision and every exporter read this form, so none of them matches contexts.
 */
package org.inlay.sprites.resolved;
