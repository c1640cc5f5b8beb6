package org.inlay.core.internal.check;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/**
 * Finds files that look like documents but belong to no known type, as happens when a plug-in is missing. Nothing
 * records which plug-ins a project uses, so such a file is recognised by its first content line: a key and a colon.
 */
public final class UnknownTypeFiles {
    private static final String RULE = "unknown-type";
    private static final int HEAD_BYTES = 4096;
    private static final Pattern DOCUMENT =
            Pattern.compile("\\uFEFF?(?:[ \\t]*+(?:#[^\\n]*+|---[ \\t]*+)?+\\r?\\n)*+[\\w-]+:\\s");
    private static final Set<String> ORDINARY =
            Set.of("", "txt", "md", "yaml", "yml", "json", "csv", "log", "png", "atlas");

    private UnknownTypeFiles() {}

    /** Returns a warning for each unknown extension, and one for each file that mentions one of the resources. */
    public static List<Problem> warnings(Project project, List<Ref> refs) {
        Folder folder = project.folder();
        Map<String, List<String>> byExtension = project.snapshot().files().stream()
                .sorted()
                .filter(path -> !ORDINARY.contains(Names.extension(path))
                        && !Names.stem(path).isEmpty()
                        && !project.target().isOutput(path))
                .filter(path -> project.index().inFile(path).isEmpty()
                        && project.index().usersOfFile(path).isEmpty()
                        && looksLikeDocument(folder, path))
                .collect(Collectors.groupingBy(Names::extension, TreeMap::new, Collectors.toList()));
        List<Problem> warnings = new ArrayList<>();
        byExtension.forEach((extension, paths) -> {
            warnings.add(
                    Problem.warning(
                            Location.startOf(paths.get(0)),
                            RULE,
                            "could not look into " + Wording.count(paths.size(), "." + extension + " file")
                                    + ", since no type has that extension; if a plug-in is missing, references there are left as they are"));
            paths.forEach(path -> folder.read(path)
                    .flatMap(text -> refs.stream()
                            .filter(ref -> Usages.mayReferTo(project, text, ref))
                            .findFirst())
                    .ifPresent(ref -> warnings.add(Problem.warning(
                            Location.startOf(path),
                            RULE,
                            "this file holds the name of " + project.types().documentOf(ref)
                                    + ", and may refer to it"))));
        });
        project.index().readProblems().stream()
                .filter(problem -> problem.rule().equals(Kinds.UNKNOWN))
                .forEach(kind -> folder.read(kind.location().file())
                        .flatMap(text -> refs.stream()
                                .filter(ref -> Usages.mayReferTo(project, text, ref))
                                .findFirst())
                        .ifPresent(ref -> warnings.add(Problem.warning(
                                kind.location(),
                                Kinds.UNKNOWN,
                                "could not look into this unknown kind, which may refer to "
                                        + project.types().documentOf(ref)))));
        return warnings;
    }

    private static boolean looksLikeDocument(Folder folder, String path) {
        try (InputStream in = Files.newInputStream(folder.root().resolve(path))) {
            byte[] head = in.readNBytes(HEAD_BYTES);
            boolean isWide = head.length > 1 && (head[0] & head[1] & 0xFE) == 0xFE;
            return DOCUMENT.matcher(new String(head, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8))
                    .lookingAt();
        } catch (IOException unreadable) {
            return false;
        }
    }
}
