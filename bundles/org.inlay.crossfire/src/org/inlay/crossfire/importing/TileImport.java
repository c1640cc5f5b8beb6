package org.inlay.crossfire.importing;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.Origin;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.Wedge;
import org.inlay.crossfire.sets.Joining;
import org.inlay.crossfire.sets.PieceSet;
import org.inlay.crossfire.sets.Reading;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.imports.ContextMerge;
import org.inlay.sprites.imports.ImportBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;

/** Creates a tile for each set of pieces, and adds the set's wedges to the ground tiles. */
final class TileImport {
    private record Planned(PieceSet set, Optional<Reading> chosen, Map<Joins, Reel> pieces, Map<Wedge, Reel> wedges) {}

    private final Job job;
    private final boolean seesDiagonals;
    private final Map<Origin, Tile> earlier;
    private final List<Planned> planned = new ArrayList<>();
    private final Map<String, Tile> grounds = new HashMap<>();
    private Map<Origin, Ref> animations;

    TileImport(Job job, List<PieceSet> sets, Reels reels) {
        this.job = job;
        this.seesDiagonals = SpriteEngine.of(job.project()).seesDiagonals();
        this.earlier = job.earlier().byOrigin(SpriteTypes.TILE, Tile.class);
        List<String> stems = sets.stream().map(PieceSet::stem).toList();
        job.choices().readings().keySet().stream()
                .filter(stem -> !stems.contains(stem))
                .findFirst()
                .ifPresent(stem -> {
                    throw Refusal.badInput(
                            "the tree has no set " + Wording.quote(stem) + Wording.didYouMean(stem, stems));
                });
        Map<String, Reading> readings = CrossfireImporter.earlierReadings(job.project());
        readings.putAll(job.choices().readings());
        sets.forEach(set -> plan(set, Optional.ofNullable(readings.get(set.stem())), reels));
    }

    void run(Map<Origin, Ref> made) {
        animations = made;
        job.choices().grounds().forEach(this::ground);
        planned.forEach(this::make);
    }

    private void plan(PieceSet set, Optional<Reading> chosen, Reels reels) {
        set.doubt()
                .filter(doubt -> chosen.isEmpty())
                .ifPresent(doubt -> job.warn(
                        set.place(),
                        "set-reading",
                        "the set " + set.stem() + " " + doubt + "; another reading can be chosen"));
        Reading reading = chosen.orElseGet(set::proposal);
        Map<Joins, Reel> pieces = new LinkedHashMap<>();
        Map<Wedge, Reel> wedges = new EnumMap<>(Wedge.class);
        if (reading != Reading.NONE) {
            set.pieces(reading).forEach((joins, face) -> pieces.put(joins, reels.of(face)));
            set.wedges().forEach((wedge, face) -> wedges.put(wedge, reels.of(face)));
        }
        if (!seesDiagonals && pieces.keySet().removeIf(Joins::hasCorner)) {
            job.warn(
                    set.place(),
                    "not-in-engine",
                    "this engine sees no diagonal neighbours, so the diagonal pieces of " + set.stem()
                            + " are placed by hand");
            wedges.clear();
        }
        if (!pieces.isEmpty()) {
            planned.add(new Planned(set, chosen, pieces, wedges));
        }
    }

    private void make(Planned plan) {
        Origin identity = new Origin(Origin.Kind.SET, plan.set.stem());
        Tile old = earlier.get(identity);
        Tile tile = old == null
                ? SpritesFactory.eINSTANCE.createTile()
                : job.draft().edit(Ref.to(old), Tile.class);
        Ref ref = old == null ? job.create(SpriteTypes.TILE, "", plan.set.stem(), tile) : Ref.to(old);
        List<String> former = formerGrounds(tile);
        List<String> names = plan.wedges.isEmpty()
                ? List.of()
                : job.choices().grounds().isEmpty() ? former : job.choices().grounds();
        List<Animation> beneath = names.stream()
                .limit(1)
                .flatMap(name -> plainLayers(ground(name)).stream())
                .toList();
        tile.setImportedAs(new Origin(
                        Origin.Kind.SET,
                        plan.set.stem(),
                        Stream.concat(
                                        plan.chosen.stream().map(reading -> "reading " + reading),
                                        names.stream().map(name -> "ground " + name))
                                .toList())
                .toString());
        Map<Joins, Reel> contexts = new LinkedHashMap<>();
        ContextMerge merge =
                new ContextMerge(tile, ref, job.bases().of(identity, Optional.ofNullable(old)), "", job::keyOf);
        if (plan.pieces.keySet().stream().anyMatch(Joins::hasCorner)) {
            merge.mergeLayout(Optional.empty());
            contexts.putAll(Joining.contexts(around -> Joining.nearest(plan.pieces, around)));
        } else {
            merge.mergeLayout(Optional.of(Coverage.EDGES));
            Terrains.cases(Coverage.EDGES).stream()
                    .map(Joins::new)
                    .forEach(joins -> contexts.put(joins, Joining.nearest(plan.pieces, joins)));
        }
        merge.run(
                contexts.entrySet().stream()
                        .map(entry -> context(entry.getKey(), ref, beneath, List.of(entry.getValue())))
                        .toList(),
                0);
        for (String name : names) {
            String key = "wedges " + plan.set.stem() + " "
                    + Names.key(tileNamed(name).name());
            Optional<EObject> saved = job.project().resolve(tileNamed(name));
            boolean isFormer = former.stream()
                    .anyMatch(other -> tileNamed(other)
                            .name()
                            .equalsIgnoreCase(tileNamed(name).name()));
            addWedges(
                    ground(name),
                    ref,
                    plan.wedges,
                    isFormer ? job.bases().of(key, saved) : job.bases().ofNew(key, saved));
        }
        if (names.isEmpty() && !plan.wedges.isEmpty()) {
            job.warn(
                    plan.set.place(),
                    "no-ground",
                    "the diagonals of " + ref
                            + " have gaps at their corners until a ground is chosen for their wedges");
        }
        Stream.concat(
                        plan.set.named().values().stream(),
                        plan.set.wedges().values().stream().filter(wedge -> !names.isEmpty()))
                .forEach(face -> job.report().imported(face.file(), ref));
    }

