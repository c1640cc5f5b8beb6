/** The level editor: a graph of events, a stage, a timeline, and a panel for the selected event. */
package org.inlay.levels.ui.level;
