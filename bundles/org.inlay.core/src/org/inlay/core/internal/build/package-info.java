/** What Inlay remembers of the last build. */
package org.inlay.core.internal.build;
