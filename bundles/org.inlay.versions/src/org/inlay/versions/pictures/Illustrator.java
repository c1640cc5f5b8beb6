package org.inlay.versions.pictures;

/** Chooses the pictures that show a change to a resource of one type. A type that has none is drawn by its renderer. */
public interface Illustrator {
    /** Gives the collector a pair for each aspect of the resource, changed or not. At least one side is present. */
    void illustrate(Sides<Subject> sides, PairCollector collector);
}
