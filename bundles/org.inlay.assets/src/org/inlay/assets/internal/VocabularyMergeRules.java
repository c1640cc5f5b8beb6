package org.inlay.assets.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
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
            for (NumberedName old : kind.in(Assets.settings(sides.base()))) {
                agreed = followRename(agreed, kind, old, published, mended);
            }
            agreed = separateNumbers(agreed, kind, published, mended);
        }
        return agreed;
    }

    /** If both sides have renamed one declaration, the published name stays. */
    private static ThreeWay<Project> followRename(
            ThreeWay<Project> sides, DeclarationKind kind, NumberedName old, Side published, Consumer<String> mended) {
        Function<Project, Optional<String>> nameIn =
                side -> kind.numbered(Assets.settings(side), old.number()).map(NumberedName::name);
        ThreeWay<Optional<String>> names = sides.map(nameIn);
        if (names.stream().anyMatch(Optional::isEmpty) || names.ours().equals(names.theirs())) {
            return sides;
        }
        String name = (names.isConflict() ? names.on(published) : names.merged()).orElseThrow();
        if (sides.stream()
                .flatMap(side -> kind.named(Assets.settings(side), name).stream())
                .anyMatch(other -> other.number() != old.number())) {
            return sides;
        }
        names.stream()
                .flatMap(Optional::stream)
                .filter(former -> !former.equals(name))
                .forEach(former -> mended.accept("the " + kind + " " + former + " is now " + name + " on both sides"));
        return sides.map(side -> nameIn.apply(side)
                .filter(former -> !former.equals(name))
                .map(former -> after(side, draft -> VocabularyEdits.rename(draft, kind, former, name)))
                .orElse(side));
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
