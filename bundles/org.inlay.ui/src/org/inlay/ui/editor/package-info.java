/** The base of every document editor: loading and saving, undo, text fields, and the Properties and Outline views. */
package org.inlay.ui.editor;
