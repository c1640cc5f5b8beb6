package org.inlay.cli.internal;

import java.util.List;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.core.IdMove;

/** Converts changed ids to JSON. */
final class IdMoveJson {

    private IdMoveJson() {}

    static List<Map<String, Object>> json(List<IdMove> moves) {
        return moves.stream()
                .map(move -> Command.object(
                        "ref", move.resource(), "attribute", move.attribute(), "old", move.from(), "new", move.to()))
                .toList();
    }
}
