package org.inlay.crossfire.importing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ImportedResources;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.levels.Levels;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportConflicts;

/** The state that all steps of one Crossfire import share. */
record TreeImportContext(
        ArchTree tree,
        TreeImportChoices choices,
        Draft draft,
        Report report,
        TreeMergeBases bases,
        Map<String, String> subfolders) {
    private static final List<String> TYPES =
            List.of(SpriteTypes.SHEET, SpriteTypes.ANIMATION, SpriteTypes.TILE, Levels.ENTITY);
    private static final int MAX_NAME_LENGTH = 80;

    TreeImportContext(ArchTree tree, TreeImportChoices choices, Draft draft, Report report) {
        this(
                tree,
                choices,
                draft,
                report,
                new TreeMergeBases(
                        draft, tree, choices.source(), new ImportConflicts(choices.conflictOptions(), report)),
                new HashMap<>());
    }

    /**
     * Refuses a project in which resources of a previous import could be overlooked, and then reports the tree's own
     * problems.
     */
    void begin() {
        if (project().types().of(LevelsPackage.Literals.ENTITY).isEmpty()) {
            throw Refusal.of("archetypes become entities, but this project has a type of its own with that name");
        }
        List<Problem> unreadable = project().index().unreadable().stream()
                .filter(entry -> TYPES.contains(entry.ref().type()))
                .flatMap(entry -> project().index().readErrors(entry.ref()).stream())
                .toList();
        if (!unreadable.isEmpty()) {
            throw Refusal.of(
                    "nothing was imported, since a document that cannot be read may be from an earlier import",
                    unreadable);
        }
        tree.files()
                .forEach((file, reason) -> report.skipped(
                        file,
                        !reason.isEmpty()
                                ? reason
                                : Names.extension(file).equals("license")
                                        ? "it is about no image that was taken"
                                        : "it defines nothing that is new and can be shown"));
        tree.problems().forEach(problem -> warn(problem.location(), problem.rule(), problem.message()));
        if (tree.tileSize() != project().settings().tileSize()) {
            warn(
                    Location.startOf(Settings.FILE),
                    "tile-size",
                    "the tree's tiles are " + tree.tileSize() + " pixels wide, and the project's "
                            + project().settings().tileSize());
        }
    }

    Project project() {
        return draft.project();
    }

    ImportedResources importedResources() {
        return new ImportedResources(project());
    }

    void warn(Location place, String rule, String message) {
        report.add(Problem.warning(place, rule, message));
    }

    /**
     * Returns the key by which a base refers to an animation: its Crossfire name if it has one, since a rename does not
     * change that.
     */
    String keyOf(Ref animation) {
        return draft.current(animation)
                .or(() -> project().resolve(animation))
                .flatMap(CrossfireOrigin::of)
                .map(origin -> origin.identity().toString())
                .orElse(animation.toString());
    }

    /** Returns a reference to a resource, which need not exist yet. */
    <T extends EObject> T reference(Ref ref, Class<T> kind) {
        return kind.cast(project().reference(ref));
    }

    /**
     * Creates a document under a free name close to the wanted one, in a subfolder that mirrors the folder of a file of
     * the tree.
     */
    Ref create(String type, String file, String wanted, EObject root) {
        ResourceType found = project().types().get(type);
        String subfolder = subfolders.computeIfAbsent(
                ArchFace.folderOf(file),
                folder -> Stream.concat(
                                Stream.of(choices.folder()),
                                Stream.of(folder.split("/")).flatMap(step -> Names.from(step).stream()))
                        .collect(Collectors.joining("/", "", "/")));
        return draft.create(found, subfolder, draft.freeName(found, toValidName(wanted)), root);
    }

    /** Returns the text if it is a valid resource name, and otherwise a valid name made from it. */
    static String toValidName(String text) {
        return text.length() <= MAX_NAME_LENGTH && Names.objection(text).isEmpty()
                ? text
                : Names.from(text).orElse("unnamed");
    }
}
