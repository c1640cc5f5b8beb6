/** The operations on sheets, animations and tiles. Each edits a draft or computes a change set. */
package org.inlay.sprites.edits;
