package org.inlay.merge.model;

import java.util.List;

/**
 * One thing that both sides have changed, or that one has deleted and the other changed.
 *
 * @param id is unique within the file, and the same whichever side is ours and whatever is chosen
 * @param place the thing in an artist's words, such as {@code phase Moving, frame time}; empty for the whole file
 * @param ours what our side did, such as {@code set it to 120ms} or {@code deleted it}
 * @param cells the cells of the merged map or image that are in dispute, if the conflict is about cells
 */
public record Conflict(String id, String place, String ours, String theirs, List<Spot> cells) {
    /** The id of a conflict that can be settled only by taking one side's whole file. */
    public static final String WHOLE_FILE = "file";

    /** A cell, counted from 0 at the top left. */
    public record Spot(int column, int row) {}

    public Conflict {
        cells = List.copyOf(cells);
    }

    public Conflict(String id, String place, String ours, String theirs) {
        this(id, place, ours, theirs, List.of());
    }

    /** Returns a conflict in which one side did one thing, and the other side another. */
    public static Conflict between(String id, String place, Side side, String deed, String otherDeed) {
        return side == Side.OURS ? new Conflict(id, place, deed, otherDeed) : new Conflict(id, place, otherDeed, deed);
    }

    /** Returns what a side did. */
    public String deedOf(Side side) {
        return side == Side.OURS ? ours : theirs;
    }

    /** Returns text such as {@code phase Moving, frame time: ours set it to 120ms, and theirs set it to 90ms}. */
    public String description() {
        return (place.isEmpty() ? "" : place + ": ")
                + (ours.equals(theirs) ? "both sides " + ours : "ours " + ours + ", and theirs " + theirs);
    }
}
