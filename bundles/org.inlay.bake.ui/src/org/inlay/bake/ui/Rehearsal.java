package org.inlay.bake.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.inlay.bake.Bake;
import org.inlay.bake.Plan;
import org.inlay.bake.formats.Models;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.render.Finish;
import org.inlay.bake.rig.Model;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.ui.OpenProject;

/** Bakes a recipe in the background for the preview, and writes nothing. A new request cancels the previous one. */
final class Rehearsal {
    /**
     * The most samples along a frame's side. Large frames are shown scaled down, so they need fewer samples per pixel.
     */
    private static final int MOST_SAMPLES_ACROSS = 512;

    /** @param sources a value that changes whenever one of the model's files changes */
    record Request(Path file, String shown, Object sources, Plan plan) {}

    record Result(Bake bake, Map<Bake.Slot, Pixels> clean, Map<Bake.Slot, Pixels> raw) {}

    private final OpenProject open;
    private final Runnable listener;
    private Optional<Request> asked = Optional.empty();
    private Optional<Job> running = Optional.empty();
    private Optional<Model> model = Optional.empty();
    private Optional<Result> result = Optional.empty();
    private Optional<String> failure = Optional.empty();

    /** @param listener runs on the UI thread after each result or failure */
    Rehearsal(OpenProject open, Runnable listener) {
        this.open = open;
        this.listener = listener;
    }

    /** Starts a preview of the recipe, unless neither its settings nor its model's files have changed. */
    void follow(Recipe recipe) {
        try {
            Project project = open.project();
            String path = Recipes.modelPath(project, recipe);

            Request request = new Request(
                    project.folder().root().resolve(path), path, revisions(project, path), Recipes.plan(recipe));
            if (!asked.equals(Optional.of(request))) {
                start(
                        request,
                        model.filter(read -> asked.filter(
                                        last -> last.file.equals(request.file) && last.sources.equals(request.sources))
                                .isPresent()));
            }
        } catch (Refusal refusal) {
            stop();
            failure = Optional.of(refusal.getMessage());
        }
    }

    void stop() {
        running.ifPresent(Job::cancel);
        running = Optional.empty();
        asked = Optional.empty();
        result = Optional.empty();
    }

    /** Returns the model that was read last, even if the recipe does not fit it. */
    Optional<Model> model() {
        return model;
    }

    /** Returns the latest result, which is kept until the next one is ready. */
    Optional<Result> result() {
        return result;
    }

    boolean isRunning() {
        return running.isPresent();
    }

    Optional<String> failure() {
        return failure;
    }

    private void start(Request request, Optional<Model> known) {
        running.ifPresent(Job::cancel);
        asked = Optional.of(request);
        failure = Optional.empty();
        model = known.or(() -> model.filter(read -> read.sources().contains(request.file)));
        Job job = Job.create("Previewing " + request.shown, (ICoreRunnable) monitor -> {
            Optional<Model> read = known;
            try {
                read = known.or(() -> Optional.of(Models.read(request.file, request.shown)));
                finish(
                        request,
                        read,
                        Optional.of(rehearse(read.get(), request.plan, SubMonitor.convert(monitor, 5))),
                        Optional.empty());
            } catch (Refusal refusal) {
                finish(request, read, Optional.empty(), Optional.of(refusal.getMessage()));
            }
        });
        running = Optional.of(job);
        job.schedule();
    }

    private static Result rehearse(Model model, Plan plan, SubMonitor progress) {
        Finish finish = plan.finish();
        int samples = MOST_SAMPLES_ACROSS
                / Math.max(finish.size().width(), finish.size().height());
        Finish quick = new Finish(
                finish.size(),
                Math.max(1, Math.min(finish.samples(), samples)),
                finish.outline(),
                finish.shadow(),
                finish.colours());
        Bake bake = new Bake(model, new Plan(plan.clips(), plan.camera(), quick), progress.split(1));
        Map<Bake.Slot, Pixels> clean = bake.frames(progress.split(2));
        return new Result(
                bake,
                clean,
                bake.takes().stream().allMatch(take -> take.raw().equals(take.clean()))
                        ? clean
                        : bake.rawFrames(progress.split(2)));
    }

    private void finish(Request request, Optional<Model> read, Optional<Result> made, Optional<String> cause) {
        open.later(() -> {
            if (asked.filter(last -> last == request).isPresent()) {
                running = Optional.empty();
                model = read;
                result = made;
                failure = cause;
                // The model's other files are known only now that it has been read.
                asked = Optional.of(new Request(
                        request.file, request.shown, revisions(open.project(), request.shown), request.plan));
                listener.run();
            }
        });
    }

    private List<Long> revisions(Project project, String path) {
        return Stream.concat(
                        Stream.of(path),
                        model.stream().flatMap(read -> read.sources().stream()).map(project.folder()::pathOf))
                .distinct()
                .map(project.snapshot()::revision)
                .toList();
    }
}
