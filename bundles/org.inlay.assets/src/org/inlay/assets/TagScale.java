package org.inlay.assets;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.inlay.assets.model.TagDeclaration;
import org.inlay.assets.values.Decimal;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;

/**
 * The range of a tag's values, and the distance between two values.
 *
 * @param period for an angle, the full turn, after which the values repeat
 * @param weight the tag's weight in a query that gives none
 * @param values words that stand for numbers
 */
public record TagScale(
        String name, double min, double max, OptionalDouble period, double weight, Map<String, Double> values) {
    /**
     * Reads a declaration. An omitted bound follows from the period, or else from the named values, or else is 0 or 1.
     */
    public static TagScale of(TagDeclaration declared) {
        Map<String, Double> values = new LinkedHashMap<>();
        declared.getValues()
                .forEach(value -> values.put(value.getName(), value.getNumber().value()));
        OptionalDouble period = number(declared.getPeriod());
        DoubleSummaryStatistics named =
                values.values().stream().mapToDouble(Double::doubleValue).summaryStatistics();
        double min = number(declared.getMin())
                .orElse(
                        period.isPresent()
                                ? -period.getAsDouble()
                                : values.size() < 2 || declared.getMax() != null
                                        ? Math.min(0, named.getMin())
                                        : named.getMin());
        double max = number(declared.getMax())
                .orElse(period.orElse(values.size() < 2 ? Math.max(1, named.getMax()) : named.getMax()));
        return new TagScale(
                declared.getName(),
                min,
                max,
                period,
                number(declared.getWeight()).orElse(1),
                Collections.unmodifiableMap(values));
    }

    /**
     * @throws IllegalArgumentException that says what is expected, if the text is neither a number nor a named value
     */
    public double number(String text) {
        if (Decimal.isNumber(text)) {
            return Decimal.parse(text).value();
        }
        return values.entrySet().stream()
                .filter(value -> Names.key(value.getKey()).equals(Names.key(text.strip())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is " + this + ", not " + Wording.quote(text)
                        + Wording.didYouMean(text, values.keySet())));
    }

    /** Parses an asset's value like {@link #number(String)}, and also requires it to lie within the range. */
    public double parseInRange(String text) {
        double number = number(text);
        if (number < min || number > max) {
            throw new IllegalArgumentException(name + " is " + this + ", not " + text.strip());
        }
        return number;
    }

    /** Returns the distance: 0 for equal numbers, and 1 for the two ends of the range or for opposite angles. */
    public double distance(double one, double other) {
        double difference = Math.abs(one - other);
        if (period.isEmpty()) {
            return difference / (max - min);
        }
        double turn = period.getAsDouble();
        return Math.min(difference % turn, turn - difference % turn) / (turn / 2);
    }

    /** Returns the greatest possible distance from a wanted value, which is used for an asset that lacks the tag. */
    public double maxDistance(double wanted) {
        return period.isPresent() ? 1 : Math.max(distance(wanted, min), distance(wanted, max));
    }

    /** Describes the allowed values, worded to follow "height is" in a message. */
    @Override
    public String toString() {
        return (values.isEmpty() ? "" : Wording.shortList(values.keySet(), 8) + " or ") + "a number from "
                + new Decimal(min) + " to " + new Decimal(max);
    }

    private static OptionalDouble number(Decimal value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value.value());
    }
}
