package org.inlay.crossfire.importing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ImportedResources;
import org.inlay.crossfire.sets.MaskReading;
import org.inlay.crossfire.sets.PieceSet;
import org.inlay.crossfire.sets.PieceSetFinder;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.crossfire.tree.MissingReferences;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Tile;

/** {@code inlay import crossfire}. */
public final class CrossfireImporter implements Importer {

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        Report report = draft.report();
        TreeImportChoices choices = TreeImportChoices.of(source, name, options);
        importTree(
                ArchTree.read(source, options.getOrDefault("set", ArchTree.BASE_SET), null),
                choices,
                draft,
                report,
                null);
    }

    /**
     * Imports a tree into a draft, merging three-way with the result of a previous import. Resources that the tree no
     * longer has are kept.
     *
     * @throws Refusal listing what both the tree and the project have changed, unless a side is chosen
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public static void importTree(
            ArchTree tree, TreeImportChoices choices, Draft draft, Report report, IProgressMonitor monitor) {
        SubMonitor progress = SubMonitor.convert(monitor, "Making resources", 4);
        TreeImportContext importContext = new TreeImportContext(tree, choices, draft, report);
        CompletableFuture<List<PieceSet>> sets = CompletableFuture.supplyAsync(() -> PieceSetFinder.findAll(tree));
        CompletableFuture<List<Problem>> missing = CompletableFuture.supplyAsync(() -> MissingReferences.findIn(tree));
        importContext.begin();
        AnimationPlanner planner = new AnimationPlanner(importContext);
        TileImport tiles = new TileImport(importContext, sets.join(), planner);
        EntityImport entities = new EntityImport(importContext, planner);
        progress.split(1).checkCanceled();
        SheetImport sheets = new SheetImport(importContext, planner.joinedFaces());
        Map<String, Ref> sprites = sheets.run();
        progress.split(1).checkCanceled();
        Map<CrossfireOrigin, Ref> animations = new AnimationImport(importContext, sprites).run(planner.all());
        progress.split(1).checkCanceled();
        tiles.run(animations);
        entities.run(animations);
        importContext.bases().write();
        sheets.writeImages();
        missing.join().forEach(problem -> importContext.warn(problem.location(), problem.rule(), problem.message()));
        progress.split(1).checkCanceled();
    }

    /** The readings that the user has chosen for a project's sets in earlier imports, by stem. */
    public static Map<String, MaskReading> previousReadings(Project project) {
        Map<String, MaskReading> readings = new HashMap<>();
        new ImportedResources(project)
                .byOrigin(SpriteTypes.TILE, Tile.class)
                .forEach((identity, tile) -> CrossfireOrigin.of(tile)
                        .flatMap(origin -> origin.noteValue("reading"))
                        .flatMap(MaskReading::parse)
                        .ifPresent(reading -> readings.put(identity.name(), reading)));
        return readings;
    }
}
