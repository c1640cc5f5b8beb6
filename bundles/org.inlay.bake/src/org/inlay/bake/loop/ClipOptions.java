package org.inlay.bake.loop;

import java.util.Optional;
import org.inlay.core.problems.Refusal;

/**
 * How a clip is turned into frames.
 *
 * @param clip the clip's name, or the end of its name
 * @param blend how many frames around the seam are blended
 * @param problemMesh the mesh used to find the loop; if empty, the mesh that closes worst
 * @param inPlace whether root motion is removed
 * @param cloth whether springs are simulated
 */
public record ClipOptions(
        String clip,
        int frames,
        boolean loops,
        int blend,
        Optional<String> problemMesh,
        boolean inPlace,
        boolean cloth) {
    public static final int MAX_FRAMES = 1000;

    public ClipOptions {
        if (frames < 1 || frames > MAX_FRAMES) {
            throw Refusal.badInput("a clip has from 1 to " + MAX_FRAMES + " frames, not " + frames);
        }
        if (blend < 0) {
            throw Refusal.badInput("the frames to blend are 0 or more, not " + blend);
        }
    }
}
