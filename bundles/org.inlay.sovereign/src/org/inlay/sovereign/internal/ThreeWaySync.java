package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.engine.EngineTarget;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.EngineRecords;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sovereign.internal.format.ParsedEngineFile;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.edits.DerivedIds;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;

/**
 * Merges edits made to the engine's files into the documents. For each id it compares <em>theirs</em> (on disk),
 * <em>ours</em> (what a build would write) and the <em>base</em> (the last build). A record that was changed or
 * appended only on disk is taken. {@link IdShiftResolver} first translates their records to our ids.
 */
final class ThreeWaySync implements EngineRecords.RecordSource {
    static final String RULE = "sync-conflict";
    private static final String RESOLUTION_HINT =
            "; make the documents say what you want, then run \"inlay build --force\"";

    private final Draft draft;
    private final Project project;
    private final Generation generation;
    private final Map<String, byte[]> lastBuild;
    private final EngineRecords ours;
    private final List<Problem> unreadable = new ArrayList<>();
    private final List<Problem> conflicts = new ArrayList<>();
    private final Map<Ref, EngineRecord> changed = new LinkedHashMap<>();
    private final List<Ref> retired = new ArrayList<>();
    private final Map<Ref, Set<Integer>> removedModifiers = new HashMap<>();
    private final List<Ref> deleted = new ArrayList<>();
    private final IdShiftResolver shiftResolver;
    private boolean idsDisagree;

    ThreeWaySync(Draft draft, Generation generation, Map<String, byte[]> lastBuild) {
        this.draft = draft;
        this.project = draft.project();
        this.generation = generation;
        this.lastBuild = lastBuild;
        this.ours = new EngineFileBuilder(project, generation).definitions();
        this.shiftResolver = new IdShiftResolver(project, generation);
    }

    EngineTarget.Intake merge() {
        EngineRecords appended = EngineRecords.collect(generation, this);
        if (!unreadable.isEmpty()) {
            throw Refusal.of("the engine's files cannot be read, so nothing was taken", unreadable);
        }
        if (idsDisagree) {
            return new EngineTarget.Intake(List.of(), conflicts);
        }
        RecordImporter importer = new RecordImporter(draft, generation);
        importer.add(appended);
        retired.forEach(
                ref -> draft.retire(project.types().get(ref.type()), ref.id().getAsInt()));
        changed.forEach((ref, record) -> update(ref, record, importer));
        List<String> taken = new ArrayList<>();
        importer.names()
                .forEach((byId, name) ->
                        taken.add("added " + name + " (id " + byId.id().getAsInt() + ")"));
        changed.keySet().forEach(ref -> taken.add("changed " + importer.nameOf(ref)));
        shiftResolver.repairedTiles().forEach(ref -> taken.add("repaired the neighbours of " + importer.nameOf(ref)));
        return new EngineTarget.Intake(taken, conflicts, deleted, shiftResolver.problems(), shiftResolver.engineIds());
    }

    /** Classifies a file's records as changed, conflicting or appended, and returns the appended ones. */
    @Override
    public <D extends EngineRecord> List<D> recordsOf(EngineFile<D> file) {
        if (!project.folder().exists(file.path())) {
            return List.of();
        }
        ParsedEngineFile<D> onDisk = file.read(project.folder(), generation);
        unreadable.addAll(onDisk.errors());
        Map<Integer, D> mine = ours.in(file).stream().collect(Collectors.toMap(EngineRecord::id, record -> record));
        Optional<SortedMap<Integer, D>> base = Optional.ofNullable(lastBuild.get(file.path()))
                .map(bytes -> file.read(bytes, generation).records());
        if (!onDisk.errors().isEmpty() || base.isEmpty() && wasRenumbered(file, onDisk)) {
            return List.of();
        }
        ParsedEngineFile<D> theirs = base.map(records -> shiftResolver.undo(file, onDisk, records, mine))
                .orElse(onDisk);
        base.ifPresent(records -> records.forEach((id, record) -> {
            if (!theirs.records().containsKey(id)) {
                classifyDeletion(file, file.normalise(record, generation), mine.get(id));
            }
        }));
        int limit = project.snapshot().idLimits().givenOut(project.types().get(file.type()));
        List<D> appended = new ArrayList<>();
        List<Ref> trailing = new ArrayList<>();
        theirs.records().forEach((id, record) -> {
            D now = file.normalise(record, generation);
            Optional<D> before = base.map(records -> records.get(id)).map(old -> file.normalise(old, generation));
            if (now.equals(mine.get(id)) || before.equals(Optional.of(now))) {
                if (id >= limit) {
                    trailing.add(Ref.byId(file.type(), id));
                }
            } else if (id >= limit) {
                appended.add(record);
                retired.addAll(trailing); // the build's trailing placeholders, whose ids are now fixed
            } else {
                classifyChange(
                        file, now, mine.get(id), before, theirs.locations().get(id));
            }
        });
        return appended;
    }

