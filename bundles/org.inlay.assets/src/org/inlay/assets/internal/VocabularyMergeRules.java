package org.inlay.assets.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.inlay.assets.Assets;
import org.inlay.assets.DeclarationKind;
import org.inlay.assets.VocabularyEdits;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.values.NumberedName;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.problems.Problem;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/**
 * Merges the declared asset types and tags by their numbers. A rename is carried to the other side, and a number that
 * both sides have given out stays with the published one.
 */
public final class VocabularyMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return false;
    }

    @Override
    public void beforeMerging(Context context) {
        // These rules concern no document.
    }

    @Override
    public ThreeWay<Project> agreeOnSettings(ThreeWay<Project> sides, Side published, Consumer<String> mended) {
        if (sides.stream()
                .anyMatch(side -> side.settings().problems().stream().anyMatch(Problem::isError)
                        || side.section(Assets.SECTION, AssetSettings.class).isEmpty())) {
            return sides;
        }
        ThreeWay<Project> agreed = sides;
        for (DeclarationKind kind : DeclarationKind.values()) {
            agreed = followRenames(agreed, kind, published, mended);
            agreed = separateNumbers(agreed, kind, published, mended);
        }
        return agreed;
    }

    private static ThreeWay<Project> followRenames(
            ThreeWay<Project> sides, DeclarationKind kind, Side published, Consumer<String> mended) {
        ThreeWay<AssetSettings> settings = sides.map(Assets::settings);
        Map<Integer, String> names = agreedNames(settings, kind, published);
        Function<Project, Map<String, String>> renamesIn = side -> kind.in(Assets.settings(side)).stream()
                .filter(own -> !names.getOrDefault(own.number(), own.name()).equals(own.name()))
                .collect(Collectors.toMap(NumberedName::name, own -> names.get(own.number())));
        Stream.of(sides.ours(), sides.theirs())
                .flatMap(side -> new TreeMap<>(renamesIn.apply(side)).entrySet().stream())
                .forEach(rename -> mended.accept(
                        "the " + kind + " " + rename.getKey() + " is now " + rename.getValue() + " on both sides"));
        return sides.map(side -> renamesIn.apply(side).isEmpty()
                ? side
                : after(side, draft -> VocabularyEdits.rename(draft, kind, renamesIn.apply(side))));
    }

    /**
     * Returns the merged name of each number that all sides have. If both have renamed one, the published name stays.
     * A name is left out if another declaration on some side would have it too.
     */
    private static Map<Integer, String> agreedNames(
            ThreeWay<AssetSettings> settings, DeclarationKind kind, Side published) {
        Map<Integer, String> agreed = new HashMap<>();
        for (NumberedName old : kind.in(settings.base())) {
            ThreeWay<Optional<String>> names =
                    settings.map(side -> kind.numbered(side, old.number()).map(NumberedName::name));
            if (names.stream().allMatch(Optional::isPresent)) {
                agreed.put(old.number(), (names.isConflict() ? names.on(published) : names.merged()).orElseThrow());
            }
        }
        List<NumberedName> all =
                settings.stream().flatMap(side -> kind.in(side).stream()).toList();
        List<Integer> clashing;
        do {
            clashing = agreed.keySet().stream()
                    .filter(number -> all.stream()
                            .anyMatch(other -> other.number() != number
                                    && other.renamed(agreed.getOrDefault(other.number(), other.name()))
                                            .isNamed(agreed.get(number))))
                    .toList();
        } while (agreed.keySet().removeAll(clashing));
        return agreed;
    }

    private static ThreeWay<Project> separateNumbers(
            ThreeWay<Project> sides, DeclarationKind kind, Side published, Consumer<String> mended) {
        ThreeWay<AssetSettings> settings = sides.map(Assets::settings);
        AssetSettings fixed = settings.on(published);
        List<NumberedName> movable = new ArrayList<>(kind.in(settings.on(published.other())));
        ThreeWay<Integer> counters = settings.map(kind::nextNumber);
        int next = Math.max(counters.ours(), counters.theirs());
        for (int position = 0; position < movable.size(); position++) {
            NumberedName own = movable.get(position);
            if (kind.numbered(settings.base(), own.number()).isPresent()) {
                continue;
            }
            Optional<NumberedName> twin = kind.named(fixed, own.name())
                    .filter(found ->
                            kind.numbered(settings.base(), found.number()).isEmpty());
            // The published side may have removed what it gave the number to.
            boolean isTaken = kind.numbered(fixed, own.number()).isPresent()
                    || own.number() >= counters.base() && own.number() < counters.on(published);
            NumberedName agreed = twin.isPresent() ? twin.get() : isTaken ? new NumberedName(own.name(), next++) : own;
            movable.set(position, agreed);
            if (agreed.number() != own.number()) {
                mended.accept("the " + kind + " " + own.name() + " now has the number " + agreed.number()
                        + " in place of " + own.number());
            }
        }
        if (!counters.isConflict() && movable.equals(kind.in(settings.on(published.other())))) {
            return sides;
        }
        int counter = next;
        Project kept = edited(sides.on(published), section -> kind.setNextNumber(section, counter));
        Project moved = edited(sides.on(published.other()), section -> {
            IntStream.range(0, movable.size()).forEach(position -> kind.set(section, position, movable.get(position)));
            kind.setNextNumber(section, counter);
        });
        return published == Side.OURS
                ? new ThreeWay<>(sides.base(), kept, moved)
                : new ThreeWay<>(sides.base(), moved, kept);
    }

    private static Project edited(Project side, Consumer<AssetSettings> change) {
        return after(side, draft -> VocabularyEdits.edit(draft, change));
    }

    private static Project after(Project side, Consumer<Draft> operation) {
        Draft draft = side.draft();
        operation.accept(draft);
        return side.after(draft.changes("Merge"));
    }
}
