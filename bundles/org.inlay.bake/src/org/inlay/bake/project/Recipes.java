package org.inlay.bake.project;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.inlay.bake.BakePlan;
import org.inlay.bake.MeshChoice;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.formats.PaletteFiles;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.BakePackage;
import org.inlay.bake.model.CameraSettings;
import org.inlay.bake.model.LightSettings;
import org.inlay.bake.model.OutputSettings;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Projection;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.ColourLimit;
import org.inlay.bake.render.FixedScale;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.render.Outline;
import org.inlay.bake.rig.Model;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Playback;
import org.inlay.sprites.values.Colour;

/** Converts a recipe into bake settings, and reads the model and the palette that it names. */
public final class Recipes {
    public static final String TYPE = "bake";
    public static final String FOLDER = "Models/";

    private Recipes() {}

    public static List<Ref> refs(Project project) {
        return project.types().of(BakePackage.Literals.RECIPE).stream()
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref)
                .toList();
    }

    /** Returns the recipe's camera settings, or a detached object with the defaults if it has none. */
    public static CameraSettings camera(Recipe recipe) {
        return Objects.requireNonNullElseGet(recipe.getCamera(), BakeFactory.eINSTANCE::createCameraSettings);
    }

    /** Returns the recipe's output settings, or a detached object with the defaults if it has none. */
    public static OutputSettings output(Recipe recipe) {
        return Objects.requireNonNullElseGet(recipe.getOutput(), BakeFactory.eINSTANCE::createOutputSettings);
    }

    /** Returns the recipe's light, or a detached object with the defaults if it has none. */
    public static LightSettings light(Recipe recipe) {
        return Objects.requireNonNullElseGet(recipe.getLight(), BakeFactory.eINSTANCE::createLightSettings);
    }

    /** @throws Refusal if a value is out of its range, the palette cannot be read, or no clip is the Default phase */
    public static BakePlan plan(Project project, Recipe recipe) {
        if (recipe.getClips().stream().noneMatch(clip -> Playback.DEFAULT_PHASE.equalsIgnoreCase(clip.getPhase()))) {
            throw Refusal.badInput("an animation needs a Default phase; name its clip under \"clips\"");
        }
        return new BakePlan(
                recipe.getClips().stream().map(Recipes::clipOptionsOf).toList(),
                cameraOf(camera(recipe)),
                styleOf(output(recipe), lightingOf(light(recipe)), readPalette(project, recipe)),
                meshesOf(recipe));
    }

    static ClipOptions clipOptionsOf(PhaseClip clip) {
        return new ClipOptions(
                clip.getClip(),
                clip.getFrames(),
                clip.isLoop(),
                clip.getBlend(),
                Optional.ofNullable(clip.getProblemMesh()).filter(name -> !name.isBlank()),
                clip.isInPlace(),
                clip.isCloth());
    }

    static Camera cameraOf(CameraSettings camera) {
        return new Camera(
                camera.getDirections(),
                camera.getTilt(),
                camera.getTurn(),
                camera.getProjection() == Projection.PERSPECTIVE
                        ? OptionalDouble.of(camera.getDistance())
                        : OptionalDouble.empty());
    }

    /** @throws Refusal if a value is out of its range */
    public static Lighting lightingOf(LightSettings light) {
        return new Lighting(
                light.getAzimuth(),
                light.getElevation(),
                rgbOf(light.getColour()),
                light.getStrength(),
                rgbOf(light.getAmbient()),
                light.getBands());
    }

    /**
     * @param fileColours those of the palette file, which the caller has read
     * @throws Refusal if a value is out of its range
     */
    public static FrameStyle styleOf(OutputSettings output, Lighting lighting, List<Integer> fileColours) {
        if (output.getPixelsPerUnit() == 0 && output.getPivot() != null) {
            throw Refusal.badInput("a pivot needs a fixed scale; give the pixels per unit too");
        }
        return new FrameStyle(
                output.getSize(),
                Optional.of(output.getPixelsPerUnit())
                        .filter(scale -> scale != 0)
                        .map(scale -> new FixedScale(scale, Optional.ofNullable(output.getPivot()))),
                output.getSamples(),
                lighting,
                outlineOf(output),
                output.isShadowLayer()
                        ? FrameStyle.Shadow.LAYER
                        : output.isShadow() ? FrameStyle.Shadow.BENEATH : FrameStyle.Shadow.NONE,
                new ColourLimit(
                        output.getColours(),
                        Stream.concat(output.getPalette().stream().map(Recipes::rgbOf), fileColours.stream())
                                .toList(),
                        output.isHardEdges()),
                output.isNormals());
    }

    private static Optional<Outline> outlineOf(OutputSettings output) {
        String text = Objects.toString(output.getOutline(), "").strip();
        if (text.isEmpty()) {
            return Optional.empty();
        }
        if (!text.matches("#?\\p{XDigit}{6}")) {
            throw Refusal.badInput("an outline is a colour such as 2b1d2e, not " + Wording.quote(text));
        }
        return Optional.of(new Outline(rgbOf(Colour.parse(text)), output.getOutlineWidth(), output.isInnerLines()));
    }

    private static int rgbOf(Colour colour) {
        if (colour == null || colour.alpha() != 255) {
            throw Refusal.badInput("the colours of a bake are opaque, such as 2b1d2e, not " + colour);
        }
        return colour.argb() & 0xFFFFFF;
    }

    /** @throws Refusal if a layer has a bad name or no mesh */
    public static MeshChoice meshesOf(Recipe recipe) {
        return new MeshChoice(
                recipe.getHide(),
                recipe.getLayers().stream()
                        .map(layer -> new MeshChoice.Equipment(layer.getName(), layer.getMeshes(), layer.getOver()))
                        .toList());
    }

    static Optional<String> palettePath(Recipe recipe) {
        return Optional.ofNullable(output(recipe).getPaletteFile())
                .filter(path -> !path.isBlank())
                .map(path -> Names.beside("", path.replace('\\', '/')));
    }

    /** @throws Refusal if the recipe's palette file is missing or damaged */
    static List<Integer> readPalette(Project project, Recipe recipe) {
        return palettePath(recipe)
                .map(path -> PaletteFiles.read(
                        path,
                        project.folder()
                                .read(path, PaletteFiles.MAX_BYTES)
                                .orElseThrow(() -> Refusal.badInput("the project has no file " + path
                                        + "; copy the palette in, and name it from the project's folder"))))
                .orElse(List.of());
    }

    /**
     * Returns the path of the recipe's model within the project.
     *
     * @throws Refusal if the recipe names no model, or one that is missing or outside the project
     */
    public static String modelPath(Project project, Recipe recipe) {
        if (recipe.getModel() == null || recipe.getModel().isBlank()) {
            throw Refusal.badInput("a recipe needs a model; name a .cfg, .gltf or .glb file of the project");
        }
        String path = Names.beside("", recipe.getModel().replace('\\', '/'));
        Folder folder = project.folder();
        try {
            if (!folder.exists(path)
                    || !folder.root()
                            .resolve(path)
                            .toRealPath()
                            .startsWith(folder.root().toRealPath())) {
                throw Refusal.badInput("the project has no file " + path
                        + "; copy the model in, and name it from the project's folder");
            }
        } catch (IOException e) {
            throw Refusal.cannotRead(path, e);
        }
        return path;
    }

    /** @throws Refusal if the recipe's model cannot be read */
    public static Model readModel(Project project, Recipe recipe) {
        String path = modelPath(project, recipe);
        return ModelFiles.read(project.folder().root().resolve(path), path);
    }
}
