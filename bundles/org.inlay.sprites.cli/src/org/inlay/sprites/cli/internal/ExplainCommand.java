package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.TerrainChooser;
import org.inlay.sprites.TerrainExplanation;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code inlay explain}. */
@CommandLine.Command(
        description = "Says which context or corner cases of a tile are drawn among given neighbours, and why.",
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

    @CommandLine.Option(
            names = "--at",
            arity = "2",
            paramLabel = "COLUMN ROW",
            hideParamSyntax = true,
            description = "The cell's column and row, from 0, which pick the variants.")
    private int[] at;

    @Override
    protected int run() {
        Project project = Project.open(resolve(directory));
        Tile tile = (Tile) project.get(parseRef(project, ref, SpriteTypes.TILE));
        Neighbourhood around = neighbourhood(project, neighbours);
        SpriteEngine engine = SpriteEngine.of(project);
        List<TerrainCase> cases = new TerrainChooser(engine).choose(tile, around);
        boolean isCorner = CornerTerrains.isCorner(tile);
        if (cases.isEmpty()) {
            throw Refusal.of(
                    isCorner
                            ? "no corner case of " + Ref.to(tile) + " fits, since it has no full one"
                            : "no context of " + Ref.to(tile) + " matches, since it has no default one");
        }
        OptionalDouble noise =
                at == null ? OptionalDouble.empty() : OptionalDouble.of(Tiles.noiseAt(new Cell(at[1], at[0])));
        Contexts.Choice choice =
                isCorner ? new Contexts.Choice(Optional.empty(), List.of()) : Contexts.choose(engine, tile, around);
        List<Animation> layers = Tiles.layers(cases, noise, false).stream()
                .map(Layer::getAnimation)
                .toList();
        List<String> steps = TerrainExplanation.of(engine, tile, around, noise).stream()
                .map(TerrainExplanation.Line::text)
                .toList();
        Tile owner = Tiles.drawnAs(tile);
        if (isJson()) {
            Map<String, Object> json =
                    object("layers", layers.stream().map(SpriteTypes::idOf).toList());
            choice.winner()
                    .ifPresent(winner -> json.put("context", owner.getContexts().indexOf(winner)));
            json.put(
                    "rejected",
                    choice.rejected().stream()
                            .map(rejection -> object(
                                    "context",
                                    owner.getContexts().indexOf(rejection.context()),
                                    "reason",
                                    Contexts.describeRejection(rejection, around)))
                            .toList());
            if (!steps.isEmpty()) {
                json.put("steps", steps);
            }
            terminal().printJson(json);
        } else {
            steps.forEach(step -> terminal().print(step));
            choice.rejected()
                    .forEach(rejection -> terminal()
                            .print(describe(owner, rejection.context()) + " is ruled out: "
                                    + Contexts.describeRejection(rejection, around)));
            terminal()
                    .print(choice.winner()
                                    .map(winner -> describe(owner, winner))
                                    .orElse("the stack") + " is drawn: "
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
