package org.inlay.merge.model;

/** One of the two versions that are merged. */
public enum Side {
    OURS,
    THEIRS;

    public Side other() {
        return this == OURS ? THEIRS : OURS;
    }
}
