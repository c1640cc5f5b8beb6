/** Tests that drive the running product with mouse and key events, and assert on the files that it writes. */
package org.inlay.ui.tests;
