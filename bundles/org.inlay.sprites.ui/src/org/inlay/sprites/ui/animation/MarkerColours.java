package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Map;
import org.eclipse.swt.graphics.Color;
import org.inlay.ui.widgets.PackedColours;

/** The colour of each marker name, which is the same in every animation. */
final class MarkerColours {
    private static final Map<String, Integer> USUAL =
            Map.of("hit", 0xF0352B, "hurt", 0x12A150, "muzzle", 0xE08A00, "footstep", 0x9455E8);
    private static final List<Integer> OTHERS =
            List.of(0x0E9FB5, 0xD6409F, 0x7D9A00, 0x4F63F0, 0xB5651D, 0x00A58A, 0xF26B3A, 0xB04BD0);

    private MarkerColours() {}

    static Color of(String name) {
        int rgb = USUAL.getOrDefault(name, OTHERS.get(Math.floorMod(name.hashCode(), OTHERS.size())));
        return new Color(PackedColours.unpack(rgb));
    }
}
