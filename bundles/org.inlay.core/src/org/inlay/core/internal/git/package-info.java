/** Reads git repositories, without running a program or writing a file. */
package org.inlay.core.internal.git;
