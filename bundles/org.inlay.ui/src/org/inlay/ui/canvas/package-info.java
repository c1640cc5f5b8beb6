/** The GEF viewer, edit part, tools and policy that every pixel canvas shares. GEF's raw types stay in this package. */
package org.inlay.ui.canvas;
