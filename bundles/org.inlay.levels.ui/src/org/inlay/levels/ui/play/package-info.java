/** The Play view: it steps a level's simulation by the clock, passes it the keys, and shows and sounds the result. */
package org.inlay.levels.ui.play;
