package org.inlay.godot;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Content;
import org.inlay.assets.model.Sound;
import org.inlay.assets.model.Typeface;
import org.inlay.assets.sound.SoundFiles;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.engines.BitmapFont;
import org.inlay.engines.GameFiles;
import org.inlay.graphics.ImageFiles;

/** Sounds, fonts and bitmaps, as files that Godot imports. */
final class GodotAssets {
    private GodotAssets() {}

    static void addTo(GameFiles files) {
        for (Ref ref : files.assets(Content.class)) {
            files.add(
                    ref,
                    report -> filesOf(files.project(), (Asset) files.project().get(ref)));
        }
    }

    /** Returns the path of the file that a game loads, if the asset is of a kind that has one. */
    static Optional<String> path(Asset asset) {
        String name = Assets.nameOf(asset);
        return switch (AssetKind.of(asset)) {
            case SOUND ->
                Optional.of("sounds/" + name + "." + Names.extension(Objects.toString(asset.getSource(), "")));
            case FONT -> Optional.of("fonts/" + name + ".fnt");
            case BITMAP -> Optional.of("bitmaps/" + name + ".png");
            default -> Optional.empty();
        };
    }

    private static Map<String, byte[]> filesOf(Project project, Asset asset) {
        AssetSources sources = AssetSources.of(project);
        return path(asset)
                .map(path -> {
                    if (asset.getContent() instanceof Sound sound) {
                        return GodotImports.sound(
                                path, SoundFiles.withTrueLengths(sources.bytes(asset)), sound.isLoop());
                    }
                    if (asset.getContent() instanceof Typeface) {
                        BitmapFont font = BitmapFont.of(project, asset);
                        String name = Assets.nameOf(asset);
                        return Map.of(
                                path,
                                font.text(name),
                                "fonts/" + name + ".png",
                                font.page().png());
                    }
                    return GodotImports.png(path, ImageFiles.encodePng(sources.image(asset)));
                })
                .orElse(Map.of());
    }
}
