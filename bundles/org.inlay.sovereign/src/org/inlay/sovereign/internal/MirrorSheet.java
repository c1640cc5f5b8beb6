package org.inlay.sovereign.internal;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Size;

/**
 * A sheet that the build derives from another, since the engine cannot mirror. It holds the mirror image of each sprite
 * that has a mirror id.
 */
record MirrorSheet(Sheet source, List<Sprite> sprites) {
    /** The prefix of a mirror sheet's image name. */
    static final String PREFIX = "inlay-mirror-";

    private record CachedFiles(Map<String, byte[]> files) {}

    static Optional<MirrorSheet> of(Sheet sheet) {
        return Optional.of(sheet.getSprites().stream()
                        .filter(Sprite::isSetMirrorId)
                        .toList())
                .filter(found -> !found.isEmpty())
                .map(found -> new MirrorSheet(sheet, found));
    }

    /** Returns the files of all mirror sheets in a project, by path. */
    static Map<String, byte[]> files(Project project) {
        Map<String, byte[]> files = new TreeMap<>();
        for (EngineSheetInfo sheet : EngineSheetInfo.all(project)) {
            if (sheet.mirrors().isPresent()) {
                files.putAll(project.memo(
                                sheet.ref(),
                                CachedFiles.class,
                                () -> new CachedFiles(of((Sheet) project.get(sheet.ref()))
                                        .map(mirrors -> mirrors.write(project))
                                        .orElse(Map.of())))
                        .files());
            }
        }
        return files;
    }

    String image() {
        return imageFor(source);
    }

    static String imageFor(Sheet source) {
        return PREFIX + Ref.to(source).name() + ".png";
    }

    Size size() {
        return new Size(
                columns() * source.getCellWidth(),
                (sprites.size() + columns() - 1) / columns() * source.getCellHeight());
    }

    List<SpriteDef> records() {
        return IntStream.range(0, sprites.size())
                .mapToObj(i -> new SpriteDef(sprites.get(i).getMirrorId(), image(), i / columns(), i % columns()))
                .toList();
    }

    private int columns() {
        return (int) Math.ceil(Math.sqrt(sprites.size()));
    }

    private Map<String, byte[]> write(Project project) {
        SpritePainter painter = new SpritePainter(project);
        Surface surface = new Surface(size().width(), size().height());
        for (int i = 0; i < sprites.size(); i++) {
            surface.put(
                    painter.sprite(sprites.get(i)).mirrored(),
                    i % columns() * source.getCellWidth(),
                    i / columns() * source.getCellHeight());
        }
        // A quoted JSON string is also a valid YAML string.
        String sheetFile = "# Written by Inlay's build: the frames that animations show mirrored.\n"
                + JsonText.object(
                                "Filename",
                                image(),
                                "SpriteWidth",
                                source.getCellWidth(),
                                "SpriteHeight",
                                source.getCellHeight(),
                                "Author",
                                source.getAuthor(),
                                "License",
                                source.getLicense())
                        .entrySet()
                        .stream()
                        .filter(entry -> entry.getValue() != null)
                        .map(entry -> entry.getKey() + ": " + JsonText.of(entry.getValue()) + "\n")
                        .collect(Collectors.joining());
        String path = Names.beside(PlaceholderRecords.RESERVED_PREFIX, Names.stem(image()));
        return Map.of(
                path + ".png",
                StreamingPngWriter.encode(surface.pixels()),
                path + ".yaml",
                sheetFile.getBytes(StandardCharsets.UTF_8));
    }
}
