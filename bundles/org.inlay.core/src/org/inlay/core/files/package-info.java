/**
 * Reads a project's files, changes several of them atomically, and watches for outside changes. Knows nothing of
 * documents.
 */
package org.inlay.core.files;
