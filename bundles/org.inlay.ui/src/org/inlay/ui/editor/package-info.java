/** The base of every document editor: its life with the document, undo, fields, Properties and Outline. */
package org.inlay.ui.editor;
