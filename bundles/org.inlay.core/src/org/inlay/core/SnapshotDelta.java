package org.inlay.core;

import java.util.Map;
import java.util.Set;

/**
 * How one {@link Snapshot} differs from an earlier one.
 *
 * @param paths the files that were added, removed or may have changed
 * @param documents the affected documents: those that were added, removed or changed, those that name a changed file,
 *     and all that use any of these
 * @param renames the new reference of each document that was renamed, by its old one
 */
public record SnapshotDelta(Set<String> paths, Set<Ref> documents, Map<Ref, Ref> renames) {}
