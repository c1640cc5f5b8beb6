package org.inlay.bake.project;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.bake.model.Baked;
import org.inlay.bake.model.EquipmentLayer;
import org.inlay.bake.model.LightSettings;
import org.inlay.bake.model.Recipe;
import org.inlay.core.Project;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.imports.Origins;

/** Tells whether the last bake of a recipe is up to date, by a hash of the settings and the source files. */
public final class BakeStaleness {
    /** Increase this whenever the same model and recipe may give different pixels. */
    private static final int DRAWING_REVISION = 2;

    private record Digest(long revision, String hash) {}

    /** Caches the hash of each source file until the file changes. */
    private static final class DigestCache {
        private final Map<String, Digest> known = new HashMap<>();
    }

    private BakeStaleness() {}

    /**
     * Returns why the recipe needs baking, or empty if it does not. For
     * {@link OlderVersionBakeCheck a bake by an older Inlay} this may take as long as baking.
     */
    public static Optional<String> whyStale(Project project, Recipe recipe) {
        return whyChanged(project, recipe)
                .or(() -> Optional.of("an earlier Inlay has baked it, and this one draws it otherwise")
                        .filter(reason ->
                                !hash(project, recipe, recipe.getBaked().getSources())
                                                .equals(recipe.getBaked().getSourceHash())
                                        && OlderVersionBakeCheck.differs(project, recipe)));
    }

    /** Returns what has changed in the project since the recipe's last bake, if anything. Does not parse the model. */
    public static Optional<String> whyChanged(Project project, Recipe recipe) {
        Baked baked = recipe.getBaked();
        if (baked == null || baked.getSheet() == null || baked.getAnimation() == null) {
            return Optional.of("it has not been baked yet");
        }
        return Stream.of(hash(project, recipe, baked.getSources()), hashOfInputs(project, recipe, baked.getSources()))
                                .anyMatch(hash -> hash.equals(baked.getSourceHash()))
                        && BakeRecords.isComplete(recipe)
                ? Optional.empty()
                : Optional.of("the model or the recipe has changed since it was baked");
    }

    /** Hashes all that a bake depends on: the recipe's settings, the source files and the drawing revision. */
    static String hash(Project project, Recipe recipe, List<String> sources) {
        return Sheets.hash(
                (hashOfInputs(project, recipe, sources) + " " + DRAWING_REVISION).getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Hashes the recipe's settings and source files. Bakes by an older Inlay store this hash, without a drawing
     * revision.
     */
    private static String hashOfInputs(Project project, Recipe recipe, List<String> sources) {
        Map<String, Digest> known = project.service(DigestCache.class, same -> new DigestCache()).known;
        Stream<Object> settings = Stream.<EObject>concat(
                        recipe.getClips().stream(), Stream.of(Recipes.camera(recipe), Recipes.output(recipe)))
                .flatMap(object -> object.eClass().getEAllAttributes().stream()
                        .filter(attribute -> !isAfterFormatOne(attribute))
                        .map(object::eGet));
        Stream<Object> files = Stream.concat(sources.stream(), Recipes.palettePath(recipe).stream())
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
                        Stream.<Object>of(recipe.getModel(), recipe.getAuthor(), recipe.getLicense()),
                        settings,
                        settingsAfterFormatOne(recipe),
                        files)
                .flatMap(values -> values)
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Settings that the first format lacks count only if they are set, so that a recipe of that format stays baked. */
    private static Stream<Object> settingsAfterFormatOne(Recipe recipe) {
        return Stream.<List<? extends EObject>>of(
                        List.of(recipe, Recipes.output(recipe), Recipes.light(recipe)), recipe.getLayers())
                .flatMap(List::stream)
                .flatMap(object -> object.eClass().getEAllAttributes().stream()
                        .filter(attribute -> object.eIsSet(attribute)
                                && (isAfterFormatOne(attribute)
                                        || object instanceof LightSettings
                                        || object instanceof EquipmentLayer))
                        .map(attribute -> attribute.getName() + "=" + object.eGet(attribute)));
    }

    private static boolean isAfterFormatOne(EAttribute attribute) {
        return EcoreUtil.getAnnotation(attribute, "inlay", "format") != null;
    }
}
