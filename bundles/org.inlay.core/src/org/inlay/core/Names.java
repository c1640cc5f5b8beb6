package org.inlay.core;

import com.ibm.icu.text.Transliterator;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.inlay.core.problems.Wording;

/** The rules for resource names and for comparing them, and operations on project paths. */
public final class Names {
    private static final Pattern PORTABLE = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9_-]{0,99}");
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|com\\d|lpt\\d");
    private static final int LONGEST_DERIVED = 48;

    /** Holds the transliterator lazily, since its rules are slow to load and ASCII text does not need them. */
    private static final class Latin {
        static final Transliterator TRANSLITERATOR = Transliterator.getInstance("NFC; Any-Latin; Latin-ASCII");
    }

    private Names() {}

    /**
     * Returns a key that is equal for names that differ only in letter case or Unicode form. Some file systems treat
     * such names as the same.
     */
    public static String key(String name) {
        for (int i = 0; i < name.length(); i++) {
            char character = name.charAt(i);
            if (character > '~' || character >= 'A' && character <= 'Z') {
                return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
            }
        }
        return name;
    }

    /** Whether Windows reserves the name for a device, whatever extension follows. */
    public static boolean isDevice(String name) {
        return name.length() <= "com1".length() && DEVICE.matcher(name).matches();
    }

    /** Returns why a new resource cannot have this name, or empty if it can. */
    public static Optional<String> objection(String name) {
        if (name.isEmpty()) {
            return Optional.of("a name is needed");
        }
        if (!PORTABLE.matcher(name).matches()) {
            return Optional.of("a name is made of up to 100 ASCII letters, digits, _ and -, and does not start with -");
        }
        return DEVICE.matcher(name).matches()
                ? Optional.of("Windows cannot store a file named " + Wording.quote(name))
                : Optional.empty();
    }

    /**
     * Makes a name from free text in any script: "Light Dirt" gives {@code light_dirt}, and "Трава" gives
     * {@code trava}. Returns empty for text with no letter or digit.
     */
    public static Optional<String> from(String text) {
        String latin = isAscii(text) ? text : Latin.TRANSLITERATOR.transliterate(text);
        String name = Normalizer.normalize(latin, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "_");
        name = name.substring(0, Math.min(name.length(), LONGEST_DERIVED)).replaceAll("^_|_$", "");
        return name.isEmpty()
                ? Optional.empty()
                : Optional.of(DEVICE.matcher(name).matches() ? name + "_" : name);
    }

    /** Returns the text as a label if it has non-ASCII characters, which {@link #from} cannot keep in a name. */
    public static Optional<String> labelFor(String text) {
        return isAscii(text) ? Optional.empty() : Optional.of(Normalizer.normalize(text, Normalizer.Form.NFC));
    }

    /** The wanted name, or else the first of {@code wanted_2}, {@code wanted_3} and so on that is not taken. */
    public static String unique(String wanted, Predicate<String> taken) {
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }

    /** Returns the folder of a path with its final slash, or the empty string for a file in the root folder. */
    public static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** Whether the name of one of a path's folders starts with a dot. */
    public static boolean isInHiddenFolder(String path) {
        return ("/" + folderOf(path)).contains("/.");
    }

    /** A file's name without its folder and extension. */
    public static String stem(String path) {
        String file = path.substring(path.lastIndexOf('/') + 1);
        return file.lastIndexOf('.') < 0 ? file : file.substring(0, file.lastIndexOf('.'));
    }

    /**
     * Resolves a relative path against the folder of a project file. The result is a project path, and starts with
     * {@code ..} if it leaves the project.
     */
    public static String beside(String path, String relative) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : (folderOf(path) + relative).split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.equals(".")) {
                steps.addLast(step);
            }
        }
        return String.join("/", steps);
    }

    /** Returns the target's path relative to the folder of a project file: the reverse of {@link #beside}. */
    public static String relative(String path, String target) {
        String folder = folderOf(path);
        return target.startsWith(folder)
                ? target.substring(folder.length())
                : "../" + relative(folder.substring(0, folder.length() - 1), target);
    }

    /** A file's extension in lower case, without the dot; empty if it has none. */
    public static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot <= path.lastIndexOf('/') + 1 ? "" : path.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Percent-encodes a name, dots included, so that it is a single file name on any system. */
    public static String escaped(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8)
                .replace("*", "%2A")
                .replace(".", "%2E");
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(character -> character <= '~');
    }
}
