package org.inlay.bake;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.bake.render.FrameFinisher;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.render.Rasteriser;
import org.inlay.bake.render.RenderPass;
import org.inlay.bake.render.ViewTransform;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;

/**
 * Draws a few frames of a bake, in any light. That is quick enough for an editor to follow a drag, and to show a change
 * before all frames are drawn.
 */
public final class LiveFrames {
    private final Bake bake;
    private final FrameStyle style;
    private final Rasteriser rasteriser;
    private final List<BitSet> groups;

    public LiveFrames(Bake bake, Lighting light) {
        this.bake = bake;
        style = bake.plan().style();
        rasteriser = new Rasteriser(
                bake.model(),
                style.size(),
                style.samples(),
                light,
                style.colours().hardEdges());
        groups = bake.plan().meshes().resolve(bake.model());
    }

    /** Returns the layers as {@link Bake#layers} does, for some slots. A limited palette is found from these alone. */
    public Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> layers(List<Bake.FrameSlot> slots) {
        List<List<FrameFinisher.Drawn>> drawn = slots.parallelStream()
                .map(slot -> IntStream.range(0, groups.size())
                        .mapToObj(group -> draw(slot, group))
                        .toList())
                .toList();
        FrameFinisher finisher = new FrameFinisher(
                style,
                drawn.stream()
                        .flatMap(List::stream)
                        .map(FrameFinisher.Drawn::colour)
                        .toList());
        Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> layers = new LinkedHashMap<>();
        for (int index = 0; index < slots.size(); index++) {
            Iterator<Pixels> pictures = finisher.finish(drawn.get(index)).iterator();
            for (BakeLayer layer : bake.plan().layers()) {
                layers.computeIfAbsent(layer, key -> new HashMap<>()).put(slots.get(index), pictures.next());
            }
        }
        return layers;
    }

    private FrameFinisher.Drawn draw(Bake.FrameSlot slot, int group) {
        Pose pose = bake.sampledClips().get(slot.clip()).clean().get(slot.frame());
        ViewTransform view = bake.framing().viewFor(slot.direction());
        BitSet own = groups.get(group);
        List<Integer> beneath = bake.plan().meshes().beneath(group);
        BitSet masks = new BitSet();
        beneath.forEach(other -> masks.or(groups.get(other)));
        return new FrameFinisher.Drawn(
                beneath,
                rasteriser.draw(pose, view, RenderPass.COLOUR, own, masks),
                style.hasShadow()
                        ? Optional.of(rasteriser.draw(pose, view, RenderPass.SHADOW, own, new BitSet()))
                        : Optional.empty(),
                style.hasInnerLines()
                        ? Optional.of(rasteriser.drawInnerLines(pose, view, own, masks))
                        : Optional.empty(),
                style.normals()
                        ? Optional.of(rasteriser.draw(pose, view, RenderPass.NORMALS, own, masks))
                        : Optional.empty());
    }
}
