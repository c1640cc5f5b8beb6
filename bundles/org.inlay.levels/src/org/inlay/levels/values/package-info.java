/** The values that the metamodel of levels spells in a form of its own. All are in pixels, with y down. */
package org.inlay.levels.values;
