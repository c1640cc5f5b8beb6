/** Keeps a copy of unsaved work, and brings it back after a crash. */
package org.inlay.ui.recovery;
