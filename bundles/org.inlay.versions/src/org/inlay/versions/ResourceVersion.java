package org.inlay.versions;

import org.inlay.core.Ref;

/**
 * A commit that changed a resource's files.
 *
 * @param ref the document's reference in that commit, which differs from today's if it has been renamed since
 */
public record ResourceVersion(Commit commit, Ref ref) {}
