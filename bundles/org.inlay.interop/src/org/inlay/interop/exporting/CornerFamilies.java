package org.inlay.interop.exporting;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Tile;

/** Groups the corner tiles whose cases name each other, since a Tiled terrain set lies within one tileset. */
final class CornerFamilies {
    private final Project project;
    private final Map<Ref, Set<Ref>> families = new HashMap<>();

    CornerFamilies(Project project) {
        this.project = project;
        for (Entry entry : project.index().entries(project.types().get(SpriteTypes.TILE))) {
            project.resolve(entry.ref())
                    .map(Tile.class::cast)
                    .ifPresent(tile -> tile.getCorners().stream()
                            .flatMap(drawn -> CornerTerrains.corners(drawn).stream())
                            .filter(named -> named != null
                                    && !named.eIsProxy()
                                    && !named.getCorners().isEmpty())
                            .map(Ref::to)
                            .distinct()
                            .forEach(named -> join(Ref.to(tile), named)));
        }
    }

    /** Returns the tiles that share a tileset with a tile, which is one of them. The lowest comes first. */
    List<Tile> of(Tile tile) {
        return families.containsKey(Ref.to(tile))
                ? families.get(Ref.to(tile)).stream()
                        .map(ref -> (Tile) project.get(ref))
                        .sorted(Tiles.LOWEST_FIRST)
                        .toList()
                : List.of(tile);
    }

    private void join(Ref one, Ref other) {
        Set<Ref> family = new HashSet<>(families.getOrDefault(one, Set.of(one)));
        family.addAll(families.getOrDefault(other, Set.of(other)));
        family.forEach(member -> families.put(member, family));
    }
}
