package org.inlay.core.internal.check;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.UnknownKeys;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/**
 * Finds files that look like documents but belong to no known type, as happens when a plug-in is missing. Nothing
 * records which plug-ins a project uses, so such a file is recognised by its first content line: a key and a colon.
 */
public final class UnknownTypeFiles {
    /** The rule id. */
    public static final String RULE = "unknown-type";

    private static final int HEAD_BYTES = 4096;
    private static final Pattern DOCUMENT =
            Pattern.compile("\\uFEFF?(?:[ \\t]*+(?:#[^\\n]*+|---[ \\t]*+)?+\\r?\\n)*+[\\w-]+:\\s");
    private static final Set<String> ORDINARY =
            Set.of("", "txt", "md", "yaml", "yml", "json", "csv", "log", "png", "atlas");

    private UnknownTypeFiles() {}

    /** Returns a warning for each unknown extension, and one for each file that mentions one of the resources. */
    public static List<Problem> warnings(Project project, List<Ref> refs) {
        List<Problem> warnings = new ArrayList<>();
        byExtension(project).forEach((extension, paths) -> {
            warnings.add(
                    Problem.warning(
                            Location.startOf(paths.get(0)),
                            RULE,
                            "could not look into " + Wording.count(paths.size(), "." + extension + " file")
                                    + ", since no type has that extension; if a plug-in is missing, references there are left as they are"));
            paths.forEach(path -> firstMentioned(project, path, refs)
                    .ifPresent(document -> warnings.add(Problem.warning(
                            Location.startOf(path),
                            RULE,
                            "this file holds the name of " + document + ", and may refer to it"))));
        });
        for (Problem kind : project.index().readProblems(Kinds.UNKNOWN)) {
            firstMentioned(project, kind.location().file(), refs)
                    .ifPresent(document -> warnings.add(Problem.warning(
                            kind.location(),
                            Kinds.UNKNOWN,
                            "could not look into this unknown kind, which may refer to " + document)));
        }
        refs.forEach(ref -> UnreadValues.mentioning(project, ref)
                .forEach(key -> warnings.add(Problem.warning(
                        key.location(),
                        UnknownKeys.RULE,
                        "the value of this unknown key may refer to " + ref + ", and is left as it is"))));
        return warnings;
    }

    /**
     * Finds the documents that a type has lost, because its class was renamed by hand and its extension with it. They
     * have an unknown extension, and most of them have only keys of a type of the project that has no documents.
     *
     * @return the type that each set of files belongs to, by an error on the first of them
     */
    public static Map<Problem, ResourceType> lostDocuments(Project project) {
        List<ResourceType> empty = project.types().all().stream()
                .filter(type -> ModelAnnotations.isFromProject(type.eClass())
                        && project.index().entries(type).isEmpty())
                .toList();
        Map<Problem, ResourceType> lost = new LinkedHashMap<>();
        if (!empty.isEmpty()) {
            byExtension(project).forEach((extension, paths) -> {
                List<ResourceType> fitting = empty.stream()
                        .filter(type -> fitsMost(project, type, paths))
                        .toList();
                fitting.stream()
                        .limit(1)
                        .forEach(type -> lost.put(
                                Problem.error(
                                        Location.startOf(paths.get(0)),
                                        RULE,
                                        "no type reads " + Wording.count(paths.size(), "." + extension + " file")
                                                + " with the fields of "
                                                + type.eClass().getName()
                                                + "; if that class was renamed, \"inlay fix\" gives its type the old name"),
                                type));
            });
        }
        return lost;
    }

    /** Returns the document of the first resource whose name a file holds. */
    private static Optional<Ref> firstMentioned(Project project, String path, List<Ref> refs) {
        return project.folder()
                .read(path)
                .flatMap(text -> refs.stream()
                        .filter(ref -> Usages.mayReferTo(project, text, ref))
                        .findFirst())
                .map(project.types()::documentOf);
    }

    private static boolean isReadAs(Project project, ResourceType type, String path) {
        return DocumentFormat.read(project.types(), type, path, DocumentBytes.read(project.folder(), type, path))
                .problems()
                .stream()
                .allMatch(problem ->
                        problem.rule().equals("bad-value")); // a reference may still have the type's old name
    }

    /** Whether a file of the project looks like a document, but belongs to no known type. */
    public static boolean includes(Project project, String path) {
        return isUnclaimed(project, path)
                && project.folder()
                        .read(path)
                        .filter(text -> looksLikeDocument(Arrays.copyOf(text, Math.min(text.length, HEAD_BYTES))))
                        .isPresent();
    }

    private static Map<String, List<String>> byExtension(Project project) {
        return project.snapshot().files().stream()
                .sorted()
                .filter(path -> isUnclaimed(project, path) && looksLikeDocument(project.folder(), path))
                .collect(Collectors.groupingBy(Names::extension, TreeMap::new, Collectors.toList()));
    }

    private static boolean looksLikeDocument(Folder folder, String path) {
        try (InputStream in = Files.newInputStream(folder.root().resolve(path))) {
            return looksLikeDocument(in.readNBytes(HEAD_BYTES));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean looksLikeDocument(byte[] head) {
        boolean isWide = head.length > 1 && (head[0] & head[1] & 0xFE) == 0xFE;
        return DOCUMENT.matcher(new String(head, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8))
                .lookingAt();
    }

    private static boolean isUnclaimed(Project project, String path) {
        return !ORDINARY.contains(Names.extension(path))
                && !Names.stem(path).isEmpty()
                && !project.target().isOutput(path)
                && project.index().inFile(path).isEmpty()
                && project.index().usersOfFile(path).isEmpty();
    }

    private static boolean fitsMost(Project project, ResourceType type, List<String> paths) {
        long fitting =
                paths.stream().filter(path -> isReadAs(project, type, path)).count();
        return 2 * fitting > paths.size();
    }
}
