package org.inlay.sprites.cli.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.cli.Command;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import picocli.CommandLine.Option;

/** The base of commands that take a tile's neighbours as arguments. */
abstract class NeighbourhoodCommand extends Command {
    private static final String EMPTY = "empty";

    @Option(
            names = "--covered",
            split = ",",
            paramLabel = "D",
            description = "The directions, such as NE, in which the neighbour has a covering block.")
    private List<Direction> covered = new ArrayList<>();

    final Neighbourhood neighbourhood(Project project, List<String> neighbours) {
        if (neighbours.size() != Direction.VALUES.size()) {
            throw Refusal.badInput(
                    "expected 8 neighbours, in the order N NE E SE S SW W NW, but got " + neighbours.size());
        }
        Map<Direction, Tile> tiles = new EnumMap<>(Direction.class);
        for (Direction direction : Direction.VALUES) {
            String text = neighbours.get(direction.getValue());
            if (!text.equalsIgnoreCase(EMPTY)) {
                Ref ref = parseRef(project, text, SpriteTypes.TILE);
                tiles.put(direction, (Tile) project.get(ref));
            }
        }
        return new Neighbourhood(tiles, Set.copyOf(covered));
    }
}
