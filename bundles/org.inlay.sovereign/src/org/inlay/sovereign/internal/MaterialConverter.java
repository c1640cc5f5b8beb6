package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;

/**
 * Converts materials for G5, which has none. In G5 a block names its two tiles itself, and a covered top shows its
 * tile's obscured layers. Each top tile therefore takes its obscured layers from the obscured top of the first material
 * that uses it.
 */
final class MaterialConverter {
    private final Project project;
    private final List<Subtype> subtypes;

    MaterialConverter(Project project) {
        this.project = project;
        this.subtypes = project.index().entries(project.types().get(SpriteTypes.MATERIAL)).stream()
                .flatMap(entry -> project.resolve(entry.ref()).stream())
                .flatMap(material -> ((Material) material).getSubtypes().stream())
                .filter(subtype -> Stream.of(subtype.getFront(), subtype.getTop(), obscuredTop(subtype))
                        .noneMatch(Tile::eIsProxy))
                .toList();
    }

    /**
     * Sets the obscured layers of the top tiles. Returns the lines of a CSV table that maps each material and modifier
     * to its tiles.
     */
    List<String> convert(Draft draft) {
        obscuredTops().forEach((top, obscured) -> {
            for (Context context : draft.edit(Ref.to(top), Tile.class).getContexts()) {
                context.getObscuredLayers().clear();
                counterpart(context, top, obscured)
                        .ifPresent(source -> context.getObscuredLayers().addAll(EcoreUtil.copyAll(source.getLayers())));
            }
        });
        return Stream.concat(
                        Stream.of("material,modifier,front_tile_id,top_tile_id"),
                        subtypes.stream()
                                .map(subtype -> ((Material) subtype.eContainer()).getId() + "," + subtype.getModifier()
                                        + "," + subtype.getFront().getId() + ","
                                        + subtype.getTop().getId()))
                .toList();
    }

    /** Returns a warning for each place that is drawn differently after the conversion. */
    List<Problem> losses() {
        List<Problem> problems = new ArrayList<>();
        Map<Tile, Tile> chosen = obscuredTops();
        subtypes.stream()
                .filter(subtype -> chosen.getOrDefault(subtype.getTop(), subtype.getTop()) != obscuredTop(subtype))
                .forEach(subtype -> problems.add(warning(
                        subtype,
                        "when covered, this now shows " + Ref.to(chosen.get(subtype.getTop()))
                                + ", as another material with the top " + Ref.to(subtype.getTop()) + " does")));
        chosen.forEach((top, obscured) -> {
            obscured.getContexts().stream()
                    .filter(source -> top.getContexts().stream()
                            .noneMatch(context -> pattern(context, top).equals(pattern(source, obscured))))
                    .forEach(source -> problems.add(warning(
                            source,
                            "under a covering block this context is no longer drawn, since " + Ref.to(top)
                                    + " has none like it")));
            // In G4 a covered neighbour had the id of its obscured top; in G5 it keeps its own.
            Stream.of(top, obscured)
                    .flatMap(tile -> project.index().usagesOf(Ref.to(tile)).stream())
                    .filter(usage -> usage.user().type().equals(SpriteTypes.TILE))
                    .collect(Collectors.toMap(
                            usage -> usage.location().file() + ":"
                                    + usage.location().line(),
                            usage -> usage,
                            (first, later) -> first))
                    .values()
                    .forEach(usage -> problems.add(Problem.warning(
                            usage.location(),
                            "cover-changed",
                            "a covered neighbour now counts as " + Ref.to(top) + ", no longer as "
                                    + Ref.to(obscured))));
        });
        return problems;
    }

    private Map<Tile, Tile> obscuredTops() {
        Map<Tile, Tile> tops = new LinkedHashMap<>();
        subtypes.stream()
                .filter(subtype -> obscuredTop(subtype) != subtype.getTop())
                .forEach(subtype -> tops.putIfAbsent(subtype.getTop(), subtype.getObscuredTop()));
        return tops;
    }

    /** The obscured top's context with the same neighbours, or else its default one. */
    private static Optional<Context> counterpart(Context context, Tile top, Tile obscured) {
        return obscured.getContexts().stream()
                .filter(source -> pattern(source, obscured).equals(pattern(context, top)))
                .findFirst()
                .or(() -> Contexts.defaultOf(obscured));
    }

    /**
     * Describes a context's neighbours, with its own tile as "itself", so that contexts of two tiles can be compared.
     */
    private static List<String> pattern(Context context, Tile self) {
        return Contexts.demands(context).values().stream()
                .map(neighbour -> neighbour.getDirection() + " "
                        + (neighbour.getTile() == self ? "itself" : Contexts.describe(neighbour)))
                .toList();
    }

    private static Tile obscuredTop(Subtype subtype) {
        return Objects.requireNonNullElse(subtype.getObscuredTop(), subtype.getTop());
    }

    private static Problem warning(EObject at, String message) {
        return Problem.warning(((Document) at.eResource()).locate(at), "cover-changed", message);
    }
}
