package org.inlay.versions.diff;

import java.util.List;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.problems.Wording;

/** Words the change of a field's values, to follow the field's name. */
final class ValuePhrases {
    private static final int MAX_LENGTH = 60;
    private static final int MOST_LISTED = 6;

    private ValuePhrases() {}

    /** Returns values as a document spells them, with text in quotes. */
    static List<String> texts(EStructuralFeature feature, List<?> values) {
        return values.stream()
                .map(value -> value instanceof String text
                        ? Wording.quote(shortened(text))
                        : shortened(ComparedProject.text(feature, value)))
                .toList();
    }

    /** Describes how some values became others. Long values that start alike are not shown. */
    static String change(List<String> olds, List<String> news) {
        if (olds.isEmpty() || news.isEmpty()) {
            return olds.isEmpty() ? "set to " + shown(news) : "cleared (was " + shown(olds) + ")";
        }
        return olds.equals(news) ? "changed" : "changed from " + shown(olds) + " to " + shown(news);
    }

    /** Describes a list that differs, by the values that it has lost and gained. */
    static String listChange(List<String> lost, List<String> gained) {
        if (lost.isEmpty()) {
            return gained.isEmpty() ? "are in another order" : "gained " + shown(gained);
        }
        return gained.isEmpty() ? "lost " + shown(lost) : change(lost, gained);
    }

    private static String shown(List<String> values) {
        return Wording.shortList(values, MOST_LISTED);
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= MAX_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "...";
    }
}
