/**
 * Loads resource types from the extension registry and from a project's own metamodels, and checks that the core can
 * store their documents.
 */
package org.inlay.core.internal.types;
