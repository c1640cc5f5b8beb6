/** Writes differences as one web page, which has no script and loads nothing. */
package org.inlay.versions.html;
