/** The rules, behaviours, renderer and starter that {@code plugin.xml} registers. No other bundle uses them. */
package org.inlay.levels.internal;
