/** The data types of the level metamodel, each with its own text format. All are in pixels, with y down. */
package org.inlay.levels.values;
