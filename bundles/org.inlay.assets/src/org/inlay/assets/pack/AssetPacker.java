package org.inlay.assets.pack;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.TilesetImages;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.model.Content;
import org.inlay.assets.model.Sound;
import org.inlay.assets.model.Spritesheet;
import org.inlay.assets.model.Typeface;
import org.inlay.assets.model.WorldMap;
import org.inlay.assets.sound.SoundFormat;
import org.inlay.assets.values.Decimal;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.BakedFont;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.MapDrawList;
import org.inlay.sprites.resolved.ResolvedMap;

/** Converts one asset into its index entry, images and files for the pack. */
final class AssetPacker {
    private static final int SECOND_PLACES = 6;

    private final Project project;
    private final Asset asset;
    private final AssetSources sources;
    private final List<PivotedImage> pictures = new ArrayList<>();
    private final Map<String, byte[]> files = new TreeMap<>();

    private AssetPacker(Project project, Asset asset) {
        this.project = project;
        this.asset = asset;
        this.sources = AssetSources.of(project);
    }

    /** @param asset must have no errors */
    static PackedAsset pack(Project project, Asset asset) {
        Vocabulary vocabulary = Vocabulary.of(project);
        Map<String, Object> tags = new LinkedHashMap<>();
        vocabulary.numbersOf(asset).forEach((name, number) -> tags.put(name, Decimal.plain(number)));
        Map<String, Object> entry = JsonText.object(
                "name",
                Assets.nameOf(asset),
                "kind",
                AssetKind.of(asset),
                "type",
                vocabulary.type(asset.getType()).orElseThrow(),
                "tags",
                tags);
        Optional.ofNullable(asset.getAuthor()).ifPresent(author -> entry.put("author", author));
        Optional.ofNullable(asset.getLicense()).ifPresent(license -> entry.put("license", license));
        AssetPacker packer = new AssetPacker(project, asset);
        entry.putAll(packer.content());
        return new PackedAsset(entry, packer.pictures, packer.files);
    }

    private Map<String, Object> content() {
        Content content = asset.getContent();
        return switch (AssetKind.of(asset)) {
            case BITMAP ->
                JsonText.object("picture", add(new PivotedImage(sources.image(asset), ((Bitmap) content).getAlign())));
            case SOUND -> sound((Sound) content);
            case SPRITESHEET -> spritesheet((Spritesheet) content);
            case TILESET -> tileset(TilesetImages.of(project, asset));
            case FONT -> font((Typeface) content);
            case TEXT ->
                JsonText.object(
                        "file",
                        add("text", sourceExtension(), sources.text(asset).getBytes(StandardCharsets.UTF_8)));
            case FILE -> JsonText.object("file", add("files", sourceExtension(), sources.bytes(asset)));
            case WORLD_MAP -> worldMap(((WorldMap) content).getMap());
        };
    }

    private Map<String, Object> sound(Sound sound) {
        SoundFormat format = sources.sound(asset);
        return JsonText.object(
                "file",
                add("sounds", sourceExtension(), sources.soundFile(asset)),
                "loop",
                sound.isLoop(),
                "sampleRate",
                format.sampleRate(),
                "channels",
                format.channels(),
                "frames",
                format.frames(),
                "seconds",
                Decimal.rounded(format.seconds(), SECOND_PLACES).value());
    }

    private Map<String, Object> spritesheet(Spritesheet spritesheet) {
        SpritePainter painter = new SpritePainter(project);
        if (spritesheet.getSheet() != null) {
            return JsonText.object(
                    "sprites",
                    spritesheet.getSheet().getSprites().stream()
                            .map(sprite -> JsonText.object(
                                    "number",
                                    sprite.getNumber(),
                                    "name",
                                    sprite.getName(),
                                    "picture",
                                    add(PivotedImage.of(painter, sprite))))
                            .toList());
        }
        Map<String, Object> animations = new LinkedHashMap<>();
        Map<String, Object> playback = new LinkedHashMap<>();
        for (FrameSequence sequence : FrameSequence.of(painter, spritesheet.getAnimation())) {
            animations.put(
                    sequence.name(), sequence.frames().stream().map(this::frame).toList());
            playback.put(sequence.name(), sequence.playbackJson());
        }
        return JsonText.object("animations", animations, "playback", playback);
    }

    private Map<String, Object> frame(FrameSequence.TimedImage frame) {
        Map<String, Object> json = JsonText.object(
                "micros", new BigInteger(Long.toUnsignedString(frame.micros())), "picture", add(frame.picture()));
        json.putAll(frame.markers().toJson());
        return json;
    }

    private Map<String, Object> tileset(TilesetImages tiles) {
        return JsonText.object(
                "columns",
                tiles.grid().columns(),
                "rows",
                tiles.grid().rows(),
                "grounds",
                tiles.grounds().size(),
                "tiles",
                IntStream.range(0, tiles.count())
                        .mapToObj(index -> add(PivotedImage.withTopLeftPivot(tiles.tile(index))))
                        .toList());
    }

    private Map<String, Object> font(Typeface settings) {
        BakedFont font = sources.font(asset, settings);
        return JsonText.object(
                "size",
                settings.getSize(),
                "ascent",
                font.ascent(),
                "descent",
                font.descent(),
                "lineHeight",
                font.lineHeight(),
                "glyphs",
                font.glyphs().stream()
                        .map(glyph -> JsonText.object(
                                "code",
                                glyph.codePoint(),
                                "advance",
                                glyph.advance(),
                                "left",
                                glyph.left(),
                                "top",
                                glyph.top(),
                                "picture",
                                glyph.image()
                                        .map(PivotedImage::withTopLeftPivot)
                                        .map(this::add)
                                        .orElse(null)))
                        .toList(),
                "kerning",
                font.kerning().stream()
                        .map(pair -> List.of(pair.first(), pair.second(), pair.amount()))
                        .toList());
    }

    /** The cells go into a file of their own, so that a game reads only the maps that it enters. */
    private Map<String, Object> worldMap(BlockMap model) {
        ResolvedMap map = new ResolvedMap(project, model);
        MapDrawList draws = new MapDrawList(map);
        Map<String, Object> file = PackedMapCells.of(project, model);
        file.putAll(draws.toJson());
        file.put("objects", PackedMapObjects.of(map));
        return JsonText.object(
                "file",
                add("maps", "json", JsonText.line(file)),
                "columns",
                map.size().width(),
                "rows",
                map.size().height(),
                "width",
                map.bounds().width(),
                "height",
                map.bounds().height(),
                "tiles",
                draws.tiles().stream()
                        .map(PivotedImage::withTopLeftPivot)
                        .map(this::add)
                        .toList());
    }

    private String sourceExtension() {
        return Names.extension(asset.getSource());
    }

    private PivotedImage add(PivotedImage picture) {
        pictures.add(picture);
        return picture;
    }

    private String add(String folder, String extension, byte[] content) {
        String path = folder + "/" + Names.escaped(Assets.nameOf(asset))
                + (extension.isEmpty() ? "" : "." + Names.escaped(extension));
        files.put(path, content);
        return path;
    }
}
