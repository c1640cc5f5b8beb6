/** Results that are derived from documents, and the file that keeps them and the index between runs. */
package org.inlay.core.internal.cache;
