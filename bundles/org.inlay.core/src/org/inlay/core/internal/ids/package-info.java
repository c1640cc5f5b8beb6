/** The id log, and the ids that it has lost to git or to an editor. */
package org.inlay.core.internal.ids;
