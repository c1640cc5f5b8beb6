/** Bakes a 3D model into frames; see {@code docs/baking.md}. Nothing here but {@code project} knows a project. */
package org.inlay.bake;
