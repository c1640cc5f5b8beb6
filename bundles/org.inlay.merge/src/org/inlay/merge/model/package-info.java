/**
 * The three-way merge of one document, derived from its metamodel. It knows nothing of git. {@link
 * org.inlay.merge.model.DocumentMerge} matches the objects of the three versions, merges the models, and then merges
 * the texts so that they say the merged model.
 */
package org.inlay.merge.model;
