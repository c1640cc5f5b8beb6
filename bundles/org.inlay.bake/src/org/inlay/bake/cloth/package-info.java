/**
 * Simulates cloth, and keeps it out of the body. The body is all that is not simulated, wrapped in one convex hull
 * for each bone. Whole triangles of cloth collide with the hulls, so that a limb cannot pass between coarse vertices.
 */
package org.inlay.bake.cloth;
