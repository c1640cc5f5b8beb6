package org.inlay.interop.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelDetails;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.SpriteEngine;

/** Reads a Tiled tileset or map. A tileset in a separate file is a separate artwork, which all its maps share. */
public final class TiledReader implements ArtReader {

    /**
     * What one file holds. The sequences of its tilesets are complete only once its terrains are read.
     *
     * @param images the pictures of a map's image layers
     */
    private record FileContents(
            ImportSource source,
            List<TiledTileset> tilesets,
            List<ImportedTerrain> terrains,
            CelDetails details,
            List<ImportedMap> maps,
            List<Cel> images) {
        Artwork artwork() {
            return new Artwork(
                    source,
                    EnumSet.of(Artwork.Trait.TIMED),
                    Stream.concat(tilesets.stream().flatMap(tileset -> tileset.cels().stream()), images.stream())
                            .toList(),
                    tilesets.stream()
                            .flatMap(tileset -> tileset.sequences().stream())
                            .toList(),
                    terrains,
                    maps,
                    details,
                    Optional.empty());
        }
    }

    private final Map<Path, FileContents> files = new LinkedHashMap<>();

    /**
     * How many of the files have been returned already. The tileset of a refused map is returned with the next result.
     */
    private int returnedFileCount;

    @Override
    public Supplier<List<Artwork>> read(Request request) {
        ImportSource source = request.source();

        DataNode root = source.readData(source.main());
        if (root.name().equalsIgnoreCase("map") || root.find("layers").isPresent()) {
            readMap(request, root);
        } else if (root.find("object").isPresent()) {
            throw source.refusal("it is a template, which is imported with the maps that use it");
        } else {
            readExternalTileset(request, source);
        }
        List<FileContents> added =
                files.values().stream().skip(returnedFileCount).toList();
        returnedFileCount = files.size();
        return () -> added.stream().map(FileContents::artwork).toList();
    }

    private void readMap(Request request, DataNode map) {
        ImportSource source = request.source();
        TiledMapReader.requireOrthogonal(map);
        CelDetails details = new CelDetails();
        List<DataNode> listed = map.items("tilesets", "tileset");
        boolean isAlone = listed.stream()
                        .filter(tileset -> tileset.find("source").isEmpty())
                        .count()
                == 1;
        NavigableMap<Integer, TiledTileset> tilesets = new TreeMap<>();
        List<TiledTileset> embedded = new ArrayList<>();
        for (DataNode tileset : listed) {
            int first = tileset.integer("firstgid", 1, Integer.MAX_VALUE);
            if (tileset.find("source").isPresent()) {
                tilesets.put(first, readNamedTileset(request, tileset));
            } else {
                String group = isAlone
                        ? ""
                        : Names.unique(
                                tileset.text("name", "tiles"),
                                name -> embedded.stream()
                                        .anyMatch(other -> other.group().equals(name)));
                tilesets.put(
                        first,
                        new TiledTileset(
                                source,
                                tileset,
                                group,
                                request.importedSequences().apply(source.main()),
                                details));
                embedded.add(tilesets.get(first));
            }
        }
        TiledMapReader reader = new TiledMapReader(
                source,
                map,
                new TileIds(tilesets),
                template -> new TileIds(new TreeMap<>(Map.of(
                        template.get("tileset").integer("firstgid", 1, Integer.MAX_VALUE),
                        readNamedTileset(request, template.get("tileset"))))));
        ImportedMap imported = reader.read();
        files.put(
                source.main(),
                new FileContents(
                        source,
                        embedded,
                        terrains(request, source, embedded),
                        details,
                        List.of(imported),
                        reader.images()));
    }

    private TiledTileset readExternalTileset(Request request, ImportSource source) {
        FileContents contents = files.computeIfAbsent(source.main(), file -> {
            CelDetails details = new CelDetails();
            List<TiledTileset> alone = List.of(new TiledTileset(
                    source,
                    source.readData(file),
                    "",
                    request.importedSequences().apply(file),
                    details));
            return new FileContents(source, alone, terrains(request, source, alone), details, List.of(), List.of());
        });
        return contents.tilesets.stream()
                .findFirst()
                .orElseThrow(() -> source.refusal("it is a map, and is named as a tileset"));
    }

    private static List<ImportedTerrain> terrains(Request request, ImportSource source, List<TiledTileset> tilesets) {
        Set<String> names = new HashSet<>();
        return tilesets.stream()
                .flatMap(tileset -> tileset.data().childrenOf("wangsets").stream()
                        .flatMap(set -> new WangSet(source, tileset, set, names)
                                .terrains(SpriteEngine.of(request.project())).stream()))
                .toList();
    }

    private TiledTileset readNamedTileset(Request request, DataNode naming) {
        return readExternalTileset(
                request,
                request.source()
                        .forFile(ImportSource.findReferencedFile(
                                naming.file(), naming.get("source").text())));
    }
}
