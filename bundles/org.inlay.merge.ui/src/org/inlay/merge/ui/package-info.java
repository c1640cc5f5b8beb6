/** Offers to finish a merge, and lets the user choose a side where both changed one thing. */
package org.inlay.merge.ui;
