/** The rules of {@code inlay lint crossfire}. What a whole set or all phases of a name share is reported once. */
package org.inlay.crossfire.lint;
