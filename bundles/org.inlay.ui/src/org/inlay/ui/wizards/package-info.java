/** The wizards that make resources, and the ways of starting them. */
package org.inlay.ui.wizards;
