/** Tells which element of a project's own types has become which. */
package org.inlay.versions.types;
