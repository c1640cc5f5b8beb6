package org.inlay.sprites.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Rule;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Tile;

/** A tile needs a default context, and each context should have layers and a chance of being drawn. */
public final class TileRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Tile tile = (Tile) root;
        if (Contexts.defaultOf(tile).isEmpty()) {
            findings.error(
                    tile,
                    SpritesPackage.Literals.TILE__CONTEXTS,
                    "no-default-context",
                    (tile.getContexts().isEmpty()
                                    ? "the tile has no contexts"
                                    : "no context matches every neighbourhood")
                            + "; add one that names no neighbour");
        }
        for (Context context : tile.getContexts()) {
            if (context.getLayers().isEmpty()) {
                findings.warning(
                        context,
                        "no-layers",
                        "this context has no layers, so it draws nothing and crashes the engine's editor");
            }
            context.getNeighbours().stream()
                    .filter(neighbour -> neighbour.getTile() != null && neighbour.isSetCondition())
                    .forEach(neighbour -> findings.error(
                            neighbour,
                            "bad-value",
                            neighbour.getDirection() + " has both a tile and a condition; keep one"));
        }
        checkReachable(tile, findings);
    }

    private static void checkReachable(Tile tile, Findings findings) {
        Map<Context, Set<String>> tried = new LinkedHashMap<>();
        for (Context context : SpriteEngine.of(findings.project()).order(tile)) {
            Set<String> demands = Contexts.demands(context).values().stream()
                    .map(neighbour -> neighbour.getDirection() + " " + Contexts.describe(neighbour))
                    .collect(Collectors.toSet());
            tried.entrySet().stream()
                    .filter(earlier -> demands.containsAll(earlier.getValue()))
                    .findFirst()
                    .ifPresent(earlier -> {
                        String start = "context " + tile.getContexts().indexOf(context) + " is never drawn: context "
                                + tile.getContexts().indexOf(earlier.getKey());
                        if (earlier.getValue().equals(demands)) {
                            findings.warning(
                                    context,
                                    "duplicate-context",
                                    start + " has the same neighbours and comes first; remove one");
                        } else {
                            findings.warning(
                                    context,
                                    "unreachable-context",
                                    start + " asks for less, yet the engine tries it first; list this one before it");
                        }
                    });
            tried.put(context, demands);
        }
    }
}
