/** The form for a project's {@code inlay.yaml}. */
package org.inlay.ui.internal.settings;
