package org.inlay.godot.maps;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.ExportLog;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Problem;
import org.inlay.engines.GameFiles;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * The source id of each sheet and tile, and the coordinates of its pictures. What the {@link SourceLog} has stays, and
 * the rest is added to it.
 */
final class SourceLayouts {
    private static final byte[] HEADER =
            "# The ids that a game's own files store. Inlay appends here; commit this file with the project.\n"
                    .getBytes(StandardCharsets.UTF_8);
    private static final String ATTRIBUTES = ".gitattributes";

    private final GameFiles files;
    private final Project project;
    private final MapArt art;
    private final Optional<byte[]> logged;
    private final SourceLog log;
    private final Map<Ref, Integer> ids = new TreeMap<>(Comparator.comparing(Ref::toString));
    /** For each source, the pictures that are not at home, each as its index, column and row. */
    private final Map<Ref, String> displaced = new HashMap<>();

    SourceLayouts(GameFiles files, MapArt art) {
        this.files = files;
        this.art = art;
        this.project = art.project();
        logged = project.folder().read(ExportLog.FILE);
        log = new SourceLog(logged.orElse(HEADER));
        SortedMap<String, Ref> documents = new TreeMap<>();
        Stream.of(SpriteTypes.SHEET, SpriteTypes.TILE)
                .flatMap(type -> project.index().entries(project.types().get(type)).stream())
                .forEach(entry -> documents.put(ExportLog.nameOf(entry.file()), entry.ref()));
        for (Ref ref : Workers.over("Listing tiles", List.copyOf(documents.values()))) {
            contentOf(ref);
        }
        log.giveIds(documents, ref -> contentOf(ref).toString());
        documents.forEach((name, ref) -> {
            ids.put(ref, log.source(name).id());
            if (!files.isBlocked(ref)) {
                List<String> layout = layoutOf(ref, log.source(name));
                if (!layout.get(1).isEmpty()) {
                    log.record(name, ref, layout.get(1), layout.subList(2, layout.size()));
                    layout = layoutOf(ref, log.source(name));
                }
                displaced.put(ref, layout.get(0));
            }
        });
    }

    /** The source ids, sorted by reference. */
    Map<Ref, Integer> ids() {
        return ids;
    }

    List<Problem> warnings() {
        return log.warnings();
    }

    /** Returns a text that changes if the log gives a document another id or other coordinates. */
    String revision(Ref document) {
        return ids.get(document) + " " + displaced.get(document);
    }

    /** Returns the {@link #revision} of every source that a map's cells may show. */
    List<String> revisionFor(Ref map) {
        return project
                .keep(map, "godot sources", () -> {
                    Set<Ref> used = new LinkedHashSet<>();
                    addUsed(map, used);
                    return used.stream().map(Ref::toString).toList();
                })
                .stream()
                .flatMap(text -> Ref.parse(text).stream())
                .filter(ids::containsKey)
                .map(this::revision)
                .toList();
    }

    private void addUsed(Ref user, Set<Ref> used) {
        for (Usage usage : project.index().usagesIn(user)) {
            Usages.documentOf(project, usage.target())
                    .filter(target -> List.of(SpriteTypes.SHEET, SpriteTypes.TILE, SpriteTypes.MATERIAL)
                                    .contains(target.type())
                            && used.add(target))
                    .ifPresent(target -> addUsed(target, used));
        }
    }

    /** Returns the tiles of a sheet or a tile, each at its coordinates. */
    List<AtlasTile> tiles(EObject document, Size cell) {
        List<AtlasTile> tiles = new ArrayList<>(SourceTiles.of(art, document, cell));
        Stream.of(displaced.getOrDefault(Ref.to(document), "").split(" "))
                .filter(item -> !item.isEmpty())
                .map(item ->
                        Stream.of(item.split(",")).mapToInt(Integer::parseInt).toArray())
                .forEach(item -> tiles.set(item[0], tiles.get(item[0]).movedTo(new Cell(item[2], item[1]))));
        return tiles;
    }

    /** Returns the changes that add what is new to the log. With the log's first lines, git is told how to merge it. */
    ChangeSet changes() {
        List<FileChange> changes = new ArrayList<>();
        if (!log.added().isEmpty()) {
            changes.add(new FileChange(
                    ExportLog.FILE, logged, Optional.of(ExportLog.extended(logged.orElse(HEADER), log.added()))));
            Optional<byte[]> attributes = project.folder().read(ATTRIBUTES);
            String text = new String(attributes.orElse(new byte[0]), StandardCharsets.ISO_8859_1);
            if (logged.isEmpty() && !text.contains(ExportLog.FILE)) {
                changes.add(new FileChange(
                        ATTRIBUTES,
                        attributes,
                        Optional.of((text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + ExportLog.FILE
                                        + " merge=union\n")
                                .getBytes(StandardCharsets.ISO_8859_1))));
            }
        }
        return new ChangeSet("Record the ids for Godot", changes);
    }

    /**
     * Returns a document's pictures as the log writes them, and the hash of a sheet's image. Empty while it has an
     * error.
     */
    private List<String> contentOf(Ref ref) {
        return files.isBlocked(ref)
                ? List.of()
                : project.keep(ref, "godot pictures", () -> {
                    EObject document = project.get(ref);
                    return List.of(
                            AtlasPlaces.format(
                                    SourceTiles.of(art, document, new Size(1, 1)).stream()
                                            .map(tile -> new AtlasPlaces.Placed(
                                                    SourceTiles.keyOf(tile), tile.at(), tile.at()))
                                            .toList(),
                                    ""),
                            document instanceof Sheet sheet ? String.valueOf(sheet.getImageHash()) : "");
                });
    }

    /**
     * Returns the pictures that are not at home, the items that the log lacks, and then the moves. A save thus reads
     * and places only the sources that it concerns.
     */
    private List<String> layoutOf(Ref ref, SourceLog.Source source) {
        String content = contentOf(ref).get(0);
        return project.keep(ref, "godot places " + source.revision(), () -> {
            List<AtlasPlaces.Placed> pictures = AtlasPlaces.parse(content);
            AtlasPlaces.Layout layout =
                    source.places().place(pictures, ref.type().equals(SpriteTypes.TILE) ? SourceTiles.CASE_ROWS : 1);
            String away = IntStream.range(0, pictures.size())
                    .filter(index -> !layout.places()
                            .get(index)
                            .equals(pictures.get(index).home()))
                    .mapToObj(index ->
                            index + "," + AtlasPlaces.format(layout.places().get(index)))
                    .collect(Collectors.joining(" "));
            return Stream.concat(Stream.of(away, layout.items()), layout.moves().stream())
                    .toList();
        });
    }
}
