package org.inlay.core;

import org.inlay.core.problems.Location;

/**
 * One reference in a saved document.
 *
 * @param user the document that holds the reference
 * @param target the reference as it is written
 */
public record Usage(Ref user, Ref target, Location location) {}
