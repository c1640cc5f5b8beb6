/** Backs up unsaved work, and restores it after a crash. */
package org.inlay.ui.internal.recovery;
