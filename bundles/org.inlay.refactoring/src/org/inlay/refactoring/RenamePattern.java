package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A rule that makes new names from old ones. In the replacement, {@code {name}} stands for the old name, {@code {n}}
 * for a counter, {@code {nn}} for one of at least two digits and so on, and {@code {1}} for what the first wildcard or
 * group has matched.
 */
public final class RenamePattern {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");

    private final Pattern find;
    private final String replacement;
    private final int start;

    /**
     * @param find the text to replace wherever it occurs, or empty for the whole name. With a {@code *}, which stands
     *     for any text, it must match the whole name.
     * @param isRegex whether {@code find} is a regular expression instead
     * @param start the counter's first value
     * @throws Refusal if the expression or a placeholder is not valid
     */
    public RenamePattern(String find, boolean isRegex, String replacement, int start) {
        try {
            this.find = Pattern.compile(find.isEmpty() ? "^.*$" : isRegex ? find : asRegex(find));
        } catch (PatternSyntaxException e) {
            throw Refusal.badInput(Wording.quote(find) + " is no regular expression: " + e.getDescription());
        }
        if (start < 0) {
            throw Refusal.badInput("the counter cannot start below 0");
        }
        int groups = this.find.matcher("").groupCount();
        PLACEHOLDER.matcher(replacement).results().forEach(placeholder -> {
            String word = placeholder.group(1);
            if (!word.matches("name|n+|[1-9]")) {
                throw Refusal.badInput(placeholder.group() + " means nothing; use {name}, {n}, {nn} or {1}");
            } else if (word.matches("\\d") && Integer.parseInt(word) > groups) {
                throw Refusal.badInput("there is no " + placeholder.group() + ", since the text to find has "
                        + Wording.count(groups, isRegex ? "group" : "wildcard"));
            }
        });
        this.replacement = replacement;
        this.start = start;
    }

    /** Returns the new name for each old one. A name that does not match stays as it is, and takes no number. */
    public List<String> apply(List<String> names) {
        List<String> renamed = new ArrayList<>();
        long counter = start;
        for (String name : names) {
            Matcher matcher = find.matcher(name);
            long number = matcher.find() ? counter++ : counter;
            // An expression such as .* matches once more, emptily, at the end.
            int[] end = {-1};
            renamed.add(matcher.replaceAll(match -> {
                boolean isRepeat = match.start() == end[0] && match.group().isEmpty();
                end[0] = match.end();
                return isRepeat ? "" : Matcher.quoteReplacement(expand(name, match, number));
            }));
        }
        return renamed;
    }

    private String expand(String name, MatchResult match, long number) {
        return PLACEHOLDER.matcher(replacement).replaceAll(placeholder -> {
            String word = placeholder.group(1);
            return Matcher.quoteReplacement(
                    word.equals("name")
                            ? name
                            : word.startsWith("n")
                                    ? String.format(Locale.ROOT, "%0" + word.length() + "d", number)
                                    : Objects.requireNonNullElse(match.group(Integer.parseInt(word)), ""));
        });
    }

    private static String asRegex(String text) {
        return text.contains("*")
                ? Stream.of(text.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining("(.*)", "^", "$"))
                : Pattern.quote(text);
    }
}
