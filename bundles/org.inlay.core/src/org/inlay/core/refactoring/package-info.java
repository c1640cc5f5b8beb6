/**
 * Changes that reach across documents: renaming, moving, replacing, renumbering and mending. They know resources only
 * through the metamodel, so they hold for every type. Each computes a change set from the saved files, and writes nothing.
 */
package org.inlay.core.refactoring;
