package org.inlay.core.files;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps paths that are specific to one person's machine out of committed documents. The paths are stored in lists under
 * {@code .inlay/sources}, and the document holds a placeholder: {@code local:LIST/FILE_NAME}.
 */
public final class LocalPaths {
    private static final String PREFIX = "local:";
    private static final Pattern PLACEHOLDER = Pattern.compile("(?s)" + PREFIX + "(\\w+)/(.*)");

    private LocalPaths() {}

    /**
     * Whether a file lies outside the folder that the team shares. That folder is the project's git work tree or,
     * without one, the project's parent folder. The user's home and the folders above it never count as shared.
     */
    public static boolean isPrivate(Folder project, Path file) {
        Path shared = Stream.concat(
                        WorkTree.containing(project.root()).stream(),
                        Stream.ofNullable(project.root().getParent()))
                .filter(folder -> !containsHome(folder))
                .findFirst()
                .orElse(project.root());
        return !file.toAbsolutePath().normalize().startsWith(shared);
    }

    /** @param list a name of letters and digits */
    public static String placeholder(String list, Path file) {
        return PREFIX + list + "/" + Objects.toString(file.getFileName(), "");
    }

    public static boolean isPlaceholder(String path) {
        return PLACEHOLDER.matcher(path).matches();
    }

    /** Returns the file name for a placeholder, and any other path unchanged. */
    public static String displayName(String path) {
        return PLACEHOLDER.matcher(path).replaceFirst("$2");
    }

    /** Returns the paths in the list that a placeholder names, or none on a machine that lacks the list. */
    public static List<String> pathsOf(Folder project, String placeholder) {
        Matcher parts = PLACEHOLDER.matcher(placeholder);
        return parts.matches() ? read(project, parts.group(1)) : List.of();
    }

    public static List<String> read(Folder project, String list) {
        return project.read(fileOf(list)).stream()
                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                .toList();
    }

    /** The path within the project of the file that holds a list. */
    public static String fileOf(String list) {
        return Folder.STATE + "/sources/" + list;
    }

    /** The content of the file that holds a list. */
    public static byte[] encode(List<String> paths) {
        return (String.join("\n", paths) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static boolean containsHome(Path folder) {
        return folder.getParent() == null
                || Stream.of(System.getProperty("user.home"), System.getenv("HOME"))
                        .filter(Objects::nonNull)
                        .anyMatch(home ->
                                Path.of(home).toAbsolutePath().normalize().startsWith(folder));
    }
}
