package org.inlay.assets.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.TilesetImages;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.model.Tileset;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Atlas;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sheet;

/**
 * {@code inlay export atlas}: packs every sprite, animation, bitmap and tileset of a project, each named by its
 * reference.
 */
public final class AtlasExporter implements Exporter {

    @Override
    public Map<String, byte[]> write(Project project) {
        Atlas.Options options = Assets.atlasOptions(Assets.settings(project));
        List<Ref> documents = Stream.concat(
                        Stream.of(SpriteTypes.SHEET, SpriteTypes.ANIMATION)
                                .flatMap(type ->
                                        project.index().entries(project.types().get(type)).stream())
                                .map(Entry::ref),
                        Assets.refs(project).stream()
                                .filter(ref -> project.resolve(ref)
                                        .map(asset -> hasPictures((Asset) asset))
                                        .orElse(true)))
                .toList();
        List<Problem> errors = new ArrayList<>(Usages.transitiveErrors(project, documents));
        List<AtlasImage> images = errors.isEmpty() ? cutImages(project, documents, options, errors::add) : List.of();
        if (!errors.isEmpty()) {
            throw Refusal.of("no atlas was written, because of " + Wording.count(errors.size(), "error"), errors);
        }
        return AtlasWriter.write(images, options);
    }

    /** Whether an asset is one whose images go into an atlas. */
    private static boolean hasPictures(Asset asset) {
        return asset.getContent() instanceof Bitmap || asset.getContent() instanceof Tileset;
    }

    /** Returns the images of a sheet, an animation, a bitmap or a tileset that has no errors. */
    public static Stream<AtlasImage> imagesOf(Project project, Ref ref) {
        SpritePainter painter = new SpritePainter(project);
        EObject resource = project.get(ref);
        if (resource instanceof Sheet sheet) {
            return sheet.getSprites().stream()
                    .map(sprite -> AtlasImage.still(Ref.to(sprite).toString(), PivotedImage.of(painter, sprite)));
        }
        if (resource instanceof Animation animation) {
            return FrameSequence.of(painter, animation).stream()
                    .flatMap(sequence -> AtlasImage.frames(ref + "/" + sequence.name(), sequence));
        }
        Asset asset = (Asset) resource;
        if (asset.getContent() instanceof Bitmap bitmap) {
            return Stream.of(AtlasImage.still(
                    ref.toString(), new PivotedImage(AssetSources.of(project).image(asset), bitmap.getAlign())));
        }
        TilesetImages tiles = TilesetImages.of(project, asset);
        return IntStream.range(0, tiles.count())
                .mapToObj(i -> AtlasImage.still(ref + "/" + i, PivotedImage.withTopLeftPivot(tiles.tile(i))));
    }

    /**
     * Returns the images of documents that have no errors.
     *
     * @param errors is given one for each document with an image that cannot be packed
     */
    private static List<AtlasImage> cutImages(
            Project project, List<Ref> documents, Atlas.Options options, Consumer<Problem> errors) {
        List<AtlasImage> images = new ArrayList<>();
        for (Ref ref : Workers.over("Cutting images", documents)) {
            List<AtlasImage> own = imagesOf(project, ref).toList();
            own.stream()
                    .flatMap(image ->
                            AtlasWriter.whyNotPackable(image, options)
                                    .map(reason -> image.name() + " " + reason)
                                    .stream())
                    .findFirst()
                    .ifPresent(message -> errors.accept(Problem.error(
                            project.index().find(ref).orElseThrow().location(), "not-packable", message)));
            images.addAll(own);
        }
        return images;
    }
}
