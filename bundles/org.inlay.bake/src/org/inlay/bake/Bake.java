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
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Framing;
import org.inlay.bake.render.Rasteriser;
import org.inlay.bake.render.SharedPalette;
import org.inlay.bake.render.ViewTransform;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;

/** A model whose clips have been sampled and framed, ready to draw any frame. Safe to use from any thread. */
public final class Bake {
    /** Identifies one baked frame by the indices of its clip, direction and frame. */
    public record FrameSlot(int clip, int direction, int frame) {}

    private record FrameLayers(Pixels model, Optional<Pixels> shadow) {}

    private final Model model;
    private final BakePlan plan;
    private final List<SampledClip> sampledClips;
    private final Framing framing;

    /**
     * @throws Refusal if the plan does not fit the model
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public Bake(Model model, BakePlan plan, IProgressMonitor monitor) {
        long load = model.vertexCount()
                * plan.clips().stream().mapToInt(ClipOptions::frames).sum();
        if (load > SampledClip.MAX_VERTEX_FRAMES) {
            throw Refusal.badInput(model.name() + " has " + model.vertexCount() + " vertices, so it can have "
                    + SampledClip.MAX_VERTEX_FRAMES / model.vertexCount() + " frames in all");
        }
        this.model = model;
        this.plan = plan;
        this.sampledClips = plan.clips().stream()
                .map(clipOptions -> SampledClip.of(model, clipOptions, monitor))
                .toList();
        this.framing = new Framing(
                model,
                sampledClips.stream()
                        .flatMap(sampledClip -> sampledClip.clean().stream())
                        .toList(),
                plan.camera(),
                plan.style());
    }

    public Model model() {
        return model;
    }

    public BakePlan plan() {
        return plan;
    }

    public List<SampledClip> sampledClips() {
        return sampledClips;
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
    public Map<FrameSlot, Pixels> frames(IProgressMonitor monitor) {
        return frames(SampledClip::clean, monitor);
    }

    /** Draws every frame as {@link #frames(IProgressMonitor)} does, but without blending the seams of loops. */
    public Map<FrameSlot, Pixels> rawFrames(IProgressMonitor monitor) {
        return frames(SampledClip::raw, monitor);
    }

    private Map<FrameSlot, Pixels> frames(Function<SampledClip, List<Pose>> poses, IProgressMonitor monitor) {
        List<FrameSlot> slots = IntStream.range(0, sampledClips.size())
                .boxed()
                .flatMap(clip -> IntStream.range(0, plan.camera().directions())
                        .boxed()
                        .flatMap(direction -> IntStream.range(
                                        0, sampledClips.get(clip).clean().size())
                                .mapToObj(frame -> new FrameSlot(clip, direction, frame))))
                .toList();
        SubMonitor progress =
                SubMonitor.convert(monitor, "Drawing " + Wording.count(slots.size(), "frame"), slots.size());
        List<FrameLayers> drawn = slots.parallelStream()
                .map(slot -> {
                    synchronized (progress) {
                        progress.checkCanceled().worked(1);
                    }
                    return drawLayers(
                            poses.apply(sampledClips.get(slot.clip)).get(slot.frame), framing.viewFor(slot.direction));
                })
                .toList();
        FrameStyle style = plan.style();
        UnaryOperator<Pixels> reduce = style.colours() == 0
                ? pixels -> pixels
                : new SharedPalette(drawn.stream().map(FrameLayers::model).toList(), style.modelColours())::apply;
        Iterator<Pixels> finished = drawn.parallelStream()
                .map(layers -> style.compose(reduce.apply(layers.model), layers.shadow))
                .toList()
                .iterator();
        Map<FrameSlot, Pixels> frames = new LinkedHashMap<>();
        slots.forEach(slot -> frames.put(slot, finished.next()));
        return frames;
    }

    private FrameLayers drawLayers(Pose pose, ViewTransform viewTransform) {
        Rasteriser rasteriser =
                new Rasteriser(model, plan.style().size(), plan.style().samples());
        return new FrameLayers(
                rasteriser.draw(pose, viewTransform),
                plan.style().shadow() ? Optional.of(rasteriser.drawShadow(pose, viewTransform)) : Optional.empty());
    }
}
