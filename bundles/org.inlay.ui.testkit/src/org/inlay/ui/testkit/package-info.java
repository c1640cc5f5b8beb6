/**
 * Drives the running workbench with mouse and key events. A test registers an {@link org.inlay.ui.testkit.Ide}, and
 * runs on the UI thread.
 */
package org.inlay.ui.testkit;
