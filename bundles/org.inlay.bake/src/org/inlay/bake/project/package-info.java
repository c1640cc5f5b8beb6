/** Recipes: their rule, whether they are stale, and the sheet and animation that they make. */
package org.inlay.bake.project;
