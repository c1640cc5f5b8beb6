/**
 * A control that shows two pictures side by side, by swipe or by onion skin. It knows nothing of git or of projects.
 */
package org.inlay.versions.ui.pair;
