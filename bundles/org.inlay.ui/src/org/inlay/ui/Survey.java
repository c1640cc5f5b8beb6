package org.inlay.ui;

import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.widgets.Widget;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;

/**
 * An {@link Inquiry} that loads all documents of a type. While they are few, the shared model answers at once. Otherwise a
 * model of the saved files does, which is kept for the next question.
 */
public final class Survey {
    private static final int FEW = 200;

    private final Inquiry inquiry;
    private final String type;
    private OpenProject copied;
    private Project copy;
    private int revision;

    /** @param name what the user is told, if it takes long */
    public Survey(Widget owner, String name, String type) {
        this.inquiry = new Inquiry(owner, name);
        this.type = type;
    }

    /** @param question whose answer holds no object of the model, since that stays with another thread */
    public <T> void ask(OpenProject open, Function<Project, T> question, Consumer<T> show, Consumer<Refusal> refuse) {
        boolean areFew = open.project().types().find(type).stream()
                .allMatch(found -> open.project().index().entries(found).size() <= FEW);
        int wanted = open.savedRevision();
        inquiry.<Runnable>ask(
                areFew,
                () -> {
                    try {
                        T answer = areFew ? question.apply(open.project()) : answer(open, wanted, question);
                        return () -> show.accept(answer);
                    } catch (Refusal refusal) {
                        return () -> refuse.accept(refusal);
                    }
                },
                Runnable::run);
    }

    public void withdraw() {
        inquiry.withdraw();
    }

    /** Waits until what was asked is shown. */
    public void finish() {
        inquiry.finish();
    }

    private synchronized <T> T answer(OpenProject open, int wanted, Function<Project, T> question) {
        if (copied != open) {
            copy = open.copy();
        } else if (revision != wanted) {
            copy.refresh();
        }
        copied = open;
        revision = wanted;
        return question.apply(copy);
    }
}
