package org.inlay.bake.project;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.bake.model.BakePackage;
import org.inlay.bake.model.Baked;
import org.inlay.bake.model.BakedLayer;
import org.inlay.bake.model.BakedSheet;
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
 * Where both sides have baked a recipe again, one side's image of each layer stays with its record, and is at worst out
 * of date. The other side's must not have been painted on, nor have a new layout of its own.
 */
public final class RecipeMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return BakePackage.Literals.RECIPE.isSuperTypeOf(root);
    }

    @Override
    public Optional<Side> sideForMadeImage(ThreeWay<Project> sides, Ref ref) {
        return Recipes.refs(sides.ours()).stream()
                .flatMap(recipe -> records(sides.ours(), recipe).stream()
                        .filter(record -> Ref.to(record.getSheet()).equals(ref))
                        .map(record -> saved(sides, recipe, record)))
                .findFirst()
                .flatMap(versions -> keptSide(sides, versions));
    }

    @Override
    public void agreeOnDerived(
            ThreeWay<EObject> roots, ThreeWay<Project> sides, Ref ref, Function<String, Optional<byte[]>> files) {
        ThreeWay<Baked> baked = roots.map(root -> ((Recipe) root).getBaked());
        if (baked.stream().anyMatch(Objects::isNull)) {
            return;
        }
        ThreeWay<List<BakedSheet>> all = roots.map(root -> BakeRecords.all((Recipe) root));
        all.base().forEach(record -> agreeOnName(all.map(side -> versionOf(record, side))));
        ThreeWay<String> sources = baked.map(Baked::getSourceHash);
        // The bakes that the merged images come from. It is empty for an image that was merged by cell.
        Set<Optional<Side>> origins = new HashSet<>();
        for (BakedSheet record : all.ours()) {
            ThreeWay<BakedSheet> versions = all.map(side -> versionOf(record, side));
            ThreeWay<String> images = versions.map(found -> found == null ? null : found.getImageHash());
            if (images.isConflict() && versions.theirs() != null) {
                origins.add(agreeOnImage(versions, sides, saved(sides, ref, record), files));
            } else if (!Objects.equals(images.ours(), images.theirs())) {
                origins.add(Optional.of(images.changedSide()));
            }
        }
        if (sources.isConflict() || origins.size() > 1 || origins.contains(Optional.empty())) {
            String hash = origins.size() > 1
                    ? null
                    : origins.stream()
                            .findFirst()
                            .orElse(Optional.of(Side.OURS))
                            .map(sources::on)
                            .orElse(null);
            Stream.of(Side.values()).forEach(side -> baked.on(side).setSourceHash(hash));
        }
    }

    @Override
    public void beforeMerging(Context context) {
        // The metamodel says all else.
    }

    /** The records of a layer are matched by name, so one side's new name is given to all its versions. */
    private static void agreeOnName(ThreeWay<BakedSheet> versions) {
        if (versions.stream().allMatch(BakedLayer.class::isInstance)) {
            ThreeWay<BakedLayer> layers = versions.map(BakedLayer.class::cast);
            String name = layers.map(BakedLayer::getName).merged();
            if (layers.stream()
                    .allMatch(layer -> layer.getName().equals(name)
                            || ((Baked) layer.eContainer())
                                    .getLayers().stream().noneMatch(other -> name.equals(other.getName())))) {
                layers.stream().forEach(layer -> layer.setName(name));
            }
        }
    }

    /**
     * Gives both sides the hash of the merged image, and returns the side that it comes from. An image that was merged
     * by cell counts as baked, unless a side has painted on it.
     */
    private static Optional<Side> agreeOnImage(
            ThreeWay<BakedSheet> versions,
            ThreeWay<Project> sides,
            ThreeWay<BakedSheet> saved,
            Function<String, Optional<byte[]>> files) {
        Optional<Side> kept = keptSide(sides, saved);
        String hash = kept.map(side -> versions.on(side).getImageHash())
                .or(() -> Optional.ofNullable(saved.ours())
                        .filter(any -> Stream.of(Side.values()).noneMatch(side -> isPainted(sides, saved, side)))
                        .flatMap(record -> SheetImages.path(record.getSheet()))
                        .flatMap(files)
                        .map(Sheets::hash))
                .orElseGet(versions.ours()::getImageHash);
        Stream.of(Side.values()).forEach(side -> versions.on(side).setImageHash(hash));
        return kept;
    }

    private static Optional<Side> keptSide(ThreeWay<Project> sides, ThreeWay<BakedSheet> saved) {
        if (saved.stream().anyMatch(Objects::isNull)
                || !saved.map(BakedSheet::getImageHash).isConflict()) {
            return Optional.empty();
        }
        ThreeWay<List<?>> layouts = saved.map(record -> layoutOf(record.getSheet()));
        return Stream.of(Side.values())
                .filter(side -> !layouts.isConflict() && layouts.on(side).equals(layouts.merged()))
                .filter(side -> !isPainted(sides, saved, side.other()))
                .findFirst();
    }

    private static boolean isPainted(ThreeWay<Project> sides, ThreeWay<BakedSheet> saved, Side side) {
        return saved.on(side) != null
                && BakeRecords.editedImagePath(sides.on(side), saved.on(side)).isPresent();
    }

    /** Returns the versions of a record in the three projects, where its sheet can be read. A missing one is null. */
    private static ThreeWay<BakedSheet> saved(ThreeWay<Project> sides, Ref recipe, BakedSheet record) {
        return sides.map(side -> versionOf(record, records(side, recipe)));
    }

    /** Finds another version of a record by its sheet or, if that was renamed, by its layer. Returns null for none. */
    private static BakedSheet versionOf(BakedSheet record, List<BakedSheet> candidates) {
        return Stream.<Function<BakedSheet, Object>>of(
                        own -> own instanceof BakedLayer && own.getSheet() != null ? Ref.to(own.getSheet()) : own,
                        BakeRecords::nameOf)
                .flatMap(key ->
                        candidates.stream().filter(other -> key.apply(other).equals(key.apply(record))))
                .findFirst()
                .orElse(null);
    }

    /** Returns those records of a recipe whose sheets exist. */
    private static List<BakedSheet> records(Project project, Ref ref) {
        return project.resolve(ref).stream()
                .flatMap(recipe -> BakeRecords.all((Recipe) recipe).stream())
                .filter(record ->
                        record.getSheet() != null && !record.getSheet().eIsProxy())
                .toList();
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
