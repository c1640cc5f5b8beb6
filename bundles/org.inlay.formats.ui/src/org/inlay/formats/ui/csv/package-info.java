/** The commands that export and import a type as CSV. */
package org.inlay.formats.ui.csv;
