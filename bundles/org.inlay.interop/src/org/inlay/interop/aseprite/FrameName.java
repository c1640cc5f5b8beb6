package org.inlay.interop.aseprite;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of an exported frame's name. Unless the artist has set another format, Aseprite writes
 * {@code title (layer) #tag 3.aseprite}, and leaves out the parts that do not vary.
 *
 * @param layer empty unless the layers were split
 * @param tag empty unless the name has a tag
 * @param isDefaultFormat whether the name is in Aseprite's default format, whose numbers start at 0
 */
record FrameName(String title, String layer, String tag, OptionalInt number, boolean isDefaultFormat) {
    private static final Pattern DEFAULT_FORMAT =
            Pattern.compile("(?is)(.*?)(?: \\((.+)\\))?(?: #(.+?))?(?: (\\d{1,5}))?\\.(?:ase|aseprite|png|gif)");
    private static final Pattern LAST_NUMBER = Pattern.compile("(?s)(.*?)(\\d{1,5})(\\D*)");

    /** A name is cut to this length before it is matched. */
    private static final int MAX_LENGTH = 300;

    /**
     * @param tags the tag names that the export lists, if any
     * @param layers the layer names that the export lists, if any
     */
    static FrameName parse(String text, List<String> tags, List<String> layers) {
        String name = text.substring(Math.max(0, text.length() - MAX_LENGTH));
        Matcher usual = DEFAULT_FORMAT.matcher(name);
        if (usual.matches()
                && (usual.group(3) != null
                        || usual.group(4) != null && !usual.group(1).isEmpty()
                        || usual.group(2) != null)) {
            // Brackets that name no layer are part of the file's name.
            String layer = Objects.toString(usual.group(2), "");
            boolean isLayer = layer.isEmpty() || layers.isEmpty() || layers.contains(layer);
            return new FrameName(
                    usual.group(1) + (isLayer ? "" : " (" + layer + ")"),
                    isLayer ? layer : "",
                    Objects.toString(usual.group(3), ""),
                    numberOf(usual.group(4)),
                    true);
        }
        String rest = name.replaceFirst("(?i)\\.(ase|aseprite|png|gif)$", "");
        String tag = longestWordIn(rest, tags);
        rest = without(rest, tag);
        String layer = longestWordIn(rest, layers);
        rest = without(rest, layer);
        Matcher numbered = LAST_NUMBER.matcher(rest);
        boolean hasNumber = numbered.matches();
        String title = (hasNumber ? numbered.group(1) + numbered.group(3) : rest)
                .replaceAll("^[^\\p{L}\\p{N}]+|[^\\p{L}\\p{N}]+$", "");
        return new FrameName(title, layer, tag, numberOf(hasNumber ? numbered.group(2) : null), false);
    }

    /** Returns the longest of the words that occurs in the text with no letter on either side, or an empty string. */
    static String longestWordIn(String text, Collection<String> words) {
        return words.stream()
                .filter(word -> indexOfWord(word, text) >= 0)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    private static int indexOfWord(String word, String text) {
        int at = word.isEmpty() ? -1 : text.lastIndexOf(word);
        while (at >= 0 && (isLetter(text, at - 1) || isLetter(text, at + word.length()))) {
            at = text.lastIndexOf(word, at - 1);
        }
        return at;
    }

    private static boolean isLetter(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetter(text.charAt(at));
    }

    private static String without(String text, String word) {
        int at = indexOfWord(word, text);
        return at < 0 ? text : text.substring(0, at) + " " + text.substring(at + word.length());
    }

    private static OptionalInt numberOf(String digits) {
        return digits == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(digits));
    }
}
