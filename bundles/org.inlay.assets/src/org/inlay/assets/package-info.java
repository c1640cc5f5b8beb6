/**
 * Tagged assets: their kinds, the project's vocabulary, their source files, and queries that find them as a game would.
 * Depends on {@code org.inlay.sprites} and its dependencies.
 */
package org.inlay.assets;
