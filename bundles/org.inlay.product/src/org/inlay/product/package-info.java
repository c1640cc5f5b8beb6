/** The standalone product: its application, window, menus and start page. Uses {@code org.inlay.ui}. */
package org.inlay.product;
