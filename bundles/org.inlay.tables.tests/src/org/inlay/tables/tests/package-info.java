/** Tests of the table model and of CSV. */
package org.inlay.tables.tests;
