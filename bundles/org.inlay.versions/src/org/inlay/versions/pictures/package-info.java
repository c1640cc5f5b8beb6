/**
 * Draws a resource before and after a change, for the page of a review and for the IDE. Start at {@link
 * org.inlay.versions.pictures.ChangePictures#of}.
 */
package org.inlay.versions.pictures;
