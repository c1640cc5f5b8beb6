/** Small things that editors, views and wizards share: colours, pictures, the clock, actions and fields. */
package org.inlay.ui.widgets;
