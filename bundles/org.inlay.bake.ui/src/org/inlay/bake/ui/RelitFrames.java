package org.inlay.bake.ui;

import java.util.HashMap;
import java.util.Optional;
import org.inlay.bake.render.ViewTransform;
import org.inlay.bake.rig.Pose;
import java.util.Map;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Rasteriser;
import org.inlay.bake.Bake;
import java.util.BitSet;
import java.util.List;
import org.inlay.bake.render.RenderPass;
import java.util.LinkedHashMap;
import java.util.Iterator;
import org.inlay.graphics.Pixels;
import org.inlay.bake.render.FrameFinisher;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.render.Lighting;
/** Draws one frame of a bake in another light, which is quick enough to follow a drag. */
final class RelitFrames {
    private RelitFrames() {}

    /** Returns the layers as {@link Bake#layers} does, for a few slots. A limited palette is found from these alone. */
    static Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> draw(Bake bake, List<Bake.FrameSlot> slots, Lighting light) {
        FrameStyle style = bake.plan().style();
        Rasteriser rasteriser = new Rasteriser(
                bake.model(), style.size(), style.samples(), light, style.colours().hardEdges());
        List<BitSet> groups = bake.plan().meshes().resolve(bake.model());
        List<List<FrameFinisher.Drawn>> drawn = slots.parallelStream()
                .map(slot -> groups.stream()
                        .map(group -> {
                            Pose pose = bake.sampledClips().get(slot.clip()).clean().get(slot.frame());
                            ViewTransform view = bake.framing().viewFor(slot.direction());
                            BitSet masks = group == groups.get(0) ? new BitSet() : groups.get(0);
                            return new FrameFinisher.Drawn(
                                    rasteriser.draw(pose, view, RenderPass.COLOUR, group, masks),
                                    Optional.of(RenderPass.SHADOW)
                                            .filter(pass -> style.hasShadow())
                                            .map(pass -> rasteriser.draw(pose, view, pass, group, new BitSet())),
                                    Optional.empty());
                        })
                        .toList())
                .toList();
        FrameFinisher finisher = new FrameFinisher(
                style, drawn.stream().flatMap(List::stream).map(FrameFinisher.Drawn::colour).toList());
        Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> layers = new LinkedHashMap<>();
        for (int index = 0; index < slots.size(); index++) {
            Iterator<Pixels> pictures = finisher.finish(drawn.get(index)).iterator();
            for (BakeLayer layer : bake.plan().layers()) {
                if (layer.pass() != RenderPass.NORMALS) {
                    layers.computeIfAbsent(layer, key -> new HashMap<>()).put(slots.get(index), pictures.next());
                }
            }
        }
        return layers;
    }
}
