package org.inlay.ui;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Widget;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Refusal;

/** Runs a widget's queries over all documents of a type in the background, including their unsaved changes. */
public final class BackgroundTypeQuery {
    private final LatestResultJob job;
    private final String type;

    /** Kept for the next query, which then loads only the documents that have changed. */
    private Project project;

    /**
     * Creates a runner for queries over a type. It delivers nothing once the owner is disposed.
     *
     * @param name the job's name, which the user sees if it takes long
     */
    public BackgroundTypeQuery(Widget owner, String name, String type) {
        this.job = new LatestResultJob(owner, name);
        this.type = type;
    }

    /**
     * Cancels the pending query, and starts another. Its result or its refusal is delivered on the UI thread.
     *
     * @param question must return no model object, since the model belongs to another thread
     */
    public <T> void submit(
            OpenProject open, Function<Project, T> question, Consumer<T> show, Consumer<Refusal> refuse) {
        Snapshot saved = open.project().snapshot();
        ChangeSet unsaved = new ChangeSet(
                "Unsaved",
                open.project().loaded().modified().stream()
                        .filter(document -> document.type().name().equals(type))
                        .flatMap(BackgroundTypeQuery::changesOf)
                        .toList());
        job.<Runnable>submit(
                () -> {
                    try {
                        T answer = runQuery(saved.after(unsaved), question);
                        return () -> show.accept(answer);
                    } catch (Refusal refusal) {
                        return () -> refuse.accept(refusal);
                    }
                },
                Runnable::run);
    }

    /** Cancels the pending query, if there is one. */
    public void cancel() {
        job.cancel();
    }

    /** Waits until the pending result is shown. */
    public void awaitResult() {
        job.awaitResult();
    }

    private synchronized <T> T runQuery(Snapshot snapshot, Function<Project, T> question) {
        if (project == null || !project.folder().root().equals(snapshot.folder().root())) {
            project = new Project(snapshot);
        }
        project.moveTo(snapshot);
        return question.apply(project);
    }

    /** Returns no changes for a document that is too invalid to save, so that its saved version is used. */
    private static Stream<FileChange> changesOf(Document document) {
        try {
            return document.changes().stream();
        } catch (Refusal invalid) {
            return Stream.empty();
        }
    }
}
