/** What {@code plugin.xml} registers with the workspace and the workbench. */
package org.inlay.ui.internal;