    private List<String> formerGrounds(Tile tile) {
        return Origin.of(tile).stream()
                .flatMap(origin -> origin.values("ground").stream())
                .filter(name -> job.project().index().find(tileNamed(name)).isPresent())
                .toList();
    }

    /**
     * Merges a set's wedge contexts into a ground tile. Those of a previous import are recognised by asking only for
     * the set, on several sides.
     */
    private void addWedges(Tile ground, Ref set, Map<Wedge, Reel> wedges, ImportBase base) {
        Map<Joins, List<Reel>> contexts = Joining.contexts(around -> Joining.wedges(around).stream()
                .filter(wedges::containsKey)
                .map(wedges::get)
                .toList());
        contexts.remove(Joins.NONE);
        new ContextMerge(ground, set, base, "wedge ", job::keyOf)
                .run(
                        contexts.entrySet().stream()
                                .map(entry -> context(entry.getKey(), set, plainLayers(ground), entry.getValue()))
                                .toList(),
                        2);
    }

    /**
     * Returns the draft's copy of the named tile. If there is no such tile, creates one from the animation of that
     * name.
     */
    private Tile ground(String name) {
        Ref ref = tileNamed(name);
        return grounds.computeIfAbsent(Names.key(ref.name()), key -> {
            if (planned.stream().anyMatch(plan -> plan.set.stem().equalsIgnoreCase(ref.name()))) {
                throw Refusal.badInput(ref + " is a set, and so cannot be the ground of one");
            }
            Tile tile = job.project().index().find(ref).isPresent()
                    ? job.draft().edit(ref, Tile.class)
                    : newGround(ref.name());
            if (tile.getAgainst() != null) {
                throw Refusal.of(
                        ref + " is against another tile, so it can ask for no road or river; choose another ground");
            }
            return tile;
        });
    }

    private Tile newGround(String name) {
        Map.Entry<Origin, Ref> shown = animations.entrySet().stream()
                .filter(made -> made.getValue().name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("the ground " + Wording.quote(name)
                        + " is neither a tile of the project nor an animation of the tree"));
        Tile tile = SpritesFactory.eINSTANCE.createTile();
        tile.setImportedAs(new Origin(Origin.Kind.FACE, shown.getKey().name()).toString());
        tile.getContexts()
                .add(context(
                        Joins.NONE,
                        tileNamed(name),
                        List.of(job.reference(shown.getValue(), Animation.class)),
                        List.of()));
        job.create(SpriteTypes.TILE, "", name, tile);
        return tile;
    }

    private Context context(Joins joins, Ref neighbour, List<Animation> beneath, List<Reel> reels) {
        Context context = SpritesFactory.eINSTANCE.createContext();
        joins.directions()
                .forEach(direction -> TileEdits.setNeighbour(
                        context,
                        direction,
                        new TileEdits.Demand(Condition.ANY, Optional.of(job.reference(neighbour, Tile.class)))));
        Stream.concat(
                        beneath.stream(),
                        reels.stream()
                                .map(reel -> job.reference(
                                        animations.get(reel.origin().identity()), Animation.class)))
                .forEach(animation -> context.getLayers().add(TileEdits.newLayer(animation)));
        return context;
    }

    private static List<Animation> plainLayers(Tile tile) {
        return Contexts.defaultOf(tile).stream()
                .flatMap(context -> context.getLayers().stream())
                .map(Layer::getAnimation)
                .toList();
    }

    private static Ref tileNamed(String name) {
        return new Ref(SpriteTypes.TILE, name.replaceFirst("^" + SpriteTypes.TILE + "/", ""));
    }
}
