package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Workers;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.EngineRecords;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;

/** Creates named documents for engine records that the project does not have yet. */
final class RecordImporter {
    private static final SpritesFactory FACTORY = SpritesFactory.eINSTANCE;

    private final Draft draft;
    private final Project project;
    private final Generation generation;
    /** Maps each new resource's reference by id to its reference by name. */
    private final Map<Ref, Ref> names = new LinkedHashMap<>();

    private final Map<String, Sheet> sheets = new HashMap<>();

    RecordImporter(Draft draft, Generation generation) {
        this.draft = draft;
        this.project = draft.project();
        this.generation = generation;
    }

    /** Returns each new resource's reference by name, keyed by its reference by id. */
    Map<Ref, Ref> names() {
        return names;
    }

    /**
     * Returns the reference by name of a new or existing resource, or {@code byId} itself if there is no such resource.
     */
    Ref nameOf(Ref byId) {
        return Optional.ofNullable(names.get(byId))
                .or(() -> project.index().find(byId).map(Entry::preferredRef))
                .orElse(byId);
    }

    void add(EngineRecords records) {
        // If two sheet files name an image, the engine uses the later.
        Map<String, EngineSheetInfo> byImage = EngineSheetInfo.all(project).stream()
                .collect(Collectors.toMap(EngineSheetInfo::filename, info -> info, (earlier, later) -> later));
        Workers.over("Adopting sprites", records.sprites()).forEach(sprite -> addSprite(sprite, byImage));
        RecordNamer namer = new RecordNamer(generation, records.materials());
        Map<TileDef, String> tileNames = new LinkedHashMap<>();
        records.tiles().forEach(tile -> namer.ofTile(tile).ifPresent(name -> tileNames.put(tile, name)));
        namer.suggestLayers(tileNames);

        Map<String, Long> startsBySheet = records.animations().stream()
                .flatMap(record -> firstFrame(record).stream())
                .collect(Collectors.groupingBy(Ref::documentName, Collectors.counting()));

        // Everything is named before anything is filled, since tiles refer to each other.
        RecordToModel converter = new RecordToModel(project, generation, this::nameOf);
        List<Runnable> fillings = new ArrayList<>();
        for (AnimationDef record : Workers.over("Naming animations", records.animations())) {
            Animation animation = FACTORY.createAnimation();
            create(
                    SpriteTypes.ANIMATION,
                    record,
                    animation,
                    namer.ofAnimation(record).or(() -> nameFromFirstFrame(record, startsBySheet)));
            fillings.add(() -> converter.apply(record, animation));
        }
        for (TileDef record : records.tiles()) {
            Tile tile = FACTORY.createTile();
            create(SpriteTypes.TILE, record, tile, namer.ofTile(record).or(() -> nameFromDefaultLayer(record)));
            fillings.add(() -> converter.apply(record, tile));
        }
        for (MaterialDef record : records.materials()) {
            Material material = FACTORY.createMaterial();
            converter.apply(record, material, List.of());
            create(
                    SpriteTypes.MATERIAL,
                    record,
                    material,
                    RecordNamer.fromLabel(record.name()).or(() -> nameFromTopTile(record)));
        }
        Workers.over("Adopting records", fillings).forEach(Runnable::run);
    }

    private void addSprite(SpriteDef record, Map<String, EngineSheetInfo> byImage) {
        Sheet sheet = sheets.computeIfAbsent(record.image(), image -> sheetOf(image, byImage));
        Sprite sprite = Sheets.add(sheet, new Cell(record.row(), record.column()));
        sprite.setId(record.id());
        names.put(Ref.byId(SpriteTypes.SPRITE, record.id()), Ref.to(sprite));
    }

    /** Returns the sheet for an image. If no sheet file names it, one with a missing image is created. */
    private Sheet sheetOf(String image, Map<String, EngineSheetInfo> byImage) {
        return Optional.ofNullable(byImage.get(image))
                .map(info -> {
                    Sheet sheet = draft.edit(info.ref(), Sheet.class);
                    Sheets.recordLayout(sheet, project.folder().read(info.imagePath()));
                    return sheet;
                })
                .orElseGet(() -> {
                    Sheet sheet = FACTORY.createSheet();
                    sheet.setMissingImage(image);
                    ResourceType type = project.types().get(SpriteTypes.SHEET);
                    draft.create(
                            type,
                            draft.freeName(type, Names.from(Names.stem(image)).orElse("missing")),
                            sheet);
                    return sheet;
                });
    }

    private void create(String typeName, EngineRecord record, EObject root, Optional<String> wanted) {
        ResourceType type = project.types().get(typeName);
        root.eSet(type.idAttribute().orElseThrow(), record.id());
        names.put(
                Ref.byId(typeName, record.id()),
                draft.create(type, draft.freeName(type, wanted.orElse("unnamed")), root));
    }

    /**
     * Names an animation after its first frame: {@code bat} if no other animation starts on that sheet, and otherwise
     * {@code bat_6}.
     */
    private Optional<String> nameFromFirstFrame(AnimationDef record, Map<String, Long> startsBySheet) {
        return firstFrame(record)
                .flatMap(sprite -> Names.from(
                        startsBySheet.get(sprite.documentName()) == 1 ? sprite.documentName() : sprite.name()));
    }

    private Optional<Ref> firstFrame(AnimationDef record) {
        return record.phases().values().stream()
                .flatMap(phase -> phase.faces().values().stream().flatMap(List::stream))
                .findFirst()
                .flatMap(id -> named(SpriteTypes.SPRITE, id));
    }

    private Optional<String> nameFromDefaultLayer(TileDef record) {
        return record.contexts().stream()
                .filter(context -> generation.isDefault(context.pattern()))
                .flatMap(context -> context.layers().stream())
                .findFirst()
                .flatMap(id -> named(SpriteTypes.ANIMATION, id))
                .flatMap(animation -> Names.from(animation.name()));
    }

    private Optional<String> nameFromTopTile(MaterialDef record) {
        return record.subtypes().stream()
                .findFirst()
                .flatMap(subtype -> named(SpriteTypes.TILE, subtype.top()))
                .flatMap(tile -> Names.from(tile.name()));
    }

    private Optional<Ref> named(String type, int id) {
        return Optional.of(nameOf(Ref.byId(type, id))).filter(ref -> ref.id().isEmpty());
    }
}
