/** The export and the import of a type as CSV, for work in a spreadsheet. */
package org.inlay.tables.csv;
