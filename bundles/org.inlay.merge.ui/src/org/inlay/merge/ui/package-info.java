/**
 * Finishes a merge in the IDE. {@link org.inlay.merge.ui.MergeOffer} says when there is one, and {@link
 * org.inlay.merge.ui.MergePage} shows it and takes the user's choices.
 */
package org.inlay.merge.ui;
