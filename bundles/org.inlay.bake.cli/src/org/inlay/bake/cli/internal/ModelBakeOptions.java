package org.inlay.bake.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.inlay.bake.BakePlan;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.FrameStyle;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.values.Size;
import picocli.CommandLine.Option;

/** The command-line options for baking a model without a recipe. */
final class ModelBakeOptions {
    @Option(
            names = "--animation",
            paramLabel = "A",
            required = true,
            description = "A clip's name, or the end of it; rest for the model as it stands.")
    private String clip;

    @Option(names = "--out", paramLabel = "OUT", required = true, description = "The folder to write into.")
    private Path out;

    @Option(names = "--size", paramLabel = "PIXELS", description = "Such as 120, which is the default, or 64x96.")
    private String size = "120";

    @Option(names = "--frames", paramLabel = "N", description = "30 if left out.")
    private int frames = 30;

    @Option(names = "--directions", paramLabel = "N", description = "1, 4, 8 or 16; 8 if left out.")
    private int directions = 8;

    @Option(names = "--once", description = "Plays the clip from its first pose to its last, and makes no loop.")
    private boolean once;

    @Option(
            names = "--blend",
            paramLabel = "N",
            description = "The frames round the seam that are blended; 4 if left out.")
    private int blend = 4;

    @Option(
            names = "--problem-mesh",
            paramLabel = "MESH",
            description = "The mesh by which the loop is found, if not the one that closes worst.")
    private String problemMesh;

    @Option(names = "--in-place", description = "Removes the root motion.")
    private boolean inPlace;

    @Option(names = "--no-cloth", description = "Skins cloth like the rest.")
    private boolean stiff;

    @Option(names = "--tilt", paramLabel = "DEGREES", description = "Above the horizon; 30 if left out.")
    private double tilt = 30;

    @Option(names = "--turn", paramLabel = "DEGREES", description = "Turns the model in every direction.")
    private double turn;

    @Option(names = "--distance", paramLabel = "RADII", description = "Gives a perspective, from so far away.")
    private Double distance;

    @Option(names = "--samples", paramLabel = "N", description = "Across and down each pixel; 3 if left out.")
    private int samples = 3;

    @Option(names = "--outline", paramLabel = "RRGGBB", description = "Draws a line round the model.")
    private String outline;

    @Option(names = "--shadow", description = "Draws its shadow on the ground.")
    private boolean shadow;

    @Option(names = "--colours", paramLabel = "N", description = "Reduces all frames to one palette.")
    private int colours;

    Path out() {
        return out;
    }

    BakePlan plan() {
        try {
            return new BakePlan(
                    List.of(new ClipOptions(
                            clip, frames, !once, blend, Optional.ofNullable(problemMesh), inPlace, !stiff)),
                    new Camera(
                            directions,
                            tilt,
                            turn,
                            distance == null ? OptionalDouble.empty() : OptionalDouble.of(distance)),
                    new FrameStyle(
                            Size.parse(size.matches("\\d+") ? size + "x" + size : size),
                            samples,
                            FrameStyle.parseOutlineColour(outline),
                            shadow,
                            colours));
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput("a size is such as 120 or 64x96, not " + Wording.quote(size));
        }
    }
}
