/** Runs imports in the IDE, and offers to run them again. */
package org.inlay.sprites.ui.imports;
