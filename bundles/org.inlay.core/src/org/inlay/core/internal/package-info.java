/** The index, the id log, the checker and the reading of extensions. */
package org.inlay.core.internal;
