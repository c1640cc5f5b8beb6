/** What {@code plugin.xml} registers. No other bundle uses it. */
package org.inlay.levels.internal;
