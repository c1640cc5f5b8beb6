package org.inlay.bake.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.inlay.bake.Bake;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.BakePlan;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Lighting;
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

    /** Draws all frames. On the common pool, the views that follow a drag would have to wait for the last of them. */
    private static final ForkJoinPool FRAME_POOL =
            new ForkJoinPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    /**
     * @param sources a value that changes whenever one of the model's files changes
     * @param fitted the plan without a fixed scale, which is shown if the model does not fit at that scale
     */
    private record Request(Path file, String shown, Object sources, BakePlan plan, BakePlan fitted, boolean withRaw) {}

    /** @param frames empty while they are being drawn */
    record Result(Bake bake, Optional<Frames> frames) {}

    /**
     * @param clean the layers over each other
     * @param raw the same without the blending of seams, if it was asked for
     */
    record Frames(
            Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> layers,
            Map<Bake.FrameSlot, Pixels> clean,
            Optional<Map<Bake.FrameSlot, Pixels>> raw) {}

    private final OpenProject open;
    private final Runnable listener;
    private Optional<Request> lastRequest = Optional.empty();
    private Optional<Job> running = Optional.empty();
    private Optional<Model> model = Optional.empty();
    private Optional<CheckedRecipe> checked = Optional.empty();
    private Optional<Result> result = Optional.empty();
    private Optional<CheckedRecipe.Fault> failure = Optional.empty();

    /**
     * @param listener runs on the UI thread after each result or failure. It must call {@link #update}, since the
     *     recipe's names can be checked only once the model has been read.
     */
    PreviewBakeJob(OpenProject open, Runnable listener) {
        this.open = open;
        this.listener = listener;
    }

    /**
     * Starts a preview of the recipe, unless neither its settings nor its model's files have changed.
     *
     * @param withRaw whether the loops are also drawn without blending
     */
    void update(Recipe recipe, boolean withRaw) {
        Project project = open.project();
        try {
            update(recipe, project.folder().root().resolve(Recipes.modelPath(project, recipe)), withRaw);
        } catch (Refusal refusal) {
            stop();
            check(recipe);
            failure = Optional.of(new CheckedRecipe.Fault(Literals.RECIPE__MODEL, refusal.getMessage()));
        }
    }

    /** Starts a preview of the recipe with a model that need not be in the project. */
    void update(Recipe recipe, Path file, boolean withRaw) {
        Project project = open.project();
        model = model.filter(read -> read.sources().contains(file));
        checked = Optional.of(CheckedRecipe.of(project, recipe, model));
        BakePlan plan = checked.get().plan();
        Request request = new Request(
                file,
                file.startsWith(project.folder().root())
                        ? project.folder().pathOf(file)
                        : file.getFileName().toString(),
                revisions(project, file),
                plan,
                plan.style().scale().isPresent() ? fittedPlan(project, recipe) : plan,
                withRaw);
        if (!lastRequest.equals(Optional.of(request))) {
            boolean isSameModel = lastRequest
                    .filter(last -> last.file.equals(file) && last.sources.equals(request.sources))
                    .isPresent();
            start(request, model.filter(read -> isSameModel));
        }
    }

    /** Checks the values of a recipe that has no model to draw. */
    void check(Recipe recipe) {
        checked = Optional.of(CheckedRecipe.of(open.project(), recipe, Optional.empty()));
    }

    /** Stops drawing, and forgets the model and all that came of it. */
    void clear() {
        cancel();
        model = Optional.empty();
        checked = Optional.empty();
        failure = Optional.empty();
    }

    /** Stops drawing, and drops the result. */
    void cancel() {
        stop();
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

    /** Returns the plan of the recipe as it is now, less its bad values. */
    Optional<BakePlan> plan() {
        return checked.map(CheckedRecipe::plan);
    }

    Lighting lighting() {
        return plan().map(plan -> plan.style().lighting()).orElse(Lighting.DEFAULT);
    }

    boolean isRunning() {
        return running.isPresent();
    }

    /** Whether the result's bake is that of the recipe as it is now. */
    boolean isCurrent() {
        return faults().isEmpty() && result.map(shown -> shown.bake.plan()).equals(plan().map(PreviewBakeJob::quick));
    }

    List<CheckedRecipe.Fault> faults() {
        return Stream.concat(checked.stream().flatMap(recipe -> recipe.faults().stream()), failure.stream())
                .toList();
    }

    private BakePlan fittedPlan(Project project, Recipe recipe) {
        Recipe fitted = CheckedRecipe.copyOf(recipe);
        fitted.getOutput().setPixelsPerUnit(0);
        fitted.getOutput().setPivot(null);
        return CheckedRecipe.of(project, fitted, model).plan();
    }

    private void stop() {
        running.ifPresent(Job::cancel);
        running = Optional.empty();
        lastRequest = Optional.empty();
    }

    private void start(Request request, Optional<Model> known) {
        running.ifPresent(Job::cancel);
        lastRequest = Optional.of(request);
        failure = Optional.empty();
        Job job = Job.create("Previewing " + request.shown, (ICoreRunnable) monitor -> {
            Optional<Model> read = known;
            try {
                read = known.or(() -> Optional.of(ModelFiles.read(request.file, request.shown)));
                bakePreview(request, read.get(), SubMonitor.convert(monitor, 6));
            } catch (Refusal refusal) {
                publishFailure(request, read, refusal.getMessage());
            } catch (OutOfMemoryError e) {
                publishFailure(request, read, "the preview needs more memory than Inlay has");
            }
        });
        running = Optional.of(job);
        job.schedule();
    }

    private void bakePreview(Request request, Model read, SubMonitor progress) {
        Bake bake;
        Optional<CheckedRecipe.Fault> cutOff = Optional.empty();
        try {
            bake = new Bake(read, quick(request.plan), progress.split(1));
            if (request.plan.style().scale().isPresent() && isInvisible(bake)) {
                throw Refusal.badInput("at " + bake.pixelsPerUnit().toPlainString()
                        + " pixels per unit the model is too small to be seen; give a larger scale");
            }
        } catch (Refusal refusal) {
            // If the scale is not the cause, the fitted plan is refused too.
            bake = new Bake(read, quick(request.fitted), progress.split(1));
            cutOff = Optional.of(
                    new CheckedRecipe.Fault(Literals.OUTPUT_SETTINGS__PIXELS_PER_UNIT, refusal.getMessage()));
        }
        publishOutcome(request, Optional.of(read), Optional.of(new Result(bake, Optional.empty())), cutOff);
        Frames frames = drawFrames(bake, request.withRaw, progress.split(5));
        publishOutcome(request, Optional.of(read), Optional.of(new Result(bake, Optional.of(frames))), cutOff);
    }

    /** Whether the middle frame of every clip is clear in every direction. */
    private static boolean isInvisible(Bake bake) {
        Lighting light = bake.plan().style().lighting();
        return IntStream.range(0, bake.sampledClips().size())
                .allMatch(clip -> IntStream.range(0, bake.plan().camera().directions())
                        .mapToObj(side -> new Bake.FrameSlot(
                                clip,
                                side,
                                bake.sampledClips().get(clip).clean().size() / 2))
                        .allMatch(slot -> Bake.stack(bake.previewLayers(List.of(slot), light))
                                .get(slot)
                                .isTransparent()));
    }

    private static Frames drawFrames(Bake bake, boolean withRaw, SubMonitor progress) {
        progress.setWorkRemaining(withRaw ? 2 : 1);
        return FRAME_POOL
                .submit(() -> {
                    Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> layers = bake.layers(progress.split(1));
                    return new Frames(
                            layers,
                            Bake.stack(layers),
                            withRaw ? Optional.of(bake.rawFrames(progress.split(1))) : Optional.empty());
                })
                .join();
    }

    private static BakePlan quick(BakePlan plan) {
        FrameStyle style = plan.style();
        int samples =
                MAX_SAMPLES_ACROSS / Math.max(style.size().width(), style.size().height());
        return plan.withSamples(Math.max(1, Math.min(style.samples(), samples)));
    }

    private void publishFailure(Request request, Optional<Model> read, String reason) {
        publishOutcome(
                request, read, Optional.empty(), Optional.of(new CheckedRecipe.Fault(Literals.RECIPE__MODEL, reason)));
    }

    private void publishOutcome(
            Request request, Optional<Model> read, Optional<Result> made, Optional<CheckedRecipe.Fault> cause) {
        Job job = Job.getJobManager().currentJob();
        open.runLater(() -> {
            if (running.equals(Optional.of(job))) {
                running = running.filter(
                        same -> made.filter(shown -> shown.frames.isEmpty()).isPresent());
                model = read;
                result = made.or(() -> result);
                failure = cause;
                // The model's other files are known only now that it has been read.
                lastRequest = Optional.of(new Request(
                        request.file,
                        request.shown,
                        revisions(open.project(), request.file),
                        request.plan,
                        request.fitted,
                        request.withRaw));
                listener.run();
            }
        });
    }

    private List<Long> revisions(Project project, Path file) {
        return Stream.concat(Stream.of(file), model.stream().flatMap(read -> read.sources().stream()))
                .filter(source -> source.startsWith(project.folder().root()))
                .map(project.folder()::pathOf)
                .distinct()
                .map(project.snapshot()::revision)
                .toList();
    }
}
