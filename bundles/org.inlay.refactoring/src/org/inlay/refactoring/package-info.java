/**
 * Changes that reach across documents: renaming, moving, replacing, renumbering and repairing. They know resources only
 * through the metamodel, so they work for every type. Each computes a change set from the saved files, and writes
 * nothing.
 */
package org.inlay.refactoring;
