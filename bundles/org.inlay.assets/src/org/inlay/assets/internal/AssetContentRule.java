package org.inlay.assets.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.TilesetImages;
import org.inlay.assets.TilesetPublisher;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.AssetsPackage;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.model.Spritesheet;
import org.inlay.assets.model.Tileset;
import org.inlay.assets.model.Typeface;
import org.inlay.core.Findings;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.core.Settings;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.BakedFont;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;

/** Checks that an asset's source is valid for its kind, and that each of its images fits on an atlas page. */
public final class AssetContentRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Asset asset = (Asset) root;
        if (!checkSource(asset, findings)) {
            return;
        }
        try {
            Stream<Pixels> pictures = pictures(asset, findings);
            findings.project()
                    .section(Assets.SECTION, AssetSettings.class)
                    .map(Assets::atlasOptions)
                    .flatMap(options -> pictures.flatMap(picture -> options.whyTooLarge(picture).stream())
                            .findFirst())
                    .ifPresent(reason -> findings.error(
                            asset,
                            AssetsPackage.Literals.ASSET__SOURCE,
                            "not-packable",
                            (asset.getContent() instanceof Bitmap ? "the image " : "one of its pictures ") + reason
                                    + "; shrink it, or raise pageSize in " + Settings.FILE));
        } catch (Refusal refusal) {
            findings.error(asset.getContent(), "asset-content", refusal.getMessage());
        }
    }

    private static boolean checkSource(Asset asset, Findings findings) {
        AssetSources sources = AssetSources.of(findings.project());
        AssetKind kind = AssetKind.of(asset);
        try {
            switch (kind) {
                case BITMAP, TILESET -> sources.image(asset);
                case SOUND -> sources.sound(asset);
                case FONT -> sources.font(asset, (Typeface) asset.getContent());
                case TEXT -> sources.text(asset);
                case FILE -> sources.bytes(asset);
                default ->
                    Optional.ofNullable(asset.getSource())
                            .ifPresent(source -> findings.warning(
                                    asset,
                                    AssetsPackage.Literals.ASSET__SOURCE,
                                    "bad-source",
                                    "a " + kind + " has no source, so this is passed over"));
            }
            if (kind.hasSource()
                    && findings.project()
                            .section(Assets.SECTION, AssetSettings.class)
                            .map(AssetSettings::getPack)
                            .filter(sources.path(asset)::equalsIgnoreCase)
                            .isPresent()) {
                throw Refusal.of("the source is the pack itself");
            }
            return true;
        } catch (Refusal refusal) {
            findings.error(asset, AssetsPackage.Literals.ASSET__SOURCE, "bad-source", refusal.getMessage());
            return false;
        }
    }

    /** Runs the checks that are specific to the asset's kind, and returns its images as a lazy stream. */
    private static Stream<Pixels> pictures(Asset asset, Findings findings) {
        Project project = findings.project();
        return switch (AssetKind.of(asset)) {
            case BITMAP -> Stream.of(AssetSources.of(project).image(asset));
            case SPRITESHEET -> sprites((Spritesheet) asset.getContent()).map(new SpritePainter(project)::sprite);
            case TILESET -> tiles(asset, findings);
            case FONT -> glyphs(asset, findings);
            default -> Stream.empty();
        };
    }

    private static Stream<Sprite> sprites(Spritesheet spritesheet) {
        if ((spritesheet.getSheet() == null) == (spritesheet.getAnimation() == null)) {
            throw Refusal.of(
                    "a spritesheet refers to either a sheet or an animation, as in \"spritesheet: {animation: hero}\"");
        }
        return spritesheet.getSheet() != null
                ? spritesheet.getSheet().getSprites().stream()
                : Animations.frames(spritesheet.getAnimation()).map(Frame::getSprite);
    }

    private static Stream<Pixels> tiles(Asset asset, Findings findings) {
        TilesetImages tiles = TilesetImages.of(findings.project(), asset);
        Tileset tileset = (Tileset) asset.getContent();
        if (TilesetPublisher.isStale(findings.project(), asset)) {
            findings.warning(
                    tileset,
                    AssetsPackage.Literals.TILESET__PUBLISHED,
                    "stale-sheet",
                    Ref.to(tileset.getPublished()) + " no longer shows these tiles; publish them again");
        }
        return IntStream.range(0, tiles.count()).mapToObj(tiles::tile);
    }

    private static Stream<Pixels> glyphs(Asset asset, Findings findings) {
        Typeface settings = (Typeface) asset.getContent();
        List<BakedFont.Glyph> glyphs =
                AssetSources.of(findings.project()).font(asset, settings).glyphs();
        Set<Integer> baked = glyphs.stream().map(BakedFont.Glyph::codePoint).collect(Collectors.toSet());
        List<String> missing = IntStream.of(settings.getCharacters().codePoints())
                .filter(code -> !baked.contains(code) && Character.isDefined(code) && !Character.isISOControl(code))
                .mapToObj("U+%04X"::formatted)
                .toList();
        if (!missing.isEmpty()) {
            findings.warning(
                    settings,
                    AssetsPackage.Literals.TYPEFACE__CHARACTERS,
                    "missing-glyphs",
                    "the font has no " + Wording.shortList(missing, 5) + ", so they are not baked");
        }
        return glyphs.stream().flatMap(glyph -> glyph.image().stream());
    }
}
