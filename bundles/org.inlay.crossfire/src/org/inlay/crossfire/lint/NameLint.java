package org.inlay.crossfire.lint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.crossfire.tree.FrameList;

/** The lint rules for single images and frame lists. */
final class NameLint {
    private final ArchTree tree;
    private final Map<ArchFace, FaceName> names = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    NameLint(ArchTree tree) {
        this.tree = tree;
        tree.faces().values().forEach(face -> FaceName.parse(face.name()).ifPresent(name -> names.put(face, name)));
    }

    List<Problem> check(int longestName) {
        checkSpelling();
        int tile = tree.tileSize();
        Predicate<ArchFace> isBig =
                face -> face.size().width() > tile || face.size().height() > tile;
        Set<String> smoothing = Stream.concat(
                        tree.objects().flatMap(object -> object.keys().stream()),
                        tree.faceKeys().values().stream().flatMap(List::stream))
                .filter(key -> key.is("smoothface"))
                .map(key -> FaceName.stemOf(key.value().replaceFirst(".*\\s", "")))
                .collect(Collectors.toSet());
        warnOncePerStem(
                "odd-size",
                (face, name) -> face.size().width() % tile != 0 || face.size().height() % tile != 0,
                face -> "is " + face.size() + ", which is no whole number of tiles");
        warnOncePerStem(
                "part-name",
                (face, name) -> name.part() == FaceName.ALL_PARTS && !isBig.test(face),
                face -> "has the part x, but covers one tile");
        warnOncePerStem(
                "part-name",
                (face, name) -> name.part() != FaceName.ALL_PARTS
                        && isBig.test(face)
                        && !name.stem().endsWith("_S")
                        && !smoothing.contains(name.stem()),
                face -> "is " + face.size() + ", so its part should be x");
        warnOncePerStem(
                "part-name", (face, name) -> name.part() == 0, face -> "has the part 0, and parts count from 1");
        warnOncePerStem(
                "long-name",
                (face, name) -> name.stem().length() > longestName,
                face -> "has more than " + longestName + " characters before its dot");
        checkGaps(
                "phase-gap",
                "phase",
                name -> new FaceName(name.stem(), name.part(), name.direction(), 0),
                FaceName::phase,
                (name, phase) -> new FaceName(name.stem(), name.part(), name.direction(), phase));
        checkGaps("part-gap", "part", name -> name.withPart(0), FaceName::part, FaceName::withPart);
        tree.animations().values().forEach(this::checkList);
        return problems;
    }

    private void checkSpelling() {
        tree.files().forEach((file, reason) -> {
            if (reason.equals(ArchTree.MISNAMED_REASON)) {
                problems.add(Problem.warning(Location.startOf(file), "malformed-name", reason));
            }
        });
        Map<String, ArchFace> byKey = new HashMap<>();
        for (ArchFace face : tree.faces().values()) {
            if (!names.containsKey(face)) {
                problems.add(
                        Problem.warning(
                                face.place(),
                                "malformed-name",
                                Wording.quote(face.name())
                                        + " is not NAME.PDA: letters, digits, _ and -, a dot, and a digit each for part, direction and phase"));
            }
            ArchFace twin = byKey.putIfAbsent(Names.key(face.name()), face);
            if (twin != null) {
                problems.add(Problem.warning(
                        face.place(),
                        "case-clash",
                        face.name() + " differs only by case from " + twin.file()
                                + ", so they cannot share a folder on Windows or macOS"));
            }
        }
    }

    private void checkList(FrameList list) {
        if (!List.of(1, 2, 4, CrossfireDirections.COUNT).contains(list.facings())) {
            problems.add(Problem.warning(
                    list.place(),
                    "facings",
                    list.name() + " has " + list.facings()
                            + " facings; the server knows 1, 2, 4 and 8, and shows only the first"));
        } else if (list.faces().isEmpty()
                || list.faces().size() % list.facings() != 0
                || list.faces().size() > FrameList.MAX_FACES) {
            problems.add(Problem.error(
                    list.place(),
                    "facings",
                    list.name() + " has " + Wording.count(list.faces().size(), "face")
                            + "; it needs the same number for each of its " + list.facings() + " facings, and at most "
                            + FrameList.MAX_FACES + " in all"));
        }
    }

    /** Reports one warning for all the faces of a stem that break a rule. */
    private void warnOncePerStem(String rule, BiPredicate<ArchFace, FaceName> hasIt, Function<ArchFace, String> what) {
        names.keySet().stream()
                .filter(face -> hasIt.test(face, names.get(face)))
                .collect(Collectors.groupingBy(face -> names.get(face).stem()))
                .values()
                .forEach(faces -> problems.add(Problem.warning(
                        faces.get(0).place(),
                        rule,
                        faces.get(0).name() + " " + what.apply(faces.get(0))
                                + (faces.size() > 1
                                        ? "; so too " + Wording.count(faces.size() - 1, "more face") + " of that name"
                                        : ""))));
    }

    /** Reports gaps in the numbering of phases or parts. A lone number is taken for a variant, and is no gap. */
    private void checkGaps(
            String rule,
            String noun,
            UnaryOperator<FaceName> series,
            ToIntFunction<FaceName> digit,
            BiFunction<FaceName, Integer, FaceName> with) {
        Map<String, List<FaceName>> lacking = new TreeMap<>();
        Map<String, ArchFace> places = new HashMap<>();
        for (List<ArchFace> faces : names.keySet().stream()
                .filter(face -> digit.applyAsInt(names.get(face)) > 0)
                .collect(Collectors.groupingBy(
                        face -> series.apply(names.get(face)), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            FaceName first = names.get(faces.get(0));
            Set<Integer> present = faces.stream()
                    .map(face -> digit.applyAsInt(names.get(face)))
                    .collect(Collectors.toSet());
            IntStream.range(1, present.size() > 1 ? Collections.max(present) : 0)
                    .filter(number -> !present.contains(number))
                    .forEach(number -> {
                        lacking.computeIfAbsent(first.stem(), stem -> new ArrayList<>())
                                .add(with.apply(first, number));
                        places.putIfAbsent(first.stem(), faces.get(0));
                    });
        }
        lacking.forEach((stem, gaps) -> problems.add(Problem.warning(
                places.get(stem).place(),
                rule,
                "the " + noun + "s of " + stem + " pass over " + Wording.shortList(gaps, 4))));
    }
}
