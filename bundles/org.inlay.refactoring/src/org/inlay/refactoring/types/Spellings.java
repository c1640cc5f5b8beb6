package org.inlay.refactoring.types;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells two spellings of one name from two names. This is stricter than a suggestion, since the answer moves values
 * without asking.
 */
final class Spellings {

    /** In a shorter name, one more letter often makes another word, as in {@code cost} and {@code coast}. */
    private static final int LEAST_LENGTH = 5;

    private static final Pattern WORD_BREAK = Pattern.compile("(?<=\\p{L})[ _-]+(?=[\\p{L}\\d])");

    private Spellings() {}

    /**
     * Whether two names differ only in letter case, in what separates their words, and in at most one slip: a small
     * letter that is left out inside the name, or two that are swapped. A replaced letter is no slip, or {@code height}
     * would be {@code weight}.
     */
    static boolean areOneName(String first, String second) {
        String one = WORD_BREAK.matcher(first).replaceAll("");
        String other = WORD_BREAK.matcher(second).replaceAll("");
        return one.equalsIgnoreCase(other)
                || Math.min(one.length(), other.length()) >= LEAST_LENGTH
                        && (slips(one).anyMatch(other::equalsIgnoreCase)
                                || slips(other).anyMatch(one::equalsIgnoreCase));
    }

    private static Stream<String> slips(String name) {
        return IntStream.range(1, name.length() - 1)
                .filter(at -> Character.isLowerCase(name.charAt(at)))
                .boxed()
                .flatMap(at -> Stream.of(
                        name.substring(0, at) + name.substring(at + 1),
                        name.substring(0, at) + name.charAt(at + 1) + name.charAt(at) + name.substring(at + 2)));
    }
}
