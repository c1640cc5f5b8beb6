package org.inlay.crossfire.lint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.WallObjectName;
import org.inlay.crossfire.names.Wedge;
import org.inlay.crossfire.sets.MaskReading;
import org.inlay.crossfire.sets.PieceSet;
import org.inlay.crossfire.sets.PieceSetFinder;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.ArchTree;

/** The lint rules for one wall, road or river. */
final class PieceSetLint {
    private final ArchTree tree;
    private final PieceSet set;
    private final List<Problem> problems = new ArrayList<>();

    PieceSetLint(ArchTree tree, PieceSet set) {
        this.tree = tree;
        this.set = set;
    }

    List<Problem> check() {
        switch (set.kind()) {
            case WALL -> checkWall();
            case SUFFIXED ->
                warn(
                        set.place(),
                        "mask-meaning",
                        "the pictures of " + set.stem() + " are named by the suffixes of objects, not by masks");
            case RIVER -> checkRiverDigitOrder();
        }
        List<String> fills = Stream.of(Wedge.values())
                .filter(wedge -> !set.wedges().containsKey(wedge)
                        && set.namedPieces().keySet().stream()
                                .anyMatch(joins ->
                                        (joins.bits() & wedge.diagonal().bits()) != 0))
                .map(wedge -> new FaceName(
                                set.stem() + "_"
                                        + (set.kind() == PieceSet.Kind.RIVER
                                                ? wedge.diagonal().riverCode()
                                                : wedge.diagonal().maskCode()),
                                wedge.part(),
                                1,
                                1)
                        .toString())
                .toList();
        if (!fills.isEmpty()) {
            warn(
                    set.place(),
                    "missing-fill",
                    "the diagonals of " + set.stem() + " lack the corner fills " + String.join(", ", fills));
        }
        return problems;
    }

    private void checkWall() {
        MaskReading meaning = set.detectedReading();
        List<String> missing = Joins.WALL_PIECES.stream()
                .filter(joins -> !set.namedPieces().containsKey(joins))
                .map(joins -> set.stem() + "_" + joins.maskCode()
                        + Optional.ofNullable(set.objectPieces().get(meaning.meaningOf(joins)))
                                .map(face -> " (its object borrows " + face.name() + ")")
                                .orElse(""))
                .toList();
        if (!missing.isEmpty()) {
            warn(set.place(), "missing-piece", "the set " + set.stem() + " lacks " + String.join(", ", missing));
        }
        if (meaning != MaskReading.NAMED) {
            warn(
                    set.place(),
                    "mask-meaning",
                    "the masks of " + set.stem()
                            + (meaning == MaskReading.SWAPPED
                                    ? " have their four ends swapped"
                                    : " are inverted: a bit marks a shore, not a join"
                                            + (meaning == MaskReading.LAKE ? ", except in 0 and F" : "")));
        }
        if (!set.nonMaskSuffixes().isEmpty()) {
            warn(
                    set.place(),
                    "not-a-mask",
                    "beside the set " + set.stem() + ", "
                            + Wording.shortList(
                                    set.nonMaskSuffixes().stream()
                                            .map(suffix -> "_" + suffix)
                                            .toList(),
                                    3) + " look like extended masks, and are none");
        }
        set.objects().forEach((stem, objects) -> {
            if (!stem.equals(set.stem())) {
                warn(
                        objects.get(0).place(),
                        "object-stem",
                        "the objects " + stem + " show the pictures of " + set.stem());
            }
            if (stem.contains("_")) {
                warn(
                        objects.get(0).place(),
                        "object-stem",
                        "the server cuts " + stem + " at its first underscore, so these walls never join");
            }
            objects.forEach(object -> checkSuffix(object, meaning));
        });
    }

    /**
     * Checks that an object's suffix matches its picture. Mismatches that the set's reading explains were already
     * reported for the set.
     */
    private void checkSuffix(ArchObject object, MaskReading meaning) {
        WallObjectName wall = WallObjectName.parse(object.name()).orElseThrow();
        object.key("face")
                .ifPresent(key -> FaceName.parse(key.value())
                        .filter(face -> face.stem().startsWith(set.stem() + "_"))
                        .ifPresent(face -> Joins.parseMasks(
                                        face.stem().substring(set.stem().length() + 1))
                                .filter(joins -> !meaning.meaningOf(joins).equals(wall.joins())
                                        || wall.form() == WallObjectName.Form.EXTENDED && face.part() != wall.part())
                                .ifPresent(joins -> warn(
                                        key.place(),
                                        "suffix-mismatch",
                                        object.name() + " joins " + wall.joins() + ", but its picture " + face
                                                + (meaning.meaningOf(joins).equals(wall.joins())
                                                        ? " is another part"
                                                        : " joins " + meaning.meaningOf(joins))))));
    }

    private void checkRiverDigitOrder() {
        for (String stem : List.of(set.stem(), PieceSetFinder.branchStemOf(set.stem()))) {
            Set<String> seen = new HashSet<>();
            for (ArchFace face : tree.faces().subMap(stem + "_", stem + "_:").values()) {
                String code = FaceName.stemOf(face.name()).substring(stem.length() + 1);
                Joins.parseRiver(code)
                        .filter(joins -> !joins.riverCode().equals(code) && seen.add(code))
                        .ifPresent(joins -> warn(
                                face.place(),
                                "river-order",
                                "directions go from low to high: name it " + stem + "_" + joins.riverCode()));
            }
        }
    }

    private void warn(Location place, String rule, String message) {
        problems.add(Problem.warning(place, rule, message));
    }
}
