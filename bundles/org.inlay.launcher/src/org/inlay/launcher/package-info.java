/** Starts Inlay, for the launch scripts and the native launcher alike. It runs before OSGi, and uses only the JDK. */
package org.inlay.launcher;
