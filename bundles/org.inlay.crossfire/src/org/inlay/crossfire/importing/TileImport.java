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
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.Wedge;
import org.inlay.crossfire.sets.JoinRules;
import org.inlay.crossfire.sets.MaskReading;
import org.inlay.crossfire.sets.PieceSet;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.imports.ContextMerge;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;

/** Creates a tile for each set of pieces, and adds the set's wedges to the ground tiles. */
final class TileImport {
    private record PlannedTile(
            PieceSet set,
            Optional<MaskReading> chosen,
            Map<Joins, AnimationPlan> pieces,
            Map<Wedge, AnimationPlan> wedges) {}

    private final TreeImportContext importContext;
    private final boolean seesDiagonals;
    private final Map<CrossfireOrigin, Tile> previousTiles;
    private final List<PlannedTile> planned = new ArrayList<>();
    private final Map<String, Tile> grounds = new HashMap<>();
    private Map<CrossfireOrigin, Ref> animations;

    TileImport(TreeImportContext importContext, List<PieceSet> sets, AnimationPlanner planner) {
        this.importContext = importContext;
        this.seesDiagonals = SpriteEngine.of(importContext.project()).seesDiagonals();
        this.previousTiles = importContext.importedResources().byOrigin(SpriteTypes.TILE, Tile.class);
        List<String> stems = sets.stream().map(PieceSet::stem).toList();
        importContext.choices().readings().keySet().stream()
                .filter(stem -> !stems.contains(stem))
                .findFirst()
                .ifPresent(stem -> {
                    throw Refusal.badInput(
                            "the tree has no set " + Wording.quote(stem) + Wording.didYouMean(stem, stems));
                });
        Map<String, MaskReading> readings = CrossfireImporter.previousReadings(importContext.project());
        readings.putAll(importContext.choices().readings());
        sets.forEach(set -> plan(set, Optional.ofNullable(readings.get(set.stem())), planner));
    }

    void run(Map<CrossfireOrigin, Ref> made) {
        animations = made;
        importContext.choices().grounds().forEach(this::groundTile);
        planned.forEach(this::createOrMerge);
    }

    private void plan(PieceSet set, Optional<MaskReading> chosen, AnimationPlanner planner) {
        set.caveat()
                .filter(doubt -> chosen.isEmpty())
                .ifPresent(doubt -> importContext.warn(
                        set.place(),
                        "set-reading",
                        "the set " + set.stem() + " " + doubt + "; another reading can be chosen"));
        MaskReading reading = chosen.orElseGet(set::proposedReading);
        Map<Joins, AnimationPlan> pieces = new LinkedHashMap<>();
        Map<Wedge, AnimationPlan> wedges = new EnumMap<>(Wedge.class);
        if (reading != MaskReading.NONE) {
            set.pieces(reading).forEach((joins, face) -> pieces.put(joins, planner.planFor(face)));
            set.wedges().forEach((wedge, face) -> wedges.put(wedge, planner.planFor(face)));
        }
        if (!seesDiagonals && pieces.keySet().removeIf(Joins::hasCorner)) {
            importContext.warn(
                    set.place(),
                    "not-in-engine",
                    "this engine sees no diagonal neighbours, so the diagonal pieces of " + set.stem()
                            + " are placed by hand");
            wedges.clear();
        }
        if (!pieces.isEmpty()) {
            planned.add(new PlannedTile(set, chosen, pieces, wedges));
        }
    }

    private void createOrMerge(PlannedTile plan) {
        CrossfireOrigin identity = new CrossfireOrigin(CrossfireOrigin.Kind.SET, plan.set.stem());
        Tile old = previousTiles.get(identity);
        Tile tile = old == null
                ? SpritesFactory.eINSTANCE.createTile()
                : importContext.draft().edit(Ref.to(old), Tile.class);
        Ref ref = old == null ? importContext.create(SpriteTypes.TILE, "", plan.set.stem(), tile) : Ref.to(old);
        List<String> former = previousGrounds(tile);
        List<String> names = plan.wedges.isEmpty()
                ? List.of()
                : importContext.choices().grounds().isEmpty()
                        ? former
                        : importContext.choices().grounds();
        List<Animation> beneath = names.stream()
                .limit(1)
                .flatMap(name -> defaultLayers(groundTile(name)).stream())
                .toList();
        tile.setImportedAs(new CrossfireOrigin(
                        CrossfireOrigin.Kind.SET,
                        plan.set.stem(),
                        Stream.concat(
                                        plan.chosen.stream().map(reading -> "reading " + reading),
                                        names.stream().map(name -> "ground " + name))
                                .toList())
                .toString());
        Map<Joins, AnimationPlan> contexts = new LinkedHashMap<>();
        ContextMerge merge = new ContextMerge(
                tile, ref, importContext.bases().baseOf(identity, Optional.ofNullable(old)), "", importContext::keyOf);
        if (plan.pieces.keySet().stream().anyMatch(Joins::hasCorner)) {
            merge.mergeLayout(Optional.empty());
            contexts.putAll(JoinRules.contexts(around -> JoinRules.bestPiece(plan.pieces, around)));
        } else {
            merge.mergeLayout(Optional.of(Coverage.EDGES));
            Terrains.cases(Coverage.EDGES).stream()
                    .map(Joins::new)
                    .forEach(joins -> contexts.put(joins, JoinRules.bestPiece(plan.pieces, joins)));
        }
        merge.run(
                contexts.entrySet().stream()
                        .map(entry -> newContext(entry.getKey(), ref, beneath, List.of(entry.getValue())))
                        .toList(),
                0);
        for (String name : names) {
            String key = "wedges " + plan.set.stem() + " "
                    + Names.key(tileNamed(name).name());
            Optional<EObject> saved = importContext.project().resolve(tileNamed(name));
            boolean isFormer = former.stream()
                    .anyMatch(other -> tileNamed(other)
                            .name()
                            .equalsIgnoreCase(tileNamed(name).name()));
            addWedges(
                    groundTile(name),
                    ref,
                    plan.wedges,
                    isFormer
                            ? importContext.bases().baseOf(key, saved)
                            : importContext.bases().newBaseOf(key, saved));
        }
        if (names.isEmpty() && !plan.wedges.isEmpty()) {
            importContext.warn(
                    plan.set.place(),
                    "no-ground",
                    "the diagonals of " + ref
                            + " have gaps at their corners until a ground is chosen for their wedges");
        }
        Stream.concat(
                        plan.set.namedPieces().values().stream(),
                        plan.set.wedges().values().stream().filter(wedge -> !names.isEmpty()))
                .forEach(face -> importContext.report().imported(face.file(), ref));
    }

