/**
 * The workbench behind the API: open projects, their builder and markers, and the views that {@code plugin.xml}
 * registers.
 */
package org.inlay.ui.internal;
