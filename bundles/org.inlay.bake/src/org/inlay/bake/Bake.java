package org.inlay.bake;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.render.FrameFinisher;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Framing;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.render.Rasteriser;
import org.inlay.bake.render.RenderPass;
import org.inlay.bake.render.ViewTransform;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.values.Size;

/** A model whose clips have been sampled and framed, ready to draw any frame. Safe to use from any thread. */
public final class Bake {
    /** Identifies one baked frame by the indices of its clip, direction and frame. */
    public record FrameSlot(int clip, int direction, int frame) {}

    private static final BitSet NO_MESHES = new BitSet();

    private final Model model;
    private final BakePlan plan;

    /** The indices of the submeshes of the body, and then of each piece of equipment. */
    private final List<BitSet> groups;

    private final BitSet shown = new BitSet();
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
        this.groups = plan.meshes().resolve(model);
        groups.forEach(shown::or);
        this.sampledClips = plan.clips().stream()
                .map(clipOptions -> SampledClip.of(model, clipOptions, monitor))
                .toList();
        this.framing = new Framing(
                model,
                sampledClips.stream()
                        .flatMap(sampledClip -> sampledClip.clean().stream())
                        .toList(),
                shown,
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

    /** Returns the scale, in a form that can be given to another bake. */
    public BigDecimal pixelsPerUnit() {
        return framing.pixelsPerUnit(plan.style().scale().isEmpty());
    }

    /**
     * Draws every frame of every layer. The frames are ordered by clip, direction and frame. Runs on the caller's
     * fork-join pool, or else on the common pool.
     *
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public Map<BakeLayer, Map<FrameSlot, Pixels>> layers(IProgressMonitor monitor) {
        return layers(SampledClip::clean, monitor);
    }

    /**
     * Draws a few frames in any light, quickly enough for an editor to follow a drag. A limited palette is
     * found from these frames alone.
     */
    public Map<BakeLayer, Map<FrameSlot, Pixels>> previewLayers(List<FrameSlot> slots, Lighting light) {
        return layers(slots, SampledClip::clean, light, () -> {});
    }

    /** Draws every frame as a game would show it: the shadows, the body and the equipment over each other. */
    public Map<FrameSlot, Pixels> frames(IProgressMonitor monitor) {
        return stack(layers(monitor));
    }

    /** Draws every frame as {@link #frames(IProgressMonitor)} does, but without blending the seams of loops. */
    public Map<FrameSlot, Pixels> rawFrames(IProgressMonitor monitor) {
        return stack(layers(SampledClip::raw, monitor));
    }

    /** Lays the frames of some layers over each other, with the shadows lowest. Normal maps are left out. */
    public static Map<FrameSlot, Pixels> stack(Map<BakeLayer, Map<FrameSlot, Pixels>> layers) {
        Map<FrameSlot, Pixels> frames = new LinkedHashMap<>();
        for (RenderPass pass : List.of(RenderPass.SHADOW, RenderPass.COLOUR)) {
            layers.entrySet().stream()
                    .filter(layer -> layer.getKey().pass() == pass)
                    .forEach(layer -> layer.getValue()
                            .forEach((slot, picture) -> frames.merge(
                                    slot, picture, (lower, upper) -> Surface.stack(List.of(lower, upper)))));
        }
        return frames;
    }

    /**
     * Draws the meshes that are not hidden from any side, in a square of {@code side} pixels. The light may differ from
     * the plan's, so that an editor can follow a drag without baking again.
     */
    public Pixels drawOrbit(Pose pose, double yaw, double tilt, int side, Lighting lighting) {
        return new Rasteriser(model, new Size(side, side), 2, lighting, false)
                .draw(pose, framing.orbitView(yaw, tilt, side), RenderPass.COLOUR, shown, NO_MESHES);
    }

    private Map<BakeLayer, Map<FrameSlot, Pixels>> layers(
            Function<SampledClip, List<Pose>> poses, IProgressMonitor monitor) {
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
        return layers(slots, poses, plan.style().lighting(), () -> {
            synchronized (progress) {
                progress.checkCanceled().worked(1);
            }
        });
    }

    private Map<BakeLayer, Map<FrameSlot, Pixels>> layers(
            List<FrameSlot> slots, Function<SampledClip, List<Pose>> poses, Lighting light, Runnable beforeEachSlot) {
        List<List<FrameFinisher.Drawn>> drawn = slots.parallelStream()
                .map(slot -> {
                    beforeEachSlot.run();
                    Pose pose = poses.apply(sampledClips.get(slot.clip)).get(slot.frame);
                    return IntStream.range(0, groups.size())
                            .mapToObj(group -> draw(pose, framing.viewFor(slot.direction), group, light))
                            .toList();
                })
                .toList();
        FrameFinisher finisher = new FrameFinisher(
                plan.style(),
                drawn.stream()
                        .flatMap(List::stream)
                        .map(FrameFinisher.Drawn::colour)
                        .toList());
        List<List<Pixels>> finished =
                drawn.parallelStream().map(finisher::finish).toList();
        Map<BakeLayer, Map<FrameSlot, Pixels>> layers = new LinkedHashMap<>();
        for (BakeLayer layer : plan.layers()) {
            Map<FrameSlot, Pixels> frames = new LinkedHashMap<>();
            for (int index = 0; index < slots.size(); index++) {
                frames.put(slots.get(index), finished.get(index).get(layers.size()));
            }
            layers.put(layer, frames);
        }
        return layers;
    }

    /** Draws every pass of one group of meshes. */
    private FrameFinisher.Drawn draw(Pose pose, ViewTransform view, int group, Lighting light) {
        FrameStyle style = plan.style();
        Rasteriser rasteriser = new Rasteriser(
                model, style.size(), style.samples(), light, style.colours().hardEdges());
        BitSet own = groups.get(group);
        List<Integer> beneath = plan.meshes().beneath(group);
        BitSet masks = new BitSet();
        beneath.forEach(other -> masks.or(groups.get(other)));
        return new FrameFinisher.Drawn(
                beneath,
                rasteriser.draw(pose, view, RenderPass.COLOUR, own, masks),
                style.hasShadow()
                        ? Optional.of(rasteriser.draw(pose, view, RenderPass.SHADOW, own, NO_MESHES))
                        : Optional.empty(),
                style.hasInnerLines()
                        ? Optional.of(rasteriser.drawInnerLines(pose, view, own, masks))
                        : Optional.empty(),
                style.normals()
                        ? Optional.of(rasteriser.draw(pose, view, RenderPass.NORMALS, own, masks))
                        : Optional.empty());
    }
}
