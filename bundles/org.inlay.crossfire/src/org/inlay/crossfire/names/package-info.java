/** Parses and formats the names of Crossfire's naming convention. This package reads no files. */
package org.inlay.crossfire.names;
