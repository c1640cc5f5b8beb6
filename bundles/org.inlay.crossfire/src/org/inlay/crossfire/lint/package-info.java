/**
 * The rules of {@code inlay lint crossfire}. A problem that a whole set or all phases of a name share is reported once.
 */
package org.inlay.crossfire.lint;
