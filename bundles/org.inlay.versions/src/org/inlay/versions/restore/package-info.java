/** Brings back an earlier version of a document, so that it fits the project as it is today. */
package org.inlay.versions.restore;
