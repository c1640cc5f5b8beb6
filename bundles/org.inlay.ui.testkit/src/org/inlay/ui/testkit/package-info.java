/** Drives the running product with mouse and key events, and holds the probes that run inside an installation. */
package org.inlay.ui.testkit;
