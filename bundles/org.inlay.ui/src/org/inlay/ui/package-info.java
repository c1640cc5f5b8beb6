/**
 * What an editor needs of the workbench: open projects, operations with undo, pickers, and work in the background.
 * Unless a method says otherwise, call all of this API on the UI thread.
 */
package org.inlay.ui;
