/** Tests of entities, levels and their export. */
package org.inlay.levels.tests;
