/** Finds the problems of a project, and lists the credits of its art. */
package org.inlay.core.internal.check;
