package org.inlay.core.problems;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Inlay will not or cannot do what was asked, and has changed nothing. The message is written for the user. */
public sealed class Refusal extends RuntimeException permits Cancellation {
    private static final long serialVersionUID = 1L;

    private final transient List<Problem> problems;
    private final boolean badInput;

    Refusal(String message, List<Problem> problems, boolean badInput, Throwable cause) {
        super(message, cause);
        this.problems = problems.stream().sorted(Problem.ORDER).toList();
        this.badInput = badInput;
    }

    /** Refuses a request that was understood but would do harm. */
    public static Refusal of(String message) {
        return of(message, List.of());
    }

    /** Refuses a request that was understood but is blocked by the given problems. */
    public static Refusal of(String message, List<Problem> problems) {
        return new Refusal(message, problems, false, null);
    }

    /** Refuses a request if there is a reason to. */
    public static void throwIfPresent(Optional<String> reason) {
        if (reason.isPresent()) {
            throw of(reason.get());
        }
    }

    /** Refuses a request that names something missing or unreadable. */
    public static Refusal badInput(String message) {
        return badInput(message, List.of());
    }

    public static Refusal badInput(String message, List<Problem> problems) {
        return new Refusal(message, problems, true, null);
    }

    public static Refusal cannotRead(Object file, IOException cause) {
        return new Refusal("cannot read " + file + ": " + Wording.cause(cause), List.of(), true, cause);
    }

    public static Refusal cannotWrite(Object file, IOException cause) {
        return new Refusal("cannot write " + file + ": " + Wording.cause(cause), List.of(), false, cause);
    }

    public List<Problem> problems() {
        return problems;
    }

    public boolean isBadInput() {
        return badInput;
    }
}
