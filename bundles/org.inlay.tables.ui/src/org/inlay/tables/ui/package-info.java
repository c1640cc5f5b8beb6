/**
 * The editor that shows all resources of a type as a table. {@code TableLoader} reads the rows in the background,
 * {@code ShownRows} orders them, and {@code TableWriter} writes each of the user's actions as one change set.
 */
package org.inlay.tables.ui;
