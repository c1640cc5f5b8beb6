/**
 * Shows the core's refactorings in the dialogs of the platform's refactoring toolkit, and starts them from file
 * navigators and problems. The core alone decides what a refactoring changes.
 */
package org.inlay.ui.internal.refactoring;
