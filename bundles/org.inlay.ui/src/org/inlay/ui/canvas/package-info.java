/**
 * The GEF viewer that every canvas shares, with its edit parts, mouse trackers and drops.
 */
package org.inlay.ui.canvas;
