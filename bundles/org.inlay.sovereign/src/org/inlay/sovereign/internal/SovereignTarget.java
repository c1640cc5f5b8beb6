package org.inlay.sovereign.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.Rule;
import org.inlay.core.engine.BuildOrigins;
import org.inlay.core.engine.EngineTarget;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.Pixels;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sovereign.internal.format.GenerationDetector;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Tile;

/**
 * The target for one generation of the Sovereign Engine. It delegates nearly all work to the other classes of this
 * package.
 */
public abstract sealed class SovereignTarget implements EngineTarget, SpriteEngine, BuildOrigins {
    private static final List<String> TYPES =
            List.of(SpriteTypes.SHEET, SpriteTypes.SPRITE, SpriteTypes.ANIMATION, SpriteTypes.TILE);

    private final Generation generation;

    /** Version 0.3. */
    public static final class G3 extends SovereignTarget {
        public G3() {
            super(Generation.G3);
        }
    }

    /** Versions 0.4 to 0.6. */
    public static final class G4 extends SovereignTarget {
        public G4() {
            super(Generation.G4);
        }
    }

    /** The main branch. */
    public static final class G5 extends SovereignTarget {
        public G5() {
            super(Generation.G5);
        }
    }

    private SovereignTarget(Generation generation) {
        this.generation = generation;
    }

    @Override
    public Fit fit(Folder folder) {
        if (!GenerationDetector.isG2(folder)
                && EngineFile.of(Generation.G4).stream().noneMatch(file -> folder.exists(file.path()))) {
            return Fit.NONE;
        }
        return GenerationDetector.detect(folder).equals(Optional.of(generation)) ? Fit.CERTAIN : Fit.POSSIBLE;
    }

    @Override
    public Adoption adopt(Draft draft) {
        return new ProjectAdopter(draft, generation).adopt();
    }

    @Override
    public void start(Draft draft) {
        new ProjectAdopter(draft, generation).startBlank();
    }

    @Override
    public boolean loads(ResourceType type) {
        return TYPES.contains(type.name())
                || generation.hasMaterials() && type.name().equals(SpriteTypes.MATERIAL);
    }

    @Override
    public List<Rule> rules(ResourceType type) {
        return switch (type.name()) {
            case SpriteTypes.ANIMATION, SpriteTypes.TILE -> List.of(new SovereignDocumentRule(generation));
            default -> List.of();
        };
    }

    @Override
    public List<Problem> check(Project project) {
        return new SovereignProjectCheck(project, generation).check();
    }

    @Override
    public boolean isOutput(String path) {
        return path.startsWith(PlaceholderRecords.RESERVED_PREFIX)
                || path.endsWith(".json") && file(path).isPresent();
    }

    @Override
    public List<String> outputPatterns() {
        // Lists the files of every generation, since a project can be converted.
        return Stream.concat(
                        Stream.of(EngineFile.SPRITES, EngineFile.ANIMATIONS, EngineFile.TILES, EngineFile.MATERIALS)
                                .map(EngineFile::path),
                        Stream.of(PlaceholderRecords.RESERVED_PREFIX + "*"))
                .map(path -> "/" + path)
                .toList();
    }

    @Override
    public Map<String, byte[]> build(Project project) {
        Map<String, byte[]> files = new EngineFileBuilder(project, generation).files();
        files.putAll(MirrorSheet.files(project));
        return files;
    }

    @Override
    public List<String> inputs(Project project) {
        return EngineSheetInfo.all(project).stream()
                .flatMap(sheet -> Stream.of(sheet.file(), sheet.imagePath()))
                .distinct()
                .toList();
    }

    @Override
    public List<Problem> differences(String path, byte[] expected, byte[] actual) {
        return file(path)
                .map(file -> EngineFileDiff.between(file, generation, expected, actual))
                .orElse(List.of());
    }

    @Override
    public Intake sync(Draft draft, Map<String, byte[]> lastBuild) {
        return new ThreeWaySync(draft, generation, lastBuild).merge();
    }

