package org.inlay.bake;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.bake.render.FrameFinisher;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;

/**
 * Draws a few frames of a bake, in any light. That is quick enough for an editor to follow a drag, and to show a change
 * before all frames are drawn.
 */
public final class LiveFrames {
    private final Bake bake;
    private final Lighting light;
    private final int groups;

    public LiveFrames(Bake bake, Lighting light) {
        this.bake = bake;
        this.light = light;
        groups = bake.plan().meshes().resolve(bake.model()).size();
    }

    /** Returns the layers as {@link Bake#layers} does, for some slots. A limited palette is found from these alone. */
    public Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> layers(List<Bake.FrameSlot> slots) {
        List<List<FrameFinisher.Drawn>> drawn = slots.parallelStream()
                .map(slot -> IntStream.range(0, groups)
                        .mapToObj(group -> draw(slot, group))
                        .toList())
                .toList();
        FrameFinisher finisher = new FrameFinisher(
                bake.plan().style(),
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
        return bake.draw(pose, bake.framing().viewFor(slot.direction()), group, light);
    }
}