    private List<String> previousGrounds(Tile tile) {
        return CrossfireOrigin.of(tile).stream()
                .flatMap(origin -> origin.noteValues("ground").stream())
                .filter(name ->
                        importContext.project().index().find(tileNamed(name)).isPresent())
                .toList();
    }

    /**
     * Merges a set's wedge contexts into a ground tile. Those of a previous import are recognised by asking only for
     * the set, on several sides.
     */
    private void addWedges(Tile ground, Ref set, Map<Wedge, AnimationPlan> wedges, ImportMergeBase base) {
        Map<Joins, List<AnimationPlan>> contexts = JoinRules.contexts(around -> JoinRules.neededWedges(around).stream()
                .filter(wedges::containsKey)
                .map(wedges::get)
                .toList());
        contexts.remove(Joins.NONE);
        new ContextMerge(ground, set, base, "wedge ", importContext::keyOf)
                .run(
                        contexts.entrySet().stream()
                                .map(entry -> newContext(entry.getKey(), set, defaultLayers(ground), entry.getValue()))
                                .toList(),
                        2);
    }

    /**
     * Returns the draft's copy of the named tile. If there is no such tile, creates one from the animation of that
     * name.
     */
    private Tile groundTile(String name) {
        Ref ref = tileNamed(name);
        return grounds.computeIfAbsent(Names.key(ref.name()), key -> {
            if (planned.stream().anyMatch(plan -> plan.set.stem().equalsIgnoreCase(ref.name()))) {
                throw Refusal.badInput(ref + " is a set, and so cannot be the ground of one");
            }
            Tile tile = importContext.project().index().find(ref).isPresent()
                    ? importContext.draft().edit(ref, Tile.class)
                    : newGroundTile(ref.name());
            if (tile.getAgainst() != null) {
                throw Refusal.of(
                        ref + " is against another tile, so it can ask for no road or river; choose another ground");
            }
            return tile;
        });
    }

    private Tile newGroundTile(String name) {
        Map.Entry<CrossfireOrigin, Ref> shown = animations.entrySet().stream()
                .filter(made -> made.getValue().name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("the ground " + Wording.quote(name)
                        + " is neither a tile of the project nor an animation of the tree"));
        Tile tile = SpritesFactory.eINSTANCE.createTile();
        tile.setImportedAs(
                new CrossfireOrigin(CrossfireOrigin.Kind.FACE, shown.getKey().name()).toString());
        tile.getContexts()
                .add(newContext(
                        Joins.NONE,
                        tileNamed(name),
                        List.of(importContext.reference(shown.getValue(), Animation.class)),
                        List.of()));
        importContext.create(SpriteTypes.TILE, "", name, tile);
        return tile;
    }

    private Context newContext(
            Joins joins, Ref neighbour, List<Animation> beneath, List<AnimationPlan> animationPlans) {
        Context context = SpritesFactory.eINSTANCE.createContext();
        joins.directions()
                .forEach(direction -> TileEdits.setNeighbour(
                        context,
                        direction,
                        new TileEdits.NeighbourDemand(
                                Condition.ANY, Optional.of(importContext.reference(neighbour, Tile.class)))));
        Stream.concat(
                        beneath.stream(),
                        animationPlans.stream()
                                .map(animationPlan -> importContext.reference(
                                        animations.get(animationPlan.origin().identity()), Animation.class)))
                .forEach(animation -> context.getLayers().add(TileEdits.newLayer(animation)));
        return context;
    }

    private static List<Animation> defaultLayers(Tile tile) {
        return Contexts.defaultOf(tile).stream()
                .flatMap(context -> context.getLayers().stream())
                .map(Layer::getAnimation)
                .toList();
    }

    private static Ref tileNamed(String name) {
        return new Ref(SpriteTypes.TILE, name.replaceFirst("^" + SpriteTypes.TILE + "/", ""));
    }
}
