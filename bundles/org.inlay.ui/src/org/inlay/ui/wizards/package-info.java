/**
 * Bases for the wizards that make resources, and for the dialogs of refactorings.
 */
package org.inlay.ui.wizards;
