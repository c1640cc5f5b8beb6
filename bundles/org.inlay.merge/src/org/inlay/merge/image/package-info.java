/** The three-way merge of one image, by cell. It knows nothing of git. */
package org.inlay.merge.image;
