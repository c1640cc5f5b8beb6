/**
 * The core's refactorings in the dialogs of the platform's refactoring toolkit, and the way into them from a file
 * navigator and from a problem. It decides nothing about what a refactoring changes.
 */
package org.inlay.ui.refactoring;
