package org.inlay.core.problems;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Formats the phrases that messages share: counts, quotes, lists and suggestions. */
public final class Wording {
    private static final String SUGGESTION = "; did you mean ";
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");
    private static final int LONGEST_QUOTE = 80;

    private Wording() {}

    /** Returns text such as "1 sprite" or "3 sprites". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Splits a name in camel case into words: "Side Quest" for {@code SideQuest}. */
    public static String words(String name) {
        return name.replaceAll("(?<=[a-z])(?=[A-Z])", " ");
    }

    /** Returns a name in words: "frame time" for {@code frameTime}, "licence" for {@code license}. */
    public static String label(String name) {
        return name.equals("license") ? "licence" : words(name).toLowerCase(Locale.ROOT);
    }

    public static String quote(String text) {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    /** Returns text such as "a, b, c and 4 more". */
    public static String shortList(Collection<?> items, int most) {
        String shown = items.stream().limit(most).map(Object::toString).collect(Collectors.joining(", "));
        return items.size() > most ? shown + " and " + (items.size() - most) + " more" : shown;
    }

    /** Whether a message holds a suggestion of {@link #didYouMean}. */
    public static boolean suggests(String message) {
        return message.contains(SUGGESTION);
    }

    /**
     * Returns {@code ; did you mean "water"?} if a candidate is close to what was written, and otherwise the empty
     * string.
     */
    public static String didYouMean(String written, Collection<String> candidates) {
        return nearest(written, candidates)
                .map(best -> SUGGESTION + quote(best) + "?")
                .orElse("");
    }

    /** Returns the candidate that is closest to what was written, if it is close enough to be a typing error. */
    public static Optional<String> nearest(String written, Collection<String> candidates) {
        String wanted = written.toLowerCase(Locale.ROOT);
        int limit = Math.max(1, Math.min(3, wanted.length() / 3));
        String best = null;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - wanted.length()) <= limit) {
                int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT));
                if (distance <= limit) {
                    best = candidate;
                    limit = distance - 1;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns the text with its control characters replaced by Unicode escapes. */
    public static String escapeControls(String text) {
        if (text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            return text;
        }
        return CONTROL.matcher(text)
                .replaceAll(
                        match -> String.format("\\\\u%04X", (int) match.group().charAt(0)));
    }

    /** Why a file operation failed. The JDK often puts only the path in the message. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName());
    }

    /** Returns the edit distance between two words, where swapping neighbouring letters counts as one edit. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
