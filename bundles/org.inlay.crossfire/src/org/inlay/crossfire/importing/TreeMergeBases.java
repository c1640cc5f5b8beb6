package org.inlay.crossfire.importing;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.files.LocalPaths;
import org.inlay.core.problems.Refusal;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ImportedResources;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.imports.Origins;
import org.inlay.sprites.model.Sprite;

/**
 * The merge bases of Crossfire imports: what the trees held when last imported. They are stored in the project's file
 * {@code crossfire.base}, with one sorted line for each thing: its Crossfire name and then the entries of its
 * {@link ImportMergeBase}, separated by tabs.
 */
final class TreeMergeBases {
    private static final String FILE = "crossfire.base";
    private static final int FORMAT = 2;

    /** The name of the {@link LocalPaths} list of the trees that were imported on this machine. */
    private static final String KNOWN_TREES_LIST = "crossfire";

    static final String PIXELS_KEY = "pixels";

    private final Draft draft;
    private final ImportConflicts conflicts;
    private final Map<String, List<String>> lines = new TreeMap<>();
    private final Map<String, ImportMergeBase> merged = new HashMap<>();
    private final Set<String> trees;
    private final boolean isKnownTree;

    TreeMergeBases(Draft draft, ArchTree tree, Path source, ImportConflicts conflicts) {
        this.draft = draft;
        this.conflicts = conflicts;
        Project project = draft.project();
        project.folder().readText(FILE).stream()
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .map(line -> List.of(line.split("\t")))
                .forEach(fields -> lines.put(fields.get(0), fields.subList(1, fields.size())));
        String path = Origins.pathOf(project, source);
        trees = new LinkedHashSet<>(LocalPaths.read(project.folder(), KNOWN_TREES_LIST));
        List<Boolean> alike = trees.contains(path) ? List.of(true) : compareFaces(tree);
        isKnownTree = !alike.isEmpty() && 2 * Collections.frequency(alike, true) >= alike.size();
        if (!isKnownTree && !alike.isEmpty()) {
            trees.clear(); // this tree takes over the bases of the shared faces
        }
        trees.add(path);
    }

    /**
     * Returns whether the tree was imported from this path before, or at least half of the faces that it shares with
     * the project are unchanged.
     */
    boolean isKnownTree() {
        return isKnownTree;
    }

    /**
     * Returns the merge base of a thing; an empty {@code saved} means that the thing is new. What is recorded in the
     * base is saved by {@link #write}.
     */
    ImportMergeBase baseOf(Object name, Optional<? extends EObject> saved) {
        String key = lineKey(name);
        boolean isRecorded = saved.isPresent() && isKnownTree && lines.containsKey(key);
        ImportMergeBase base = new ImportMergeBase(
                saved,
                isRecorded ? lines.get(key) : List.of(),
                isRecorded || saved.isEmpty()
                        ? ImportMergeBase.State.RECORDED
                        : isKnownTree ? ImportMergeBase.State.UNKNOWN : ImportMergeBase.State.OTHER_SOURCE,
                conflicts);
        merged.put(key, base);
        return base;
    }

    /** The base of a thing that this import adds to a saved resource. */
    ImportMergeBase newBaseOf(Object name, Optional<? extends EObject> saved) {
        ImportMergeBase base = new ImportMergeBase(saved, List.of(), ImportMergeBase.State.RECORDED, conflicts);
        merged.put(lineKey(name), base);
        return base;
    }

    /** @throws Refusal if a conflict is unresolved */
    void write() {
        conflicts.requireResolved();
        merged.forEach((key, base) -> lines.put(key, base.entries()));
        String text = lines.entrySet().stream()
                .map(line -> Stream.concat(Stream.of(line.getKey()), line.getValue().stream())
                        .collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
        // Git may have changed the line ends, which is no reason to write.
        if (!draft.project()
                .folder()
                .readText(FILE)
                .orElse("")
                .replace("\r", "")
                .equals(text)) {
            draft.write(FILE, text.getBytes(StandardCharsets.UTF_8));
            draft.requireFormat(FORMAT);
        }
        draft.write(LocalPaths.fileOf(KNOWN_TREES_LIST), LocalPaths.encode(List.copyOf(trees)));
    }

    /** Returns, for each face that the project also has, whether the tree's picture equals the one imported before. */
    private List<Boolean> compareFaces(ArchTree tree) {
        SpritePainter painter = new SpritePainter(draft.project());
        Map<CrossfireOrigin, Sprite> sprites =
                new ImportedResources(draft.project()).byOrigin(SpriteTypes.SPRITE, Sprite.class);
        List<Boolean> alike = new ArrayList<>();
        tree.faces().forEach((name, face) -> {
            CrossfireOrigin origin = new CrossfireOrigin(CrossfireOrigin.Kind.FACE, name);
            if (sprites.containsKey(origin)) {
                alike.add(ImportMergeBase.hashPixels(face.pixels())
                        .equals(Objects.requireNonNullElseGet(
                                ImportMergeBase.parse(lines.getOrDefault(lineKey(origin), List.of()))
                                        .get(PIXELS_KEY),
                                () -> ImportMergeBase.hashPixels(painter.sprite(sprites.get(origin))))));
            }
        });
        return alike;
    }

    private static String lineKey(Object name) {
        String text = name instanceof CrossfireOrigin origin
                ? origin.kind().name().toLowerCase(Locale.ROOT) + " " + origin.name()
                : name.toString();
        return text.replace('\t', ' ');
    }
}
