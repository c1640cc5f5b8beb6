package org.inlay.bake.project;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.bake.model.BakePackage;
import org.inlay.bake.model.Baked;
import org.inlay.bake.model.Recipe;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sheet;

/**
 * Where both sides have baked a recipe again, one side's image stays with its record, and is at worst out of date. The
 * other side's must not have been painted on, nor have a new layout of its own.
 */
public final class RecipeMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return BakePackage.Literals.RECIPE.isSuperTypeOf(root);
    }

    @Override
    public Optional<Side> sideForMadeImage(ThreeWay<Project> sides, Ref ref) {
        return Recipes.refs(sides.ours()).stream()
                .filter(recipe -> baked(sides.ours(), recipe)
                        .filter(found -> Ref.to(found.getBaked().getSheet()).equals(ref))
                        .isPresent())
                .findFirst()
                .flatMap(recipe -> keptSide(sides, recipe));
    }

    @Override
    public void agreeOnDerived(
            ThreeWay<EObject> roots, ThreeWay<Project> sides, Ref ref, Function<String, Optional<byte[]>> files) {
        ThreeWay<Baked> records = roots.map(root -> ((Recipe) root).getBaked());
        if (records.stream().anyMatch(Objects::isNull)) {
            return;
        }
        ThreeWay<String> images = records.map(Baked::getImageHash);
        if (images.isConflict() || records.map(Baked::getSourceHash).isConflict()) {
            Optional<Side> kept = images.isConflict() ? keptSide(sides, ref) : Optional.of(images.changedSide());
            kept.ifPresentOrElse(
                    side -> {
                        records.on(side.other()).setSourceHash(records.on(side).getSourceHash());
                        records.on(side.other()).setImageHash(images.on(side));
                    },
                    () -> recordMixedImage(records, sides, ref, files));
        }
    }

    /** An image that was merged by cell is out of date. It counts as baked, unless a side has painted on it. */
    private static void recordMixedImage(
            ThreeWay<Baked> records, ThreeWay<Project> sides, Ref ref, Function<String, Optional<byte[]>> files) {
        boolean isPainted = Stream.of(sides.ours(), sides.theirs())
                .anyMatch(side -> baked(side, ref)
                        .flatMap(recipe -> RecipeBaker.editedImagePath(side, recipe))
                        .isPresent());
        String hash = baked(sides.ours(), ref)
                .filter(any -> !isPainted)
                .flatMap(recipe -> SheetImages.path(recipe.getBaked().getSheet()))
                .flatMap(files)
                .map(Sheets::hash)
                .orElseGet(records.ours()::getImageHash);
        for (Side side : Side.values()) {
            records.on(side).setImageHash(hash);
            records.on(side).setSourceHash(null);
        }
    }

    @Override
    public void beforeMerging(Context context) {
        // The metamodel says all else.
    }

    private static Optional<Side> keptSide(ThreeWay<Project> sides, Ref ref) {
        ThreeWay<Recipe> recipes = sides.map(side -> baked(side, ref).orElse(null));
        if (recipes.stream().anyMatch(Objects::isNull)
                || !recipes.map(recipe -> recipe.getBaked().getImageHash()).isConflict()) {
            return Optional.empty();
        }
        ThreeWay<List<?>> layouts =
                recipes.map(recipe -> layoutOf(recipe.getBaked().getSheet()));
        return Stream.of(Side.values())
                .filter(side -> !layouts.isConflict() && layouts.on(side).equals(layouts.merged()))
                .filter(side -> RecipeBaker.editedImagePath(sides.on(side.other()), recipes.on(side.other()))
                        .isEmpty())
                .findFirst();
    }

    /** Returns a recipe, if it has been baked and its sheet exists. */
    private static Optional<Recipe> baked(Project project, Ref ref) {
        return project.resolve(ref)
                .map(Recipe.class::cast)
                .filter(recipe -> recipe.getBaked() != null
                        && recipe.getBaked().getSheet() != null
                        && !recipe.getBaked().getSheet().eIsProxy());
    }

    private static List<?> layoutOf(Sheet sheet) {
        return List.of(
                Sheets.cellSize(sheet),
                Optional.ofNullable(sheet.getPivot()),
                sheet.getSprites().stream()
                        .map(sprite -> List.of(sprite.getNumber(), Sheets.cellOf(sprite)))
                        .toList());
    }
}
