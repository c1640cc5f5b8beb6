/**
 * Writes what Inlay makes for other programs: exports, atlases, renders, loose bakes and release builds. All of them go
 * through this package, which ensures that no output replaces or deletes a file that Inlay did not write.
 */
package org.inlay.core.output;
