/** What the three-way merge must know of maps and sheets, beyond their metamodel. */
package org.inlay.sprites.merging;
