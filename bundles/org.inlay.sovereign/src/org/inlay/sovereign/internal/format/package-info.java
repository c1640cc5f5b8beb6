/** The engine's four JSON files as records, read with its tolerances and written byte for byte. Knows no document. */
package org.inlay.sovereign.internal.format;
