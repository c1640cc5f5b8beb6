package org.inlay.assets;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.inlay.assets.model.Asset;
import org.inlay.assets.values.Decimal;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** A game's request for the asset of a type whose tags are nearest to some wanted values. */
public record AssetQuery(String type, List<Criterion> criteria) {
    private static final Pattern CRITERION = Pattern.compile("([^=]+)=([^:]+)(?::(.+))?");
    private static final int DECIMAL_PLACES = 9;

    /** The wanted value of one tag, and its weight in the distance. */
    public record Criterion(TagScale tag, double number, double weight) {}

    /**
     * An asset of the wanted type, with its distance from the query.
     *
     * @param distance the sum, over the criteria, of the weight times the {@link TagScale#distance distance}
     * @param missing how many of the queried tags the asset lacks
     */
    public record Match(Asset asset, double distance, int missing) {}

    /**
     * @param criteria each {@code TAG=VALUE} or {@code TAG=VALUE:WEIGHT}
     * @throws Refusal if the vocabulary does not declare the type, a tag or a named value
     */
    public static AssetQuery parse(Vocabulary vocabulary, String type, List<String> criteria) {
        return new AssetQuery(
                vocabulary.type(type).orElseThrow(() -> Refusal.badInput(vocabulary.whyUnknownType(type))),
                criteria.stream()
                        .map(criterion -> parseCriterion(vocabulary, criterion))
                        .toList());
    }

    /**
     * Returns all readable assets of the type, nearest first. Ties go to the asset that lacks fewer tags, then by name.
     */
    public List<Match> rank(Project project) {
        Vocabulary vocabulary = Vocabulary.of(project);
        return Assets.all(project).stream()
                .filter(asset ->
                        asset.getType() != null && Names.key(asset.getType()).equals(Names.key(type)))
                .map(asset -> match(asset, vocabulary.numbersOf(asset)))
                .sorted(Comparator.comparingDouble(Match::distance).thenComparingInt(Match::missing))
                .toList();
    }

    private Match match(Asset asset, Map<String, Double> numbers) {
        double distance = 0;
        int missing = 0;
        for (Criterion criterion : criteria) {
            Double number = numbers.get(criterion.tag.name());
            distance += criterion.weight
                    * (number == null
                            ? criterion.tag.maxDistance(criterion.number)
                            : criterion.tag.distance(criterion.number, number));
            missing += number == null ? 1 : 0;
        }
        // Rounded, so that floating-point error does not break a tie.
        return new Match(asset, Decimal.rounded(distance, DECIMAL_PLACES).value(), missing);
    }

    private static Criterion parseCriterion(Vocabulary vocabulary, String text) {
        Matcher parts = CRITERION.matcher(text);
        if (!parts.matches()) {
            throw Refusal.badInput(Wording.quote(text) + " cannot be read: expected TAG=VALUE, or TAG=VALUE:WEIGHT");
        }
        TagScale tag = vocabulary
                .tag(parts.group(1).strip())
                .orElseThrow(() -> Refusal.badInput(vocabulary.whyUnknownTag(parts.group(1))));
        String weight = parts.group(3);
        if (weight != null
                && !(Decimal.isNumber(weight) && Decimal.parse(weight).value() >= 0)) {
            throw Refusal.badInput(
                    "the weight of " + tag.name() + " is a number from 0 up, not " + Wording.quote(weight));
        }
        try {
            return new Criterion(
                    tag,
                    tag.number(parts.group(2)),
                    weight == null ? tag.weight() : Decimal.parse(weight).value());
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput(e.getMessage());
        }
    }
}
