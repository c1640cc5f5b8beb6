/**
 * The base of every document editor, which loads, saves, undoes, and fills the Properties and Outline views.
 */
package org.inlay.ui.editor;
