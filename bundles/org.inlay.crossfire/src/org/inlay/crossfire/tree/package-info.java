/**
 * Reads an arch tree as the server does, and records the file and line of each definition. This package does not depend
 * on a project.
 */
package org.inlay.crossfire.tree;
