/** The rules, importer, renderer and build output that {@code plugin.xml} registers. No other bundle uses them. */
package org.inlay.assets.internal;
