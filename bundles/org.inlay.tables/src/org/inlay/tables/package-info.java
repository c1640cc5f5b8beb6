/**
 * The resources of any type as a table. {@link org.inlay.tables.TypeTable} derives the columns from the metamodel and
 * reads rows, which are immutable. {@link org.inlay.tables.TableEdit} changes many cells in one draft.
 */
package org.inlay.tables;
