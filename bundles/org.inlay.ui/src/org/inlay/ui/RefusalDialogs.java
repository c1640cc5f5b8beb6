package org.inlay.ui;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.problems.Cancellation;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/** Shows the user why something was not done. */
public final class RefusalDialogs {
    private static final int PROBLEMS_SHOWN = 8;

    private RefusalDialogs() {}

    /** Runs an action. If it is refused, shows the reason in a dialog and returns false. */
    public static boolean attempt(String title, Runnable action) {
        try {
            action.run();
            return true;
        } catch (Refusal refusal) {
            if (!(refusal instanceof Cancellation)) {
                MessageDialog.openWarning(shell(), title, describe(refusal));
            }
            return false;
        }
    }

    /** Asks for confirmation. Returns true if the user chose the labelled button rather than Cancel. */
    public static boolean confirm(String title, String question, String verb) {
        return MessageDialog.open(MessageDialog.CONFIRM, shell(), title, question, SWT.NONE, verb, "Cancel") == 0;
    }

    /** A refusal's reason as a sentence, followed by its first few problems. */
    public static String describe(Refusal refusal) {
        return describe(asSentence(refusal.getMessage()), refusal.problems());
    }

    /** A message followed by the first few problems, errors first. */
    public static String describe(String message, List<Problem> problems) {
        return message
                + problems.stream()
                        .sorted(Comparator.comparing(Problem::severity))
                        .limit(PROBLEMS_SHOWN)
                        .map(problem -> "\n\n" + formatProblem(problem))
                        .collect(Collectors.joining())
                + (problems.size() > PROBLEMS_SHOWN ? "\n\nAnd " + (problems.size() - PROBLEMS_SHOWN) + " more." : "");
    }

    /** A problem as one line, with its file and line number. */
    public static String formatProblem(Problem problem) {
        return problem.location().file() + ", line " + problem.location().line() + ": " + problem.message();
    }

    /** Formats a core message as a sentence. A leading reference or path is not capitalised. */
    public static String asSentence(String message) {
        boolean startsWithWord = message.matches("(?s)[a-z]+[ ,].*");
        return (startsWithWord ? Character.toUpperCase(message.charAt(0)) + message.substring(1) : message)
                + (message.matches("(?s).*[.?]") ? "" : ".");
    }

    /** The shell that a dialog should belong to. */
    public static Shell shell() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    }
}
