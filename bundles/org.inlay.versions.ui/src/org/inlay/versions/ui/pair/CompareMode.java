package org.inlay.versions.ui.pair;

/** How two pictures are laid out. */
public enum CompareMode {
    SIDE_BY_SIDE("Side by Side"),
    /** The first picture is left of a divider, and the second is right of it. */
    SWIPE("Swipe"),
    /** The first picture fades into the second. */
    ONION_SKIN("Onion Skin");

    private final String label;

    CompareMode(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
