package org.inlay.bake;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.inlay.bake.loop.Stepping;
import org.inlay.bake.loop.Take;
import org.inlay.bake.render.Finish;
import org.inlay.bake.render.Framing;
import org.inlay.bake.render.Lens;
import org.inlay.bake.render.Rasteriser;
import org.inlay.bake.render.SharedPalette;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;

/** A model whose clips have been sampled and framed, ready to draw any frame. Safe to use from any thread. */
public final class Bake {
    /** Identifies one baked frame by the indices of its clip, direction and frame. */
    public record Slot(int clip, int direction, int frame) {}

    private record Layers(Pixels model, Optional<Pixels> flattened) {}

    private final Model model;
    private final Plan plan;
    private final List<Take> takes;
    private final Framing framing;

    /**
     * @throws Refusal if the plan does not fit the model
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public Bake(Model model, Plan plan, IProgressMonitor monitor) {
        long load = model.vertices()
                * plan.clips().stream().mapToInt(Stepping::frames).sum();
        if (load > Take.MAX_VERTEX_FRAMES) {
            throw Refusal.badInput(model.name() + " has " + model.vertices() + " vertices, so it can have "
                    + Take.MAX_VERTEX_FRAMES / model.vertices() + " frames in all");
        }
        this.model = model;
        this.plan = plan;
        this.takes = plan.clips().stream()
                .map(stepping -> Take.of(model, stepping, monitor))
                .toList();
        this.framing = new Framing(
                model, takes.stream().flatMap(take -> take.clean().stream()).toList(), plan.camera(), plan.finish());
    }

    public Model model() {
        return model;
    }

    public Plan plan() {
        return plan;
    }

    public List<Take> takes() {
        return takes;
    }

    public Framing framing() {
        return framing;
    }

    /**
     * Draws every frame, ordered by clip, direction and frame. Runs on the caller's fork-join pool, or else on the
     * common pool.
     *
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public Map<Slot, Pixels> frames(IProgressMonitor monitor) {
        return frames(Take::clean, monitor);
    }

    /** Draws every frame as {@link #frames(IProgressMonitor)} does, but without blending the seams of loops. */
    public Map<Slot, Pixels> rawFrames(IProgressMonitor monitor) {
        return frames(Take::raw, monitor);
    }

    private Map<Slot, Pixels> frames(Function<Take, List<Pose>> poses, IProgressMonitor monitor) {
        List<Slot> slots = IntStream.range(0, takes.size())
                .boxed()
                .flatMap(clip -> IntStream.range(0, plan.camera().directions())
                        .boxed()
                        .flatMap(direction -> IntStream.range(
                                        0, takes.get(clip).clean().size())
                                .mapToObj(frame -> new Slot(clip, direction, frame))))
                .toList();
        SubMonitor progress =
                SubMonitor.convert(monitor, "Drawing " + Wording.count(slots.size(), "frame"), slots.size());
        List<Layers> drawn = slots.parallelStream()
                .map(slot -> {
                    synchronized (progress) {
                        progress.checkCanceled().worked(1);
                    }
                    return layers(poses.apply(takes.get(slot.clip)).get(slot.frame), framing.lens(slot.direction));
                })
                .toList();
        Finish finish = plan.finish();
        UnaryOperator<Pixels> reduce = finish.colours() == 0
                ? pixels -> pixels
                : new SharedPalette(drawn.stream().map(Layers::model).toList(), finish.modelColours())::apply;
        Iterator<Pixels> finished = drawn.parallelStream()
                .map(layers -> finish.compose(reduce.apply(layers.model), layers.flattened))
                .toList()
                .iterator();
        Map<Slot, Pixels> frames = new LinkedHashMap<>();
        slots.forEach(slot -> frames.put(slot, finished.next()));
        return frames;
    }

    private Layers layers(Pose pose, Lens lens) {
        Rasteriser rasteriser =
                new Rasteriser(model, plan.finish().size(), plan.finish().samples());
        return new Layers(
                rasteriser.draw(pose, lens),
                plan.finish().shadow() ? Optional.of(rasteriser.flattened(pose, lens)) : Optional.empty());
    }
}
