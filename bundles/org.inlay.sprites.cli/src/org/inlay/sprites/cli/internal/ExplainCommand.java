package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Tile;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code inlay explain}. */
@CommandLine.Command(
        description = "Says which context of a tile is drawn among given neighbours, and why.",
        footer = {
            "%nContexts are numbered from 0, in the document's order.",
            "Example: inlay explain Data tile/water tile/sand empty empty empty empty empty empty empty"
        })
public final class ExplainCommand extends NeighbourhoodCommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "TILE_REF", description = "The tile.")
    private String ref;

    @Parameters(
            index = "2..*",
            paramLabel = "NEIGHBOUR",
            description = "N NE E SE S SW W NW: each a tile's REF, or empty.")
    private List<String> neighbours = new ArrayList<>();

    @Override
    protected int run() {
        Project project = Project.open(resolve(directory));
        Tile tile = (Tile) project.get(parseRef(project, ref, SpriteTypes.TILE));
        Neighbourhood around = neighbourhood(project, neighbours);
        Contexts.Choice choice = Contexts.choose(SpriteEngine.of(project), tile, around);
        Context winner = choice.winner()
                .orElseThrow(
                        () -> Refusal.of("no context of " + Ref.to(tile) + " matches, since it has no default one"));
        List<Animation> layers =
                winner.getLayers().stream().map(Layer::getAnimation).toList();
        if (isJson()) {
            terminal()
                    .printJson(object(
                            "layers", layers.stream().map(SpriteTypes::idOf).toList(),
                            "context", tile.getContexts().indexOf(winner),
                            "rejected",
                                    choice.rejected().stream()
                                            .map(rejection -> object(
                                                    "context",
                                                    tile.getContexts().indexOf(rejection.context()),
                                                    "reason",
                                                    Contexts.describeRejection(rejection, around)))
                                            .toList()));
        } else {
            choice.rejected()
                    .forEach(rejection -> terminal()
                            .print(describe(tile, rejection.context()) + " is ruled out: "
                                    + Contexts.describeRejection(rejection, around)));
            terminal()
                    .print(describe(tile, winner) + " is drawn: "
                            + (layers.isEmpty()
                                    ? "it has no layers"
                                    : Wording.shortList(
                                            layers.stream().map(Ref::to).toList(), layers.size())));
        }
        return DONE;
    }

    private static String describe(Tile tile, Context context) {
        return ((Document) tile.eResource()).locate(context) + ": context "
                + tile.getContexts().indexOf(context);
    }
}
