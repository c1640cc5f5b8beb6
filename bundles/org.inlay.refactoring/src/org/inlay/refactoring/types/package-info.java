/**
 * Changes to a project's own types that carry its documents along. {@code TypeRefactorings}
 * changes an {@code .ecore} and the documents together; {@code OrphanFixes} repairs the
 * documents after the {@code .ecore} was edited by hand. Both edit text rather than models, so all else stays as it is.
 */
package org.inlay.refactoring.types;
