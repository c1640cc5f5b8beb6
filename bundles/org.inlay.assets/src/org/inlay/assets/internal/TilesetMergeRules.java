package org.inlay.assets.internal;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.Assets;
import org.inlay.assets.TilesetImages;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetsPackage;
import org.inlay.assets.model.Tileset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;

/**
 * Merges a tileset's picture by tile. Where both sides have published it again, only that picture can raise a conflict.
 */
public final class TilesetMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return AssetsPackage.Literals.ASSET.isSuperTypeOf(root);
    }

    @Override
    public Optional<ImageFiles.Extent> cellSize(Project project, EObject root) {
        return tilesetOf(root)
                .map(tileset -> TilesetImages.tileSize(project, tileset))
                .filter(size -> !size.isEmpty())
                .map(size -> new ImageFiles.Extent(size.width(), size.height()));
    }

    @Override
    public Optional<Side> sideForImage(ThreeWay<Project> sides, Ref ref) {
        return Assets.refs(sides.ours()).stream()
                .filter(asset -> published(sides.ours(), asset)
                        .filter(tileset -> Ref.to(tileset.getPublished()).equals(ref))
                        .isPresent())
                .filter(asset -> sides.map(side -> published(side, asset).map(Tileset::getPublishedHash))
                        .isConflict())
                .flatMap(asset -> Stream.of(Side.values()).filter(side -> isAsPublished(sides.on(side.other()), asset)))
                .findFirst();
    }

    /**
     * An image that mixes two published ones counts as published, and its pixels tell whether it is out of date. One
     * with hand painting keeps the hash of a published image, so it still counts as painted on.
     */
    @Override
    public void agreeOnDerived(
            ThreeWay<EObject> roots, ThreeWay<Project> sides, Ref ref, Function<String, Optional<byte[]>> images) {
        ThreeWay<Optional<Tileset>> tilesets = roots.map(TilesetMergeRules::tilesetOf);
        ThreeWay<Optional<String>> hashes = tilesets.map(tileset -> tileset.map(Tileset::getPublishedHash));
        if (!hashes.isConflict() || hashes.ours().isEmpty() || hashes.theirs().isEmpty()) {
            return;
        }
        String hash = published(sides.ours(), ref)
                .filter(any -> Stream.of(Side.values()).allMatch(side -> isAsPublished(sides.on(side), ref)))
                .flatMap(tileset -> SheetImages.path(tileset.getPublished()))
                .flatMap(images)
                .map(Sheets::hash)
                .orElseGet(hashes.ours()::get);
        Stream.of(Side.values()).forEach(side -> tilesets.on(side).orElseThrow().setPublishedHash(hash));
    }

    @Override
    public void beforeMerging(Context context) {
        // The metamodel says all else.
    }

    private static boolean isAsPublished(Project project, Ref asset) {
        return published(project, asset)
                .filter(tileset -> SheetImages.file(project, tileset.getPublished())
                        .filter(file -> Sheets.hash(file).equals(tileset.getPublishedHash()))
                        .isPresent())
                .isPresent();
    }

    /** Returns an asset's tileset, if that has published a sheet that exists. */
    private static Optional<Tileset> published(Project project, Ref asset) {
        return project.resolve(asset)
                .flatMap(TilesetMergeRules::tilesetOf)
                .filter(tileset -> tileset.getPublished() != null
                        && !tileset.getPublished().eIsProxy());
    }

    private static Optional<Tileset> tilesetOf(EObject root) {
        return root instanceof Asset asset && asset.getContent() instanceof Tileset tileset
                ? Optional.of(tileset)
                : Optional.empty();
    }
}
