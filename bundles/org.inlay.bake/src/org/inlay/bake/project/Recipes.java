package org.inlay.bake.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.bake.Plan;
import org.inlay.bake.formats.Models;
import org.inlay.bake.loop.Stepping;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.BakePackage;
import org.inlay.bake.model.Baked;
import org.inlay.bake.model.CameraSettings;
import org.inlay.bake.model.OutputSettings;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Projection;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.Finish;
import org.inlay.bake.rig.Model;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.imports.Origins;

/** What a recipe says, and whether its last bake still holds. */
public final class Recipes {
    public static final String TYPE = "bake";
    public static final String FOLDER = "Models/";

    /** Rises whenever the same model and recipe may give other pixels. */
    private static final int DRAWING_REVISION = 2;

    private record Digest(long revision, String hash) {}

    /** The hash of each source, until its file changes. */
    private static final class Digests {
        private final Map<String, Digest> known = new HashMap<>();
    }

    private Recipes() {}

    public static List<Ref> refs(Project project) {
        return project.types().of(BakePackage.Literals.RECIPE).stream()
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref)
                .toList();
    }

    /** Its own, or else one with the defaults that is not part of it. */
    public static CameraSettings camera(Recipe recipe) {
        return Objects.requireNonNullElseGet(recipe.getCamera(), BakeFactory.eINSTANCE::createCameraSettings);
    }

    /** The same. */
    public static OutputSettings output(Recipe recipe) {
        return Objects.requireNonNullElseGet(recipe.getOutput(), BakeFactory.eINSTANCE::createOutputSettings);
    }

    /** @throws Refusal if a value is out of its range, or no clip is the Default phase */
    public static Plan plan(Recipe recipe) {
        if (recipe.getClips().stream().noneMatch(clip -> Playback.DEFAULT_PHASE.equalsIgnoreCase(clip.getPhase()))) {
            throw Refusal.badInput("an animation needs a Default phase; name its clip under \"clips\"");
        }
        return new Plan(
                recipe.getClips().stream().map(Recipes::stepping).toList(),
                cameraOf(camera(recipe)),
                finishOf(output(recipe)));
    }

    static Stepping stepping(PhaseClip clip) {
        return new Stepping(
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

    static Finish finishOf(OutputSettings output) {
        return new Finish(
                output.getSize(),
                output.getSamples(),
                Finish.colour(output.getOutline()),
                output.isShadow(),
                output.getColours());
    }

    /**
     * The path of its model within the project.
     *
     * @throws Refusal if it names none, or one that is missing or lies elsewhere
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

    /** @throws Refusal if it cannot be read */
    public static Model model(Project project, Recipe recipe) {
        String path = modelPath(project, recipe);
        return Models.read(project.folder().root().resolve(path), path);
    }

    /** Why it is due, if it is. For {@link EarlierBakes a bake of an earlier Inlay} this may take as long as baking. */
    public static Optional<String> whyStale(Project project, Recipe recipe) {
        return whyChanged(project, recipe)
                .or(() -> Optional.of("an earlier Inlay has baked it, and this one draws it otherwise")
                        .filter(reason ->
                                !hash(project, recipe, recipe.getBaked().getSources())
                                                .equals(recipe.getBaked().getSourceHash())
                                        && EarlierBakes.differs(project, recipe)));
    }

    /** What has changed in the project since its last bake, if anything. This reads no model. */
    public static Optional<String> whyChanged(Project project, Recipe recipe) {
        Baked baked = recipe.getBaked();
        if (baked == null || baked.getSheet() == null || baked.getAnimation() == null) {
            return Optional.of("it has not been baked yet");
        }
        return Stream.of(hash(project, recipe, baked.getSources()), hashOfInputs(project, recipe, baked.getSources()))
                        .anyMatch(hash -> hash.equals(baked.getSourceHash()))
                ? Optional.empty()
                : Optional.of("the model or the recipe has changed since it was baked");
    }

    /** Of all that a bake depends on: what the recipe says, some files, and how Inlay draws. */
    static String hash(Project project, Recipe recipe, List<String> sources) {
        return Sheets.hash(
                (hashOfInputs(project, recipe, sources) + " " + DRAWING_REVISION).getBytes(StandardCharsets.UTF_8));
    }

    /** Before there were revisions, this was a bake's whole hash. */
    private static String hashOfInputs(Project project, Recipe recipe, List<String> sources) {
        Map<String, Digest> known = project.service(Digests.class, same -> new Digests()).known;
        Stream<Object> settings = Stream.<EObject>concat(
                        recipe.getClips().stream(), Stream.of(camera(recipe), output(recipe)))
                .flatMap(object -> object.eClass().getEAllAttributes().stream().map(object::eGet));
        Stream<Object> files = sources.stream()
                .map(path -> known.compute(
                                path,
                                (key, last) -> last != null
                                                && last.revision
                                                        == project.snapshot().revision(path)
                                        ? last
                                        : new Digest(
                                                project.snapshot().revision(path),
                                                project.folder()
                                                        .read(path)
                                                        .map(Origins::hash)
                                                        .orElse("")))
                        .hash);
        return Sheets.hash(Stream.of(
                        Stream.<Object>of(recipe.getModel(), recipe.getAuthor(), recipe.getLicense()), settings, files)
                .flatMap(values -> values)
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }
}
