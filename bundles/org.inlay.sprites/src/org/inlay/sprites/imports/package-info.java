/** What an import remembers of its source, and the three-way merge of a later import into the project. */
package org.inlay.sprites.imports;
