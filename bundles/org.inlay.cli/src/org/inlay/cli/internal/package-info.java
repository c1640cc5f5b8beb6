/** The application, and the commands that work on any project. */
package org.inlay.cli.internal;
