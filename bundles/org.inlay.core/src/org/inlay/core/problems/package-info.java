/** What Inlay says when something is wrong: problems with their place, and refusals. Uses only the JDK. */
package org.inlay.core.problems;
