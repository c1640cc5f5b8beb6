/** Records an import's source, and merges a later import of that source into the project, three-way. */
package org.inlay.sprites.imports;
