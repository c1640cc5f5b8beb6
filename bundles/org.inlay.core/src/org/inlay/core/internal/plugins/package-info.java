/** Reads the extension registry, installs drop-ins, and contains the failures of plug-ins. */
package org.inlay.core.internal.plugins;
