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
import org.inlay.bake.BakePlan;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.rig.Model;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.ui.OpenProject;

/** Bakes a recipe in the background for the preview, and writes nothing. A new request cancels the previous one. */
final class PreviewBakeJob {
    /**
     * The most samples along a frame's side. Large frames are shown scaled down, so they need fewer samples per pixel.
     */
    private static final int MAX_SAMPLES_ACROSS = 512;

    /** @param sources a value that changes whenever one of the model's files changes */
    record Request(Path file, String shown, Object sources, BakePlan plan) {}

    record Result(Bake bake, Map<Bake.FrameSlot, Pixels> clean, Map<Bake.FrameSlot, Pixels> raw) {}

    private final OpenProject open;
    private final Runnable listener;
    private Optional<Request> lastRequest = Optional.empty();
    private Optional<Job> running = Optional.empty();
    private Optional<Model> model = Optional.empty();
    private Optional<Result> result = Optional.empty();
    private Optional<String> failure = Optional.empty();

    /** @param listener runs on the UI thread after each result or failure */
    PreviewBakeJob(OpenProject open, Runnable listener) {
        this.open = open;
        this.listener = listener;
    }

    /** Starts a preview of the recipe, unless neither its settings nor its model's files have changed. */
    void update(Recipe recipe) {
        try {
            Project project = open.project();
            String path = Recipes.modelPath(project, recipe);

            Request request = new Request(
                    project.folder().root().resolve(path), path, revisions(project, path), Recipes.plan(recipe));
            if (!lastRequest.equals(Optional.of(request))) {
                start(
                        request,
                        model.filter(read -> lastRequest
                                .filter(last -> last.file.equals(request.file) && last.sources.equals(request.sources))
                                .isPresent()));
            }
        } catch (Refusal refusal) {
            cancel();
            failure = Optional.of(refusal.getMessage());
        }
    }

    void cancel() {
        running.ifPresent(Job::cancel);
        running = Optional.empty();
        lastRequest = Optional.empty();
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
        lastRequest = Optional.of(request);
        failure = Optional.empty();
        model = known.or(() -> model.filter(read -> read.sources().contains(request.file)));
        Job job = Job.create("Previewing " + request.shown, (ICoreRunnable) monitor -> {
            Optional<Model> read = known;
            try {
                read = known.or(() -> Optional.of(ModelFiles.read(request.file, request.shown)));
                publishOutcome(
                        request,
                        read,
                        Optional.of(bakePreview(read.get(), request.plan, SubMonitor.convert(monitor, 5))),
                        Optional.empty());
            } catch (Refusal refusal) {
                publishOutcome(request, read, Optional.empty(), Optional.of(refusal.getMessage()));
            } catch (OutOfMemoryError e) {
                publishOutcome(
                        request, read, Optional.empty(), Optional.of("the preview needs more memory than Inlay has"));
            }
        });
        running = Optional.of(job);
        job.schedule();
    }

    private static Result bakePreview(Model model, BakePlan plan, SubMonitor progress) {
        FrameStyle style = plan.style();
        int samples =
                MAX_SAMPLES_ACROSS / Math.max(style.size().width(), style.size().height());
        FrameStyle quick = new FrameStyle(
                style.size(),
                Math.max(1, Math.min(style.samples(), samples)),
                style.outline(),
                style.shadow(),
                style.colours());
        Bake bake = new Bake(model, new BakePlan(plan.clips(), plan.camera(), quick), progress.split(1));
        Map<Bake.FrameSlot, Pixels> clean = bake.frames(progress.split(2));
        return new Result(
                bake,
                clean,
                bake.sampledClips().stream()
                                .allMatch(sampledClip -> sampledClip.raw().equals(sampledClip.clean()))
                        ? clean
                        : bake.rawFrames(progress.split(2)));
    }

    private void publishOutcome(Request request, Optional<Model> read, Optional<Result> made, Optional<String> cause) {
        open.runLater(() -> {
            if (lastRequest.filter(last -> last == request).isPresent()) {
                running = Optional.empty();
                model = read;
                result = made;
                failure = cause;
                // The model's other files are known only now that it has been read.
                lastRequest = Optional.of(new Request(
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
