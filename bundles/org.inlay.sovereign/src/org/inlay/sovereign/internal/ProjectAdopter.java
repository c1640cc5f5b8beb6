package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.engine.EngineTarget;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.PhaseDef;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.EngineRecords;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sovereign.internal.format.GenerationDetector;
import org.inlay.sovereign.internal.format.ParsedEngineFile;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Size;

/**
 * Creates a project's first documents, either from the engine's files or as the minimum that the engine needs to start.
 */
final class ProjectAdopter implements EngineRecords.RecordSource {
    private final Draft draft;
    private final Project project;
    private final Generation generation;
    private final List<Problem> problems = new ArrayList<>();
    private final Map<Ref, Location> locations = new HashMap<>();
    private final Set<String> unread = new HashSet<>();

    ProjectAdopter(Draft draft, Generation generation) {
        this.draft = draft;
        this.project = draft.project();
        this.generation = generation;
    }

    EngineTarget.Adoption adopt() {
        Optional<Problem> unfit = checkGeneration();
        if (unfit.isPresent()) {
            return new EngineTarget.Adoption(
                    List.of(unfit.get()),
                    Map.of(),
                    EngineFile.of(generation).stream().map(EngineFile::type).collect(Collectors.toSet()));
        }
        SheetImages.of(project)
                .prefetchSizes(project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                        .flatMap(sheet -> project.resolve(sheet.ref()).stream())
                        .map(Sheet.class::cast)
                        .toList());
        EngineRecords records = EngineRecords.collect(generation, this);
        RecordImporter importer = new RecordImporter(draft, generation);
        importer.add(new EngineRecords(
                adoptableSprites(records.sprites()), records.animations(), records.tiles(), records.materials()));
        Map<Ref, Location> origins = new HashMap<>();
        importer.names().forEach((byId, name) -> {
            origins.put(name, locations.get(byId));
            origins.putIfAbsent(project.types().documentOf(name), locations.get(byId));
        });
        return new EngineTarget.Adoption(problems, origins, unread);
    }

    void startBlank() {
        int size = project.settings().tileSize();
        String name = Names.unique(
                "blank",
                wanted ->
                        project.index().find(new Ref(SpriteTypes.SHEET, wanted)).isPresent()
                                || project.folder().exists("Spritesheet/" + wanted + ".png"));
        Ref sheet = SheetEdits.add(
                draft,
                new SheetEdits.NewSheet(
                        name,
                        ImageFiles.encodePng(Pixels.transparent(size, size)),
                        new Size(size, size),
                        "",
                        "",
                        true));
        RecordImporter importer = new RecordImporter(draft, generation);
        importer.names().put(Ref.byId(SpriteTypes.SPRITE, 0), Ref.part(SpriteTypes.SPRITE, sheet.name(), 0));
        ContextDef context =
                new ContextDef(Collections.nCopies(Generation.DIRECTIONS, generation.any()), List.of(0), List.of());
        importer.add(new EngineRecords(
                List.of(),
                List.of(new AnimationDef(
                        0, Map.of(0, new PhaseDef(Animations.DEFAULT_FRAME_TIME.value(), Map.of(0, List.of(0)))))),
                List.of(new TileDef(0, "Blank", List.of(context))),
                generation.hasMaterials()
                        ? List.of(new MaterialDef(1, "Blank", List.of(new SubtypeDef(0, 0, 0, 0))))
                        : List.of()));
    }

    @Override
    public <D extends EngineRecord> List<D> recordsOf(EngineFile<D> file) {
        ParsedEngineFile<D> parsed = file.read(project.folder(), generation);
        problems.addAll(parsed.problems());
        parsed.locations().forEach((id, place) -> locations.put(Ref.byId(file.type(), id), place));
        if (!parsed.errors().isEmpty()) {
            unread.add(file.type());
        }
        if (!parsed.records().isEmpty()) {
            IntStream.rangeClosed(file.firstId(), parsed.records().lastKey())
                    .forEach(id -> draft.retire(project.types().get(file.type()), id));
        }
        return List.copyOf(parsed.records().values());
    }

    /**
     * Returns the sprites to adopt. Placeholders from an earlier Inlay build are left out, and their ids stay retired.
     * While any sheet file is unreadable, sprites on an unknown image are left out too, since they may belong to that
     * sheet.
     */
    private List<SpriteDef> adoptableSprites(List<SpriteDef> sprites) {
        List<Problem> broken = project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                .flatMap(sheet -> project.index().readErrors(sheet.ref()).stream())
                .toList();
        problems.addAll(broken);
        if (!broken.isEmpty()) {
            unread.add(SpriteTypes.SPRITE);
        }
        Set<String> known = EngineSheetInfo.all(project).stream()
                .map(EngineSheetInfo::filename)
                .collect(Collectors.toSet());
        return sprites.stream()
                .filter(sprite -> !sprite.image().equals(PlaceholderRecords.IMAGE)
                        && (broken.isEmpty() || known.contains(sprite.image())))
                .toList();
    }

    /**
     * Returns an error if the files are of another generation. G4 reads G3's files; between any other two generations,
     * the same numbers mean different things.
     */
    private Optional<Problem> checkGeneration() {
        if (GenerationDetector.isG2(project.folder())) {
            return Optional.of(Problem.error(
                    Location.startOf(GenerationDetector.g2Path()),
                    "engine-version",
                    "these are the YAML definitions of engine 0.1 or 0.2 (G2); Inlay reads the JSON of 0.3 and later"));
        }
        return GenerationDetector.detect(project.folder())
                .filter(found -> found != generation && !(found == Generation.G3 && generation == Generation.G4))
                .map(
                        found -> Problem.error(
                                Location.startOf(EngineFile.TILES.path()),
                                "engine-version",
                                "these tiles are in the format " + found + ", which "
                                        + project.settings().engine().id()
                                        + " does not read; adopt the folder as it is, then convert it with \"inlay build --engine\""));
    }
}
