/** Recipes in a project: checks them, tells whether they are stale, and bakes them into a sheet and an animation. */
package org.inlay.bake.project;
