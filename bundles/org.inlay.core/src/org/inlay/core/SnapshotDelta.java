package org.inlay.core;

import java.util.Map;
import java.util.Set;

/**
 * How one {@link Snapshot} differs from an earlier one.
 *
 * @param paths the files that came, went or may have changed
 * @param documents those that may now mean something else: the ones that came, went or changed, the ones that name a changed file, and all that use any of these
 * @param renames the new reference of each document that was renamed, by its old one
 */
public record SnapshotDelta(Set<String> paths, Set<Ref> documents, Map<Ref, Ref> renames) {}
