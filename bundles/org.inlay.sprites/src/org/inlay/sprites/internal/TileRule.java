package org.inlay.sprites.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Findings;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;

/** A tile needs a default context, and each context should have layers and a chance of being drawn. */
public final class TileRule implements Rule {
    @Override
    public boolean isConcurrent() {
        return true;
    }

    @Override
    public void check(EObject root, Findings findings) {
        Tile tile = (Tile) root;
        if (Tiles.shownCase(tile).isEmpty()) {
            findings.error(
                    tile,
                    SpritesPackage.Literals.TILE__CONTEXTS,
                    "no-default-context",
                    (tile.getContexts().isEmpty()
                                    ? "the tile has no contexts"
                                    : "no context matches every neighbourhood")
                            + "; add one that names no neighbour");
            findings.offer("Add a default context", tile, Tile.class, copy -> addDefault(copy, findings.project()));
        }
        for (Context context : tile.getContexts()) {
            if (context.getLayers().isEmpty()) {
                findings.warning(
                        context,
                        "no-layers",
                        "this context has no layers, so it draws nothing and crashes the engine's editor");
                if (!Contexts.demands(context).isEmpty()) {
                    offerRemoval(context, findings);
                }
            }
            context.getNeighbours().stream()
                    .filter(neighbour -> neighbour.getTile() != null && neighbour.isSetCondition())
                    .forEach(neighbour -> findings.error(
                            neighbour,
                            "bad-value",
                            neighbour.getDirection() + " has both a tile and a condition; keep one"));
        }
        checkReachable(tile, findings);
        checkTerrain(tile, findings);
        checkCorners(tile, findings);
        checkCountsAs(tile, findings);
        Tiles.cases(tile).forEach(drawn -> checkWeights(drawn, findings));
    }

    private static void checkTerrain(Tile tile, Findings findings) {
        if (tile.getAgainst() != null) {
            String other = Ref.to(tile.getAgainst()).toString();
            tile.getContexts().stream()
                    .flatMap(context -> Contexts.demands(context).values().stream())
                    .filter(neighbour -> !Contexts.describe(neighbour).equalsIgnoreCase(other))
                    .forEach(neighbour -> findings.error(
                            neighbour,
                            "against",
                            "this tile is against " + other + ", so its contexts can ask for no other neighbour"));
        }
        List<String> missing = Terrains.missingCases(tile).stream()
                .map(mask -> Terrains.describe(tile, mask))
                .toList();
        if (!missing.isEmpty()) {
            findings.warning(
                    tile,
                    SpritesPackage.Literals.TILE__LAYOUT,
                    "missing-case",
                    "the " + tile.getLayout() + " layout lacks " + Wording.count(missing.size(), "context") + ": "
                            + Wording.shortList(missing, 6));
        }
    }

    private static void checkReachable(Tile tile, Findings findings) {
        List<Context> order = SpriteEngine.of(findings.project()).order(tile);
        String[][] demands = order.stream().map(TileRule::demandsByDirection).toArray(String[][]::new);
        for (int late = 0; late < demands.length; late++) {
            int early = 0;
            while (!isSubsetOf(demands[early], demands[late])) {
                early++;
            }
            if (early == late) {
                continue;
            }
            Context context = order.get(late);
            String start = "context " + tile.getContexts().indexOf(context) + " is never drawn: context "
                    + tile.getContexts().indexOf(order.get(early));
            if (Arrays.equals(demands[early], demands[late])) {
                findings.warning(
                        context, "duplicate-context", start + " has the same neighbours and comes first; remove one");
            } else {
                findings.warning(
                        context,
                        "unreachable-context",
                        start + " asks for less, yet the engine tries it first; list this one before it");
            }
            offerRemoval(context, findings);
        }
    }

    /** Returns a context's demands, indexed by direction. An element is null where any neighbour matches. */
    private static String[] demandsByDirection(Context context) {
        String[] demands = new String[Direction.VALUES.size()];
        Contexts.demands(context)
                .forEach((direction, neighbour) -> demands[direction.ordinal()] = Contexts.describe(neighbour));
        return demands;
    }

    private static boolean isSubsetOf(String[] one, String[] other) {
        for (int direction = 0; direction < one.length; direction++) {
            if (one[direction] != null && !one[direction].equals(other[direction])) {
                return false;
            }
        }
        return true;
    }

