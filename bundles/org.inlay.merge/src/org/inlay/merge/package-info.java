/** Finishes a merge that git has stopped, and mends what git has merged wrongly. */
package org.inlay.merge;
