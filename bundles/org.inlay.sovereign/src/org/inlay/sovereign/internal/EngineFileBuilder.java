package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Workers;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecords;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Materials;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;

/**
 * Builds the engine's gapless lists for a project: the records of its documents, with {@link PlaceholderRecords} in the
 * gaps.
 */
final class EngineFileBuilder {
    private final Project project;
    private final Generation generation;
    private final TerrainLowering terrain;

    EngineFileBuilder(Project project, Generation generation) {
        this.project = project;
        this.generation = generation;
        this.terrain = new TerrainLowering(project, generation);
    }

    EngineRecords definitions() {
        Map<EngineFile<?>, List<EngineRecord>> lists = new HashMap<>();
        for (EngineFile<?> file : EngineFile.of(generation)) {
            List<EngineRecord> list = lists.computeIfAbsent(file, key -> new ArrayList<>());
            Workers.over("Comparing " + file.type() + "s", documents(file))
                    .forEach(document -> toRecords(file, document).forEach(record -> put(list, record.id(), record)));
        }
        EngineRecords placeholders = new PlaceholderRecords(project, generation, lists).definitions();
        return EngineRecords.collect(generation, new EngineRecords.RecordSource() {
            @Override
            public <D extends EngineRecord> List<D> recordsOf(EngineFile<D> file) {
                placeholders.in(file).forEach(record -> put(lists.get(file), record.id(), record));
                return lists.get(file).stream()
                        .skip(file.firstId())
                        .map(file::cast)
                        .toList();
            }
        });
    }

    /**
     * Returns the engine's files by path. The JSON of each document's records is cached, so only changed documents are
     * loaded.
     */
    Map<String, byte[]> files() {
        Map<EngineFile<?>, List<String>> lists = new HashMap<>();
        for (EngineFile<?> file : EngineFile.of(generation)) {
            List<String> list = lists.computeIfAbsent(file, key -> new ArrayList<>());
            Workers.atOnce(
                            project,
                            "Building " + file.type() + "s",
                            documents(file).stream()
                                    .filter(document -> !terrain.lowers(document.ref()))
                                    .toList(),
                            document -> project.keep(
                                    document.ref(),
                                    cacheKey(file, document),
                                    () -> toIdJsonPairs(file, toRecords(file, document))))
                    .forEach(pairs -> putAll(list, pairs));
            // A lowered tile depends on tiles that it does not refer to, so its record is not cached.
            documents(file).stream()
                    .filter(document -> terrain.lowers(document.ref()))
                    .forEach(document -> putAll(list, toIdJsonPairs(file, toRecords(file, document))));
        }
        EngineRecords placeholders = new PlaceholderRecords(project, generation, lists).definitions();
        Map<String, byte[]> files = new TreeMap<>(PlaceholderRecords.sheetFiles(project, placeholders));
        lists.forEach((file, list) -> {
            putAll(list, toIdJsonPairs(file, placeholders.in(file)));
            files.put(file.path(), file.join(list.stream().skip(file.firstId()).toList()));
        });
        return files;
    }

    private List<Entry> documents(EngineFile<?> file) {
        return project.index()
                .entries(project.types().get(project.types().get(file.type()).documentType()));
    }

    /**
     * Returns the cache key for a document's records. A material's record also depends on the id log, which may grow
     * while the document stays the same.
     */
    private String cacheKey(EngineFile<?> file, Entry document) {
        if (file != EngineFile.MATERIALS) {
            return "sovereign.records";
        }
        Material bare = SpritesFactory.eINSTANCE.createMaterial();
        bare.setId(document.id().orElse(0));
        return "sovereign.records " + Materials.modifierLimit(project, bare);
    }

    /**
     * Converts a document into records. A material with a retired modifier gives none here, since
     * {@link PlaceholderRecords} builds it.
     */
    private List<? extends EngineRecord> toRecords(EngineFile<?> file, Entry document) {
        EObject root = project.get(document.ref());
        if (file == EngineFile.SPRITES) {
            return ModelToRecord.sprites((Sheet) root);
        }
        if (file == EngineFile.ANIMATIONS) {
            return ModelToRecord.animations((Animation) root);
        }
        if (file == EngineFile.TILES) {
            return List.of((terrain.lowers(document.ref())
                            ? terrain.lower((Tile) root)
                            : ModelToRecord.tile((Tile) root, generation))
                    .sorted(generation));
        }
        MaterialDef material = ModelToRecord.material(project, (Material) root, modifier -> null);
        return material.subtypes().stream().anyMatch(Objects::isNull) ? List.of() : List.of(material);
    }

    /** Returns a flat list of pairs: each record's id, then its JSON. */
    private <D extends EngineRecord> List<String> toIdJsonPairs(
            EngineFile<D> file, List<? extends EngineRecord> records) {
        List<String> texts = file.toJson(records.stream().map(file::cast).toList(), generation);
        List<String> pairs = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            pairs.add(Integer.toString(records.get(i).id()));
            pairs.add(texts.get(i));
        }
        return pairs;
    }

    private static void putAll(List<String> list, List<String> pairs) {
        for (int i = 0; i < pairs.size(); i += 2) {
            put(list, Integer.parseInt(pairs.get(i)), pairs.get(i + 1));
        }
    }

    private static <T> void put(List<T> list, int id, T value) {
        while (list.size() <= id) {
            list.add(null);
        }
        list.set(id, value);
    }
}
