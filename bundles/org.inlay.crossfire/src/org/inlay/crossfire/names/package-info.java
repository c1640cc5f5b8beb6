/** Crossfire's naming convention, both ways: the meaning of a name, and the name for a meaning. It reads no file. */
package org.inlay.crossfire.names;
