package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sovereign.internal.format.ParsedEngineFile;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.DerivedIds;

/**
 * Finds the records that the engine's editor inserted or deleted, file by file in loading order, and undoes the
 * renumbering. "Our" ids are those of the documents, and "their" ids those in the engine's files.
 */
final class IdShiftResolver {

    private final Project project;
    private final Generation generation;
    private final IdTranslator translator;
    private final List<Problem> problems = new ArrayList<>();
    private final List<IdMove> engineIds = new ArrayList<>();

    private final List<Ref> repairedTiles = new ArrayList<>();

    IdShiftResolver(Project project, Generation generation) {
        this.project = project;
        this.generation = generation;
        this.translator = new IdTranslator(generation);
    }

    /** Returns a problem for each insert and delete. */
    List<Problem> problems() {
        return problems;
    }

    List<IdMove> engineIds() {
        return engineIds;
    }

    /** Returns the tiles, by our ids, whose neighbour ids the engine's editor failed to renumber. */
    List<Ref> repairedTiles() {
        return repairedTiles;
    }

    /**
     * Returns a file's records with their ids and references translated to ours. A new record gets the next id that
     * neither side uses.
     */
    <D extends EngineRecord> ParsedEngineFile<D> undo(
            EngineFile<D> file, ParsedEngineFile<D> theirs, SortedMap<Integer, D> base, Map<Integer, D> mine) {
        List<D> records = theirs.records().values().stream()
                .map(record -> file.cast(translator.translateReferences(record)))
                .toList();
        int[] origins = pair(file, base.values(), records);
        int next = Math.max(
                project.snapshot().idLimits().givenOut(project.types().get(file.type())), file.firstId() + base.size());
        int known = problems.size();
        for (int i = 0; i < origins.length; i++) {
            D record = records.get(i);
            int id = file.firstId() + origins[i];
            if (origins[i] == RecordMatcher.NEW) {
                boolean isOursToo = !base.containsKey(record.id())
                        && file.normalise(record, generation).equals(mine.get(record.id()))
                        && problems.size() == known;
                id = isOursToo ? record.id() : next;
                next = Math.max(next, id + 1);
                if (id != record.id()) {
                    report(
                            theirs.locations().get(record.id()),
                            "the engine's editor has given the id " + record.id() + " to a new " + file.type()
                                    + ", and in the documents it is "
                                    + describeIdOwner(Ref.byId(file.type(), record.id())));
                }
            }
            translator.put(file.type(), record.id(), id);
        }
        Set<Integer> surviving = IntStream.of(origins)
                .mapToObj(origin -> file.firstId() + origin)
                .collect(Collectors.toSet());
        base.keySet().stream()
                .filter(id -> !surviving.contains(id))
                .map(id -> Ref.byId(file.type(), id))
                .forEach(ref -> report(
                        Location.startOf(file.path()),
                        "the engine's editor has deleted " + nameOf(ref) + ", and renumbered any after it"));

        ParsedEngineFile<D> ours = new ParsedEngineFile<>(new TreeMap<>(), new HashMap<>(), List.of());
        for (D record : records) {
            int id = translator.toOurId(file.type(), record.id());
            ours.records().put(id, file.cast(withOurNeighbours(record.withId(id), Optional.ofNullable(base.get(id)))));
            ours.locations().put(id, theirs.locations().get(record.id()));
            if (problems.size() > known) {
                engineIds.add(new IdMove(Ref.byId(file.type(), id), "id", id, record.id()));
            }
        }
        return ours;
    }

    /**
     * Undoes the removal of subtypes. The engine's editor moves the later subtypes up, but they keep their labels.
     *
     * @return the removed modifiers, whose old subtypes are put back into {@code subtypes}
     */
    Set<Integer> undoRemovals(MaterialDef base, List<SubtypeDef> subtypes, Location place) {
        List<Integer> before = base.subtypes().stream().map(SubtypeDef::label).toList();
        List<Integer> now = subtypes.stream().map(SubtypeDef::label).toList();
        List<Integer> stayed = before.stream().filter(now::contains).toList();
        // With repeated labels, it cannot be told which subtype has gone.
        if (stayed.size() > now.size()
                || !now.subList(0, stayed.size()).equals(stayed)
                || stayed.equals(before.subList(0, stayed.size()))) {
            return Set.of(); // reordered by hand, or nothing has moved up
        }
        Ref material = Ref.byId(SpriteTypes.MATERIAL, base.id());
        Set<Integer> removed = new TreeSet<>();
        for (int position = 0; position < before.size(); position++) {
            if (!now.contains(before.get(position))) {
                removed.add(position);
                subtypes.add(position, base.subtypes().get(position));
                report(
                        place,
                        "the engine's editor has removed the modifier " + position + " of " + nameOf(material)
                                + ", and renumbered those after it");
            }
        }
        for (int position = 0; position < subtypes.size(); position++) {
            SubtypeDef subtype = subtypes.get(position);
            if (!removed.contains(position)) {
                engineIds.add(new IdMove(material, "modifier", position, now.indexOf(subtype.label())));
            }
        }
        return removed;
    }

    /** Matches records with {@link RecordMatcher#match}, ignoring their ids. */
    <D extends EngineRecord> int[] pair(EngineFile<D> file, Collection<D> before, Collection<D> now) {
        return RecordMatcher.match(withoutIds(file, before), withoutIds(file, now), IdTranslator::similarityFeatures);
    }

    private EngineRecord withOurNeighbours(EngineRecord record, Optional<EngineRecord> base) {
        if (!(record instanceof TileDef tile)) {
            return record;
        }
        TileDef translated = translator.translateNeighbours(tile, base.map(TileDef.class::cast));
        if (translator.hadWrongNeighbours(tile, translated)) {
            repairedTiles.add(Ref.byId(SpriteTypes.TILE, tile.id()));
        }
        return translated;
    }

    private <D extends EngineRecord> List<EngineRecord> withoutIds(EngineFile<D> file, Collection<D> records) {
        return records.stream()
                .map(record -> file.normalise(record, generation).withId(0))
                .toList();
    }

    private String nameOf(Ref byId) {
        return project.index()
                .find(byId)
                .map(entry -> entry.preferredRef().toString())
                .orElse("the retired " + byId);
    }

    private void report(Location place, String message) {
        problems.add(Problem.error(place, ThreeWaySync.RULE, message));
    }

    private String describeIdOwner(Ref byId) {
        return project.index().find(byId).isPresent() || DerivedIds.isDerivedId(project, byId)
                ? "that of " + nameOf(byId)
                : "retired";
    }
}
