package org.inlay.core.problems;

import java.util.List;

/** The user has cancelled the work, and needs no message about it. */
public final class Cancellation extends Refusal {
    private static final long serialVersionUID = 1L;

    public Cancellation() {
        super("it was cancelled", List.of(), false, null);
    }
}
