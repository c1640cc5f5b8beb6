package org.inlay.godot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.TilesetImages;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.model.Content;
import org.inlay.assets.model.Sound;
import org.inlay.assets.model.Spritesheet;
import org.inlay.assets.model.Tileset;
import org.inlay.assets.model.Typeface;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.engines.BitmapFont;
import org.inlay.engines.GameFiles;
import org.inlay.godot.maps.GodotMaps;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Pivot;

/**
 * The assets that have a form in Godot. Texts and other files have none: Godot would import some as translations or as
 * scripts.
 */
final class GodotAssets {
    /** The longest side of a texture that Godot loads. */
    private static final int MAX_SIDE = 16_384;
    /** Godot's own time for a frame. A sheet has none. */
    private static final long FRAME_MICROS = 200_000;

    private GodotAssets() {}

    static void addTo(GameFiles files) {
        for (Ref ref : Assets.refs(files.project())) {
            files.add(
                    ref,
                    report -> filesOf(files.project(), (Asset) files.project().get(ref)));
        }
    }

    /** Returns the paths of the files that a game loads for an asset, by the group of their constants. */
    static Map<String, String> paths(Asset asset) {
        String name = Assets.nameOf(asset);
        return switch (AssetKind.of(asset)) {
            case SOUND -> Map.of("sounds", soundPath(asset));
            case FONT -> Map.of("fonts", "fonts/" + name + ".fnt");
            case BITMAP -> Map.of("bitmaps", "bitmaps/" + name + ".png", "bitmap_scenes", bitmapScenePath(asset));
            case TILESET -> Map.of("tilesets", "tilesets/assets/" + name + ".tres");
            case SPRITESHEET ->
                Map.of(
                        "spritesheets",
                        Optional.ofNullable(((Spritesheet) asset.getContent()).getAnimation())
                                .map(animation -> GodotAnimations.framesPath(
                                        Ref.to(animation).name()))
                                .orElse("spritesheets/" + name + ".tres"));
            case WORLD_MAP ->
                Assets.referencedResource(asset)
                        .map(map -> Map.of(
                                "world_maps", GodotMaps.scenePath(Ref.to(map).name())))
                        .orElse(Map.of());
            case TEXT, FILE -> Map.of();
        };
    }

    static String bitmapScenePath(Asset asset) {
        return "bitmaps/" + Assets.nameOf(asset) + ".tscn";
    }

    private static String soundPath(Asset asset) {
        return "sounds/" + Assets.nameOf(asset) + "." + Names.extension(Objects.toString(asset.getSource(), ""));
    }

    private static Map<String, byte[]> filesOf(Project project, Asset asset) {
        AssetSources sources = AssetSources.of(project);
        String name = Assets.nameOf(asset);
        Content content = asset.getContent();
        if (content instanceof Sound sound) {
            return GodotImports.sound(soundPath(asset), sources.soundFile(asset), sound.isLoop());
        }
        if (content instanceof Typeface) {
            BitmapFont font = BitmapFont.of(project, asset);
            return Map.of(
                    "fonts/" + name + ".fnt",
                    font.text(name),
                    "fonts/" + name + ".png",
                    font.page().png());
        }
        if (content instanceof Bitmap bitmap) {
            return bitmap(asset, new PivotedImage(sources.image(asset), bitmap.getAlign()));
        }
        if (content instanceof Spritesheet spritesheet && spritesheet.getSheet() != null) {
            return spritesheet(project, asset, spritesheet.getSheet());
        }
        return content instanceof Tileset ? tileset(asset, TilesetImages.of(project, asset)) : Map.of();
    }

    private static Map<String, byte[]> bitmap(Asset asset, PivotedImage picture) {
        String name = Assets.nameOf(asset);
        Pivot pivot = GodotAnimations.pivot(picture);
        GodotText text = GodotText.scene();
        text.node(GodotText.nodeName(name), "Sprite2D", "")
                .set("texture", text.external("Texture2D", name + ".png"))
                .set("centered", false)
                .set("offset", GodotText.vector(-pivot.x(), -pivot.y()));
        Map<String, byte[]> files = texture(asset, "bitmaps/", picture.pixels());
        files.put(bitmapScenePath(asset), text.bytes());
        return files;
    }

    private static Map<String, byte[]> spritesheet(Project project, Asset asset, Sheet sheet) {
        SpritePainter painter = new SpritePainter(project);
        List<FrameSequence.TimedImage> frames = sheet.getSprites().stream()
                .map(sprite ->
                        new FrameSequence.TimedImage(PivotedImage.of(painter, sprite), FRAME_MICROS, FrameMarkers.NONE))
                .toList();
        return SpriteFramesFiles.of(
                "spritesheets",
                Ref.to(asset),
                frames.isEmpty() ? List.of() : List.of(new SpriteFramesFiles.Clip("default", true, frames)));
    }

    private static Map<String, byte[]> tileset(Asset asset, TilesetImages tiles) {
        String name = Assets.nameOf(asset);
        GodotText text = GodotText.resource("TileSet");
        GodotText.Literal size = GodotText.call(
                "Vector2i", tiles.grid().cell().width(), tiles.grid().cell().height());
        text.main().set("tile_size", size).set("sources/0", text.embed("TileSetAtlasSource", source -> {
            source.set("texture", text.external("Texture2D", name + ".png")).set("texture_region_size", size);
            for (int index = 0; index < tiles.count(); index++) {
                source.set(
                        index % tiles.grid().columns() + ":"
                                + index / tiles.grid().columns() + "/0",
                        0);
            }
        }));
        Map<String, byte[]> files = texture(asset, "tilesets/assets/", tiles.sheet());
        files.put("tilesets/assets/" + name + ".tres", text.bytes());
        return files;
    }

    private static Map<String, byte[]> texture(Asset asset, String folder, Pixels pixels) {
        if (Math.max(pixels.width(), pixels.height()) > MAX_SIDE) {
            throw Refusal.of(Ref.to(asset) + " needs a texture with a side of more than " + MAX_SIDE
                    + " pixels, which Godot does not load; split it");
        }
        return new HashMap<>(GodotImports.png(folder + Assets.nameOf(asset) + ".png", ImageFiles.encodePng(pixels)));
    }
}
