package org.inlay.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.atlas.AtlasExporter;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.model.Sound;
import org.inlay.assets.model.Typeface;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.engines.BitmapFont;
import org.inlay.engines.Constants;
import org.inlay.engines.GameExporter;
import org.inlay.engines.GameFiles;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.interop.exporting.TiledMembers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Colour;

/** What the exports for Phaser and PixiJS share: which parts there are, the markers, and the constants. The key under which a game finds a thing is its reference. */
abstract class WebExporter extends GameExporter {
    static final String SEQUENCES = "sequences.json";
    /** What a manifest lists besides the atlas. @param sounds the path of each sound's file */
    record Contents(List<Ref> maps, List<Ref> fonts, Map<Ref, String> sounds) {}
    /** @param sequences each facing of each phase, by its key */
    abstract Map<String, byte[]> atlasFiles(AtlasWriter atlas, Map<String, FrameSequence> sequences);

    abstract Map<String, byte[]> mapFiles(Project project, Ref map, Report report);

    abstract void addManifest(GameFiles files, Contents contents);
    /** Returns the description of a font, whose page is {@code NAME.png} beside it. */
    abstract byte[] fontFile(BitmapFont font, String name);

    @Override
    protected final void addFiles(GameFiles files) {
        Project project = files.project();
        List<Ref> pictured = files.atlasDocuments();
        files.add("atlas", pictured, report -> atlas(project, pictured, report));
        Contents contents =
                new Contents(files.documents(SpriteTypes.MAP), files.assets(Typeface.class), new LinkedHashMap<>());
        contents.maps.forEach(map -> files.add(map, report -> mapFiles(project, map, report)));
        contents.fonts.forEach(ref -> files.add("font " + ref, List.of(ref), report -> {
            BitmapFont font = BitmapFont.of(project, (Asset) project.get(ref));
            return Map.of(fontPath(ref, "png"), font.page().png(), fontPath(ref, "fnt"), fontFile(font, ref.name()));
        }));
        for (Ref ref : files.assets(Sound.class)) {
            project.resolve(ref)
                    .map(asset -> ((Asset) asset).getSource())
                    .ifPresent(source -> contents.sounds.put(
                            ref,
                            "sounds/" + ref.name()
                                    + (source.toLowerCase(Locale.ROOT).endsWith(".wav") ? ".wav" : ".ogg")));
            files.add(
                    "sound " + ref,
                    List.of(ref),
                    report -> Map.of(
                            contents.sounds.get(ref), AssetSources.of(project).bytes((Asset) project.get(ref))));
        }
        List<Ref> listed = Stream.concat(contents.fonts.stream(), files.assets(Sound.class).stream())
                .toList();
        // An asset that cannot be read may be a font or a sound, so the lists are unknown until it is mended.
        if (listed.stream().allMatch(ref -> project.resolve(ref).isPresent())) {
            addManifest(files, contents);
            if (pictured.stream().allMatch(ref -> project.resolve(ref).isPresent())) {
                files.put("inlay.ts", constants(project, pictured, contents));
            }
        }
    }

    static String folderOf(Ref map) {
        return "maps/" + map.name() + "/";
    }

    static String fontPath(Ref font, String extension) {
        return "fonts/" + font.name() + "." + extension;
    }

    static Map<String, Object> colour(Colour colour) {
        return JsonText.object("color", colour.argb() & 0xFFFFFF, "alpha", colour.alpha() / 255.0);
    }
    /** Packs images, or else one blank pixel, since the manifest names a first page. */
    static AtlasWriter pack(String name, List<AtlasImage> images, Atlas.Options options) {
        return new AtlasWriter(
                images.isEmpty()
                        ? List.of(AtlasImage.still(
                                name + "/blank", PivotedImage.withTopLeftPivot(Pixels.transparent(1, 1))))
                        : images,
                options);
    }
    /** Returns the frames of a sequence, each with its name in the atlas, its duration in milliseconds, and its markers. */
    static List<Map<String, Object>> frames(String key, FrameSequence sequence, boolean hasMarkers) {
        return IntStream.range(0, sequence.frames().size())
                .mapToObj(i -> {
                    FrameSequence.TimedImage frame = sequence.frames().get(i);
                    Map<String, Object> json = JsonText.object(
                            "frame", key + "_" + i, "duration", TiledMembers.number(frame.micros() / 1000.0));
                    if (hasMarkers) {
                        json.putAll(frame.markers().toJson());
                    }
                    return json;
                })
                .toList();
    }

    private Map<String, byte[]> atlas(Project project, List<Ref> documents, Report report) {
        Atlas.Options options = Assets.atlasOptions(Assets.settings(project));
        List<AtlasImage> images = new ArrayList<>();
        for (Ref ref : Workers.over("Cutting images", documents)) {
            List<AtlasImage> own = AtlasExporter.imagesOf(project, ref).toList();
            own.stream()
                    .flatMap(image -> options
                            .whyTooLarge(image.picture().pixels())
                            .map(reason -> ref + " is left out of the atlas, since " + image.name() + " " + reason
                                    + "; raise pageSize in inlay.yaml")
                            .stream())
                    .findFirst()
                    .ifPresentOrElse(message -> report.addNotExported(project, ref, message), () -> images.addAll(own));
        }
        Map<String, FrameSequence> sequences = new TreeMap<>();
        images.forEach(image -> image.sequence().ifPresent(sequence -> sequences.put(image.region(), sequence)));
        Map<String, Object> json = new TreeMap<>();
        sequences.forEach((key, sequence) -> {
            Map<String, Object> own = sequence.playbackJson();
            own.put("frames", frames(key, sequence, true));
            json.put(key, own);
        });
        Map<String, byte[]> files = atlasFiles(pack("atlas", images, options), sequences);
        files.put(SEQUENCES, JsonText.file(json));
        return files;
    }

    private static byte[] constants(Project project, List<Ref> pictured, Contents contents) {
        Constants constants = new Constants();
        for (Ref ref : pictured) {
            EObject resource = project.resolve(ref).orElse(null);
            if (resource instanceof Animation animation) {
                animation
                        .getPhases()
                        .forEach(phase -> phase.getRows().stream()
                                .filter(Playback::hasFrames)
                                .forEach(row -> constants.add(
                                        "animations",
                                        ref.name() + "/" + constantName(animation, phase) + "/"
                                                + row.getFacing().getLiteral().toLowerCase(Locale.ROOT),
                                        ref + "/" + phase.getName() + "/"
                                                + row.getFacing().getLiteral())));
            } else if (resource instanceof Sheet sheet) {
                sheet.getSprites().stream()
                        .map(Ref::to)
                        .forEach(
                                sprite -> constants.add("sprites", sprite.name().replace('@', '/'), sprite.toString()));
            } else if (resource instanceof Asset asset) {
                constants.add(
                        asset.getContent() instanceof Bitmap ? "bitmaps" : "tilesets", ref.name(), ref.toString());
            }
        }
        contents.maps.forEach(ref -> constants.add("maps", ref.name(), ref.toString()));
        contents.fonts.forEach(ref -> constants.add("fonts", ref.name(), ref.toString()));
        contents.sounds.keySet().forEach(ref -> constants.add("sounds", ref.name(), ref.toString()));
        return constants.typeScript();
    }

    /** A phase keeps its capitals only if another differs from it by nothing else. */
    private static String constantName(Animation animation, Phase phase) {
        return animation.getPhases().stream()
                                .filter(other -> other.getName().equalsIgnoreCase(phase.getName()))
                                .count()
                        > 1
                ? phase.getName()
                : phase.getName().toLowerCase(Locale.ROOT);
    }
}
