package org.inlay.assets;

import java.util.Objects;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.assets.model.Asset;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;

/** The catalogue's filter, such as {@code Tree height>2}: words and comparisons, all of which must hold. */
public final class AssetFilter {
    private static final String OPERATOR = "(<=|>=|!=|=|<|>)";
    private static final Pattern COMPARISON = Pattern.compile("(.*?)" + OPERATOR + "(.*)");

    private AssetFilter() {}

    /**
     * Parses a filter. A word that names a type, a kind or a tag matches the assets that have it. Any other word is
     * searched for in the asset's name and source.
     *
     * @throws Refusal if a comparison uses a tag or a value that the vocabulary does not declare
     */
    public static Predicate<Asset> parse(Vocabulary vocabulary, String text) {
        return Stream.of(text.strip()
                        .replaceAll("\\s*" + OPERATOR + "\\s*", "$1")
                        .split("\\s+"))
                .map(term -> {
                    Matcher comparison = COMPARISON.matcher(term);
                    return comparison.matches()
                            ? comparisonFilter(vocabulary, comparison)
                            : wordFilter(vocabulary, Names.key(term));
                })
                .reduce(asset -> true, Predicate::and);
    }

    private static Predicate<Asset> wordFilter(Vocabulary vocabulary, String word) {
        if (vocabulary.type(word).isPresent()) {
            return asset -> Names.key(Objects.toString(asset.getType(), "")).equals(word);
        }
        if (vocabulary.tag(word).isPresent()) {
            return asset -> Assets.tag(asset, word).isPresent();
        }
        return asset -> AssetKind.of(asset).toString().equalsIgnoreCase(word)
                || Names.key(Assets.nameOf(asset) + " " + Assets.describeSource(asset))
                        .contains(word);
    }

    private static Predicate<Asset> comparisonFilter(Vocabulary vocabulary, Matcher parts) {
        TagScale tag = vocabulary
                .tag(parts.group(1))
                .orElseThrow(() -> Refusal.badInput(vocabulary.whyUnknownTag(parts.group(1))));
        if (parts.group(3).isEmpty()) {
            return wordFilter(vocabulary, tag.name()); // the value is still being typed
        }
        try {
            double wanted = tag.number(parts.group(3));
            DoublePredicate test =
                    switch (parts.group(2)) {
                        case "<" -> number -> number < wanted;
                        case "<=" -> number -> number <= wanted;
                        case ">" -> number -> number > wanted;
                        case ">=" -> number -> number >= wanted;
                        case "=" -> number -> tag.distance(number, wanted) == 0;
                        default -> number -> tag.distance(number, wanted) != 0;
                    };
            return asset -> Optional.ofNullable(vocabulary.numbersOf(asset).get(tag.name()))
                    .filter(test::test)
                    .isPresent();
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput(e.getMessage());
        }
    }
}
