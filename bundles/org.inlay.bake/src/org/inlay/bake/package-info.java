/**
 * Bakes a 3D model into frames; see {@code docs/baking.md}. Only the subpackage {@code project} depends on an Inlay
 * project.
 */
package org.inlay.bake;
