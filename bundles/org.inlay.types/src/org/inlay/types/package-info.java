/**
 * Creates and edits a project's own metamodels in a designer's terms. An edit changes only its own part of the XML, and
 * is checked by loading the result. A change that saved documents must follow is a refactoring.
 */
package org.inlay.types;
