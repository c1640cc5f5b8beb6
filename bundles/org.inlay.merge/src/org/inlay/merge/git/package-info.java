/** Finds the merge that git has stopped or made, and reads and writes git's index. */
package org.inlay.merge.git;