    private <D extends EngineRecord> void classifyChange(
            EngineFile<D> file, D theirs, D mine, Optional<D> base, Location place) {
        Ref ref = Ref.byId(file.type(), theirs.id());
        Optional<EObject> resource = project.resolve(ref);
        Optional<String> loss = resource.filter(Animation.class::isInstance)
                .flatMap(animation -> whyNotTake((AnimationDef) theirs, (Animation) animation));
        String conflict;
        if (base.isEmpty()) {
            conflict = "differs from the documents, and without a last build it is not known which side changed";
        } else if (resource.isEmpty() && DerivedIds.isDerivedId(project, ref)) {
            conflict = "is made by the build, of a phase or of a mirrored frame";
        } else if (resource.isEmpty() || !base.get().equals(mine)) {
            conflict = "was changed in the engine's file, and " + (resource.isEmpty() ? "deleted" : "changed")
                    + " in the documents";
        } else if (theirs instanceof SpriteDef sprite && !sprite.image().equals(((SpriteDef) mine).image())) {
            conflict = "was moved to another sheet, which would change its name";
        } else if (loss.isPresent()) {
            conflict = loss.get();
        } else if (resource.get() instanceof Tile tile && isExpanded(tile)) {
            conflict = "has contexts that the build expands, which taking the engine's edit would flatten";
        } else if (theirs instanceof MaterialDef material) {
            List<SubtypeDef> subtypes = new ArrayList<>(material.subtypes());
            removedModifiers.put(ref, shiftResolver.undoRemovals((MaterialDef) mine, subtypes, place));
            changed.put(ref, new MaterialDef(material.id(), material.name(), subtypes));
            return;
        } else {
            changed.put(ref, theirs);
            return;
        }
        conflicts.add(Problem.error(
                place,
                RULE,
                resource.map(Ref::to).orElse(ref) + " " + conflict + " (the file has "
                        + EngineFileDiff.describe(file, generation, mine, theirs) + ")" + RESOLUTION_HINT));
    }

    private <D extends EngineRecord> void classifyDeletion(EngineFile<D> file, D base, D mine) {
        project.index().find(Ref.byId(file.type(), base.id())).map(Entry::ref).ifPresent(ref -> {
            if (base.equals(mine)) {
                deleted.add(ref);
            } else {
                conflicts.add(Problem.error(
                        Location.startOf(file.path()),
                        RULE,
                        ref + " was deleted in the engine's file, and changed in the documents" + RESOLUTION_HINT));
            }
        });
    }

    /**
     * Reports a conflict if a file's records have other ids than ours. Without a last build, it is unknown which side
     * renumbered them.
     */
    private <D extends EngineRecord> boolean wasRenumbered(EngineFile<D> file, ParsedEngineFile<D> theirs) {
        int[] origins = shiftResolver.pair(file, ours.in(file), theirs.records().values());
        boolean moved =
                IntStream.range(0, origins.length).anyMatch(i -> origins[i] != RecordMatcher.NEW && origins[i] != i);
        if (moved) {
            idsDisagree = true;
            conflicts.add(Problem.error(
                    Location.startOf(file.path()),
                    RULE,
                    "the " + file.type()
                            + "s here have other ids than in the documents, and without a last build it is not known which side changed, so nothing was taken"
                            + RESOLUTION_HINT));
        }
        return moved;
    }

    private void update(Ref ref, EngineRecord record, RecordImporter importer) {
        Map<Ref, Ref> spelt = new HashMap<>();
        project.index()
                .usagesIn(ref)
                .forEach(usage -> project.index()
                        .find(usage.target())
                        .ifPresent(entry -> spelt.putIfAbsent(
                                Ref.byId(entry.ref().type(), entry.id().orElseThrow()), usage.target())));
        RecordToModel converter =
                new RecordToModel(project, generation, byId -> spelt.getOrDefault(byId, importer.nameOf(byId)));
        if (record instanceof SpriteDef moved) {
            Sheets.place(draft.edit(ref, Sprite.class), new Cell(moved.row(), moved.column()));
        } else if (record instanceof AnimationDef animation) {
            converter.apply(animation, draft.edit(ref, Animation.class));
        } else if (record instanceof TileDef tile) {
            converter.apply(tile, draft.edit(ref, Tile.class));
        } else {
            Material material = draft.edit(ref, Material.class);
            converter.apply(
                    (MaterialDef) record,
                    material,
                    ours.materials()
                            .get(record.id() - EngineFile.MATERIALS.firstId())
                            .subtypes());
            material.getSubtypes().removeIf(subtype -> removedModifiers.get(ref).contains(subtype.getModifier()));
        }
    }

    private static boolean hasDurations(Animation animation) {
        return Animations.frames(animation).anyMatch(Frame::isSetDuration);
    }

    private boolean isExpanded(Tile tile) {
        return tile.getAgainst() != null || new TerrainLowering(project, generation).lowers(Ref.to(tile));
    }

    private static Optional<String> whyNotTake(AnimationDef theirs, Animation animation) {
        if (hasDurations(animation)) {
            return Optional.of("has frames with their own durations, which taking the engine's edit would flatten");
        }
        if (animation.getPhases().stream()
                .filter(phase -> ModelToRecord.phaseNumber(phase).isPresent())
                .flatMap(phase -> phase.getRows().stream())
                .anyMatch(ModelToRecord::isWrittenMirror)) {
            return Optional.of("has mirrored facings, which taking the engine's edit would flatten");
        }
        return RecordToModel.whyNotApply(theirs, animation);
    }
}