    @Override
    public List<String> convertFrom(EngineTarget previous, Draft draft) {
        if (!(previous instanceof SovereignTarget)) {
            return RequiredFrames.add(draft, SpriteEngine.of(previous));
        }
        boolean losesMaterials = previous instanceof SovereignTarget older
                && older.generation.hasMaterials()
                && !generation.hasMaterials();
        return losesMaterials ? new MaterialConverter(draft.project()).convert(draft) : List.of();
    }

    @Override
    public List<Problem> changesFrom(EngineTarget previous, Project project) {
        return previous instanceof SovereignTarget older
                ? GenerationComparison.changes(project, older.generation, generation)
                : List.of();
    }

    @Override
    public List<EObject> originsOf(EObject built, List<EObject> candidates) {
        return RecordOrigins.of(built, candidates);
    }

    @Override
    public List<String> phases() {
        return EngineRecord.PHASES;
    }

    @Override
    public boolean needsId(Phase phase) {
        return ModelToRecord.phaseNumber(phase).isEmpty();
    }

    @Override
    public boolean needsMirrorIds() {
        return true;
    }

    @Override
    public List<Facing> fallback(Facing asked) {
        return switch (asked) {
            case SOUTH -> List.of(asked);
            case NORTH, EAST, WEST -> List.of(asked, Facing.SOUTH);
            case NORTHEAST, SOUTHEAST -> List.of(asked, Facing.EAST, Facing.SOUTH);
            case NORTHWEST, SOUTHWEST -> List.of(asked, Facing.WEST, Facing.SOUTH);
        };
    }

    /**
     * The engine truncates the step count to a signed 32-bit number. Where that makes it throw, this returns the true
     * frame.
     */
    @Override
    public int frameAt(long steps, int frames) {
        int frame = (int) steps % frames;
        return frame >= 0 ? frame : (int) Long.remainderUnsigned(steps, frames);
    }

    /**
     * An engine defect: it blends each sheet onto a transparent black atlas, which multiplies colour by alpha, and then
     * draws the atlas as if that had not happened.
     */
    @Override
    public Pixels asShown(Pixels image) {
        return image.premultiplied();
    }

    @Override
    public boolean alwaysRepeats(Phase phase) {
        return phases().stream().anyMatch(name -> name.equalsIgnoreCase(phase.getName()));
    }

    @Override
    public boolean seesDiagonals() {
        return generation != Generation.G3;
    }

    @Override
    public boolean hasObscuredLayers() {
        return generation == Generation.G5;
    }

    @Override
    public List<Context> order(Tile tile) {
        if (tile.getAgainst() != null) {
            return Terrains.sidesFirst(tile); // the build adds contexts to get this order
        }
        Map<Context, List<Integer>> patterns = new HashMap<>();
        tile.getContexts().forEach(context -> patterns.put(context, ModelToRecord.pattern(context, generation)));
        return tile.getContexts().stream()
                .sorted(Comparator.comparing(patterns::get, generation.order()))
                .toList();
    }

    @Override
    public Optional<Direction> mismatch(Context context, Neighbourhood around) {
        Map<Direction, Integer> ids = around.tiles();
        OptionalInt mismatch = generation.mismatch(
                ModelToRecord.pattern(context, generation),
                direction -> Stream.ofNullable(ids.get(Direction.get(direction)))
                        .mapToInt(Integer::intValue)
                        .findAny(),
                around.covered().stream().mapToInt(Direction::getValue));
        return mismatch.stream().mapToObj(Direction::get).findAny();
    }

    private Optional<EngineFile<?>> file(String path) {
        return EngineFile.of(generation).stream()
                .filter(file -> file.path().equals(path))
                .findFirst();
    }

    @Override
    public boolean hasVariants() {
        return false;
    }

    @Override
    public Optional<String> whyNotBuild(Project project, Tile edited) {
        return new TerrainLowering(project, generation, Optional.of(edited)).objectionAround(edited);
    }
}
