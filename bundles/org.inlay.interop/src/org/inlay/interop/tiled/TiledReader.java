package org.inlay.interop.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.inlay.core.Names;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Floor;
import org.inlay.interop.art.Reader;
import org.inlay.interop.art.Terrain;
import org.inlay.interop.files.Data;
import org.inlay.interop.files.Source;
import org.inlay.sprites.SpriteEngine;

/** Reads a Tiled tileset or map. A tileset in a separate file is a separate artwork, which all its maps share. */
public final class TiledReader implements Reader {
    /** The tilesets of one file, which are complete only once every map has asked for its tiles. */
    private record Holding(Source source, List<Tileset> tilesets, List<Terrain> terrains, Optional<Floor> floor) {
        Artwork artwork() {
            return new Artwork(
                    source,
                    EnumSet.of(Artwork.Trait.TIMED),
                    tilesets.stream()
                            .flatMap(tileset -> tileset.cels().stream())
                            .toList(),
                    tilesets.stream()
                            .flatMap(tileset -> tileset.sequences().stream())
                            .toList(),
                    terrains,
                    floor,
                    Optional.empty());
        }
    }

    private final Map<Path, Holding> files = new LinkedHashMap<>();

    /**
     * How many of the files have been returned already. The tileset of a refused map is returned with the next result.
     */
    private int handedOut;

    @Override
    public Supplier<List<Artwork>> read(Request request) {
        Source source = request.source();

        Data root = source.data(source.main());
        if (root.name().equalsIgnoreCase("map") || root.find("layers").isPresent()) {
            readMap(request, root);
        } else {
            external(request, source);
        }
        List<Holding> added = files.values().stream().skip(handedOut).toList();
        handedOut = files.size();
        return () -> added.stream().map(Holding::artwork).toList();
    }

    private void readMap(Request request, Data map) {
        Source source = request.source();
        List<Data> listed = map.each("tilesets", "tileset");
        boolean isAlone = listed.stream()
                        .filter(tileset -> tileset.find("source").isEmpty())
                        .count()
                == 1;
        NavigableMap<Integer, Tileset> tilesets = new TreeMap<>();
        List<Tileset> embedded = new ArrayList<>();
        for (Data tileset : listed) {
            int first = tileset.integer("firstgid", 1, Integer.MAX_VALUE);
            if (tileset.find("source").isPresent()) {
                tilesets.put(
                        first,
                        external(
                                request,
                                source.other(Source.find(
                                        source.main(), tileset.get("source").text()))));
            } else {
                String group = isAlone
                        ? ""
                        : Names.unique(
                                tileset.text("name", "tiles"),
                                name -> embedded.stream()
                                        .anyMatch(other -> other.group().equals(name)));
                tilesets.put(
                        first,
                        new Tileset(source, tileset, group, request.earlier().apply(source.main())));
                embedded.add(tilesets.get(first));
            }
        }
        files.put(
                source.main(),
                new Holding(
                        source,
                        embedded,
                        terrains(request, source, embedded),
                        new TileLayers(source, map).floor(tilesets)));
    }

    private Tileset external(Request request, Source source) {
        Holding holding = files.computeIfAbsent(source.main(), file -> {
            List<Tileset> alone = List.of(
                    new Tileset(source, source.data(file), "", request.earlier().apply(file)));
            return new Holding(source, alone, terrains(request, source, alone), Optional.empty());
        });
        return holding.tilesets.stream()
                .findFirst()
                .orElseThrow(() -> source.wrong("it is a map, and is named as a tileset"));
    }

    private static List<Terrain> terrains(Request request, Source source, List<Tileset> tilesets) {
        return tilesets.stream()
                .flatMap(tileset -> tileset.data().within("wangsets").stream()
                        .flatMap(set -> new WangSet(source, tileset, set)
                                .terrains(SpriteEngine.of(request.project())).stream()))
                .toList();
    }
}
