/** Reads an arch tree as the server does, and keeps the place of each thing. It knows no project. */
package org.inlay.crossfire.tree;
