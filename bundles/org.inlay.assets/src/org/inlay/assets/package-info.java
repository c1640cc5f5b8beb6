/**
 * Tagged assets: their kinds, the project's vocabulary, their sources, and finding them as a game would. Uses {@code
 * org.inlay.sprites} and all below it.
 */
package org.inlay.assets;
