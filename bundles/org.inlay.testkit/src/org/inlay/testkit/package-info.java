/** Builds projects in a few lines, runs commands on them, and finds the real sample files. For any bundle's tests. */
package org.inlay.testkit;
