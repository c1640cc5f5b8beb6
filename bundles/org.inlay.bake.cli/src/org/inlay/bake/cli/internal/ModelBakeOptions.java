package org.inlay.bake.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.inlay.bake.BakePlan;
import org.inlay.bake.MeshChoice;
import org.inlay.bake.formats.PaletteFiles;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.project.BakePreset;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.ColourLimit;
import org.inlay.bake.render.FixedScale;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.render.Outline;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Pivot;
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
    private String size;

    @Option(
            names = "--preset",
            paramLabel = "pixel|smooth",
            description = "Starts from the look of pixel art or smooth art, which the other options change.")
    private String preset;

    @Option(
            names = "--pixels-per-unit",
            paramLabel = "N",
            description =
                    "A fixed scale, so that clips and models match. If left out, the model is fitted to the frame.")
    private Double pixelsPerUnit;

    @Option(
            names = "--pivot",
            paramLabel = "X,Y",
            description = "With a fixed scale, the pixel on which the model stands.")
    private String pivot;

    @Option(names = "--hide", paramLabel = "NAME", split = ",", description = "Leaves out meshes or nodes.")
    private List<String> hidden = List.of();

    @Option(
            names = "--layer",
            paramLabel = "NAME=MESH,...",
            description = "Bakes meshes or nodes as a layer, cut away where the body hides them. May be repeated.")
    private List<String> layers = List.of();

    @Option(names = "--worn-together", description = "Cuts each layer away behind the earlier layers too.")
    private boolean wornTogether;

    @Option(
            names = "--light",
            paramLabel = "AZIMUTH,ELEVATION",
            description = "In degrees to the right of the viewer and above; -30,37 if left out.")
    private String direction;

    @Option(names = "--light-colour", paramLabel = "RRGGBB", description = "Of the direct light; ffffff if left out.")
    private String lightColour;

    @Option(names = "--light-strength", paramLabel = "N", description = "From 0 to 2; 0.55 if left out.")
    private Double strength;

    @Option(names = "--ambient", paramLabel = "RRGGBB", description = "The light on every side; 8c8c8c if left out.")
    private String ambient;

    @Option(names = "--bands", paramLabel = "N", description = "From 2 to 8 flat steps of light; 0 for smooth shading.")
    private Integer bands;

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
    private Integer samples;

    @Option(names = "--hard-edges", description = "Makes each pixel of the model opaque or clear.")
    private boolean hardEdges;

    @Option(names = "--outline", paramLabel = "RRGGBB", description = "Draws a line round the model; none for no line.")
    private String outline;

    @Option(names = "--outline-width", paramLabel = "PIXELS", description = "Makes the line even, and so wide.")
    private Integer outlineWidth;

    @Option(
            names = "--inner-lines",
            negatable = true,
            description = "With hard edges, also draws the line where one part stands in front of another.")
    private Boolean innerLines;

    @Option(names = "--shadow", description = "Draws its shadow on the ground.")
    private boolean shadow;

    @Option(names = "--no-shadow", description = "Leaves out the shadow of a preset.")
    private boolean noShadow;

    @Option(names = "--shadow-layer", description = "Bakes the shadow as a layer of its own.")
    private boolean shadowLayer;

    @Option(names = "--normals", description = "Also bakes normal maps.")
    private boolean normals;

    @Option(
            names = "--palette",
            paramLabel = "FILE|RRGGBB,...",
            description = "Uses only these colours: a list, an image, or a .gpl, .pal, .act, .hex or .txt file.")
    private String palette;

    @Option(names = "--colours", paramLabel = "N", description = "Reduces all frames to one palette.")
    private Integer colours;

    Path out() {
        return out;
    }

    /**
     * Builds the plan from plain values. Going through a recipe would make every bake wait for the metamodels to load.
     *
     * @param resolve finds a file from the working directory
     */
    BakePlan plan(UnaryOperator<Path> resolve) {
        FrameStyle base = parseOr(
                FrameStyle.DEFAULT,
                "a preset is pixel or smooth",
                preset,
                name -> BakePreset.valueOf(name.toUpperCase(Locale.ROOT)).style());
        FrameStyle style = new FrameStyle(
                parseOr(base.size(), "a size is such as 120 or 64x96", size, Size::parse),
                scale(),
                Objects.requireNonNullElse(samples, base.samples()),
                lighting(base.lighting()),
                outline(base.outline()),
                shadow(base.shadow()),
                new ColourLimit(
                        Objects.requireNonNullElse(colours, base.colours().count()),
                        palette == null ? List.of() : readPalette(resolve),
                        hardEdges || base.colours().hardEdges()),
                normals);
        if (Boolean.TRUE.equals(innerLines) && !style.hasInnerLines()) {
            throw Refusal.badInput("--inner-lines needs --outline and --hard-edges");
        }
        return new BakePlan(
                List.of(new ClipOptions(clip, frames, !once, blend, Optional.ofNullable(problemMesh), inPlace, !stiff)),
                new Camera(
                        directions,
                        tilt,
                        turn,
                        distance == null ? OptionalDouble.empty() : OptionalDouble.of(distance)),
                style,
                new MeshChoice(hidden, equipment()));
    }

    private Optional<FixedScale> scale() {
        if (pivot != null && pixelsPerUnit == null) {
            throw Refusal.badInput("a pivot needs a fixed scale; give --pixels-per-unit too");
        }
        Optional<Pivot> foot = Optional.ofNullable(pivot)
                .map(text -> parse("a pivot is such as 60,100", text, ModelBakeOptions::pairOf))
                .map(pair -> new Pivot(pair[0], pair[1]));
        return Optional.ofNullable(pixelsPerUnit).map(scale -> new FixedScale(scale, foot));
    }

    private Lighting lighting(Lighting base) {
        int[] angles = parseOr(
                new int[] {base.azimuth(), base.elevation()},
                "a light is two whole angles such as -30,40",
                direction,
                ModelBakeOptions::pairOf);
        return new Lighting(
                angles[0],
                angles[1],
                parseOr(base.colour(), "a light's colour is such as fff0d2", lightColour, ModelBakeOptions::rgbOf),
                Objects.requireNonNullElse(strength, base.strength()),
                parseOr(base.ambient(), "an ambient colour is such as 8c8ca8", ambient, ModelBakeOptions::rgbOf),
                Objects.requireNonNullElse(bands, base.bands()));
    }

    private Optional<Outline> outline(Optional<Outline> base) {
        Optional<Integer> colour = parseOr(
                base.map(Outline::rgb),
                "an outline is a colour such as 2b1d2e",
                outline,
                text -> text.isBlank() || text.equals("none") ? Optional.empty() : Optional.of(rgbOf(text)));
        if (outlineWidth != null && colour.isEmpty()) {
            throw Refusal.badInput("--outline-width needs the line's colour; add --outline, such as 2b1d2e");
        }
        return colour.map(rgb -> new Outline(
                rgb,
                Objects.requireNonNullElse(
                        outlineWidth, base.map(Outline::width).orElse(0)),
                Objects.requireNonNullElse(
                        innerLines, base.filter(Outline::isInner).isPresent())));
    }

    private FrameStyle.Shadow shadow(FrameStyle.Shadow base) {
        if (noShadow && (shadow || shadowLayer)) {
            throw Refusal.badInput("--no-shadow goes with neither --shadow nor --shadow-layer");
        }
        if (shadowLayer) {
            return FrameStyle.Shadow.LAYER;
        }
        return shadow ? FrameStyle.Shadow.BENEATH : noShadow ? FrameStyle.Shadow.NONE : base;
    }

    private List<Integer> readPalette(UnaryOperator<Path> resolve) {
        if (palette.matches("#?\\p{XDigit}{6}|[^.]*,[^.]*")) {
            return Stream.of(palette.split(",", -1))
                    .map(text -> parse("a palette's colour is such as 2b1d2e", text, ModelBakeOptions::rgbOf))
                    .toList();
        }
        Path file = resolve.apply(parse("a palette is a file or a list of colours", palette, Path::of));
        try {
            if (Files.exists(file) && (!Files.isRegularFile(file) || Files.size(file) > PaletteFiles.MAX_BYTES)) {
                throw new IOException("a palette is a file of up to " + (PaletteFiles.MAX_BYTES >> 20) + " MB");
            }
            return PaletteFiles.read(palette, Files.readAllBytes(file));
        } catch (IOException e) {
            throw Refusal.cannotRead(palette, e);
        }
    }

    private static int rgbOf(String text) {
        Colour colour = Colour.parse(text);
        if (colour.alpha() != 255) {
            throw new IllegalArgumentException();
        }
        return colour.argb() & 0xFFFFFF;
    }

    /** A layer that is given as one mesh has that mesh's name. */
    private List<MeshChoice.Equipment> equipment() {
        List<MeshChoice.Equipment> all = new ArrayList<>();
        for (String text : layers) {
            String[] parts = text.split("=", 2);
            all.add(new MeshChoice.Equipment(
                    parts[0],
                    List.of(parts[parts.length - 1].split(",")),
                    wornTogether ? all.stream().map(MeshChoice.Equipment::name).toList() : List.of()));
        }
        return all;
    }

    private static int[] pairOf(String text) {
        int[] pair = Stream.of(text.split(",", -1))
                .map(String::strip)
                .mapToInt(Integer::parseInt)
                .toArray();
        if (pair.length != 2) {
            throw new IllegalArgumentException();
        }
        return pair;
    }

    /** Returns {@code absent} if the option was not given. */
    private static <T> T parseOr(T absent, String expected, String text, Function<String, T> parser) {
        return text == null ? absent : parse(expected, text, parser);
    }

    private static <T> T parse(String expected, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput(expected + ", not " + Wording.quote(text));
        }
    }
}
