/** What a snapshot knows of its files without loading them: their stamps, and a summary of each document. */
package org.inlay.core.internal.index;
