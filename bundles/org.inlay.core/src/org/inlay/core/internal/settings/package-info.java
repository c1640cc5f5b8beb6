/** Reads and writes {@code inlay.yaml}. */
package org.inlay.core.internal.settings;