    private static void offerRemoval(Context context, Findings findings) {
        findings.offer("Remove the context", context, Context.class, EcoreUtil::remove);
    }

    /**
     * Adds a default context. It copies the layers of the context with the fewest neighbours, or else shows the
     * animation that the engine falls back on.
     */
    private static void addDefault(Tile tile, Project project) {
        Context fallback = SpritesFactory.eINSTANCE.createContext();
        tile.getContexts().stream()
                .min(Comparator.comparingInt(context -> context.getNeighbours().size()))
                .ifPresentOrElse(
                        nearest -> fallback.getLayers().addAll(EcoreUtil.copyAll(nearest.getLayers())),
                        () -> project.resolve(Ref.byId(SpriteTypes.ANIMATION, 0))
                                .ifPresent(first -> fallback.getLayers().add(TileEdits.newLayer((Animation) first))));
        tile.getContexts().add(fallback);
    }

    private static void checkCorners(Tile tile, Findings findings) {
        if (tile.getCorners().isEmpty()) {
            return;
        }
        if (!tile.getContexts().isEmpty()) {
            findings.warning(
                    tile,
                    SpritesPackage.Literals.TILE__CONTEXTS,
                    "unreachable-context",
                    "a tile with corners never draws its contexts; remove them");
        }
        for (CornerCase drawn : tile.getCorners()) {
            List<Tile> corners = CornerTerrains.corners(drawn);
            if (corners.stream()
                    .filter(Objects::nonNull)
                    .noneMatch(named -> Tiles.isSame(Tiles.terrainOf(named), Tiles.terrainOf(tile)))) {
                findings.error(
                        drawn,
                        "bad-value",
                        "this case has the tile at none of its corners; name it at one, or move the case to a tile that it names");
            } else if (CornerTerrains.find(tile, corners).orElseThrow() != drawn) {
                findings.warning(
                        drawn,
                        "duplicate-context",
                        "this case is never drawn: an earlier one has the same corners; make it a variant of that one");
            }
            if (drawn.getLayers().isEmpty()) {
                findings.warning(drawn, "no-layers", "this case has no layers, so it draws nothing");
            }
        }
        List<Integer> missing = CornerTerrains.missingMasks(tile);
        // A terrain that only lies below others, or only has drawn meetings, needs no edges of its own.
        boolean hasEdges = missing.size() < CornerTerrains.FULL - 1;
        List<String> lacking = missing.stream()
                .filter(mask -> mask == CornerTerrains.FULL
                        || hasEdges
                                && mask != (CornerTerrains.NW | CornerTerrains.SE)
                                && mask != (CornerTerrains.NE | CornerTerrains.SW))
                .map(mask -> CornerTerrains.describe(mask))
                .toList();
        if (!lacking.isEmpty()) {
            findings.warning(
                    tile,
                    SpritesPackage.Literals.TILE__CORNERS,
                    "missing-case",
                    "the corner set lacks " + Wording.count(lacking.size(), "case") + ": "
                            + Wording.shortList(lacking, 6));
        }
    }

    private static void checkCountsAs(Tile tile, Findings findings) {
        Tile next = Tiles.terrainOf(tile).getCountsAs();
        if (next != null && Tiles.isSame(next, tile)) {
            findings.error(
                    tile,
                    SpritesPackage.Literals.TILE__COUNTS_AS,
                    "counts-as-cycle",
                    "the tile ends up counting as itself: "
                            + Tiles.chain(tile).stream()
                                    .map(each -> Ref.to(each) + " counts as ")
                                    .collect(Collectors.joining())
                            + Ref.to(tile) + "; remove one countsAs");
        }
    }

    private static void checkWeights(TerrainCase drawn, Findings findings) {
        if (drawn.getWeight() < 0 || drawn.getVariants().stream().anyMatch(variant -> variant.getWeight() < 0)) {
            findings.error(drawn, "bad-value", "a weight cannot be below 0");
        }
        drawn.getVariants().stream()
                .filter(variant -> variant.getLayers().isEmpty())
                .forEach(variant ->
                        findings.warning(variant, "no-layers", "this variant has no layers, so it draws nothing"));
    }
}
