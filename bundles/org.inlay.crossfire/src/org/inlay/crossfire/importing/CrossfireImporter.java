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
import org.inlay.crossfire.Imported;
import org.inlay.crossfire.Origin;
import org.inlay.crossfire.sets.PieceSet;
import org.inlay.crossfire.sets.PieceSets;
import org.inlay.crossfire.sets.Reading;
import org.inlay.crossfire.tree.References;
import org.inlay.crossfire.tree.Tree;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Tile;

/** {@code inlay import crossfire}. */
public final class CrossfireImporter implements Importer {

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        Report report = draft.report();
        Choices choices = Choices.of(source, name, options);
        add(Tree.read(source, options.getOrDefault("set", Tree.BASE), null), choices, draft, report, null);
    }

    /**
     * Imports a tree into a draft, merging three-way with the result of a previous import. Resources that the tree no
     * longer has are kept.
     *
     * @throws Refusal listing what both the tree and the project have changed, unless a side is chosen
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public static void add(Tree tree, Choices choices, Draft draft, Report report, IProgressMonitor monitor) {
        SubMonitor progress = SubMonitor.convert(monitor, "Making resources", 4);
        Job job = new Job(tree, choices, draft, report);
        CompletableFuture<List<PieceSet>> sets = CompletableFuture.supplyAsync(() -> PieceSets.of(tree));
        CompletableFuture<List<Problem>> missing = CompletableFuture.supplyAsync(() -> References.missingIn(tree));
        job.begin();
        Reels reels = new Reels(job);
        TileImport tiles = new TileImport(job, sets.join(), reels);
        EntityImport entities = new EntityImport(job, reels);
        progress.split(1).checkCanceled();
        SheetImport sheets = new SheetImport(job, reels.joinedFaces());
        Map<String, Ref> sprites = sheets.run();
        progress.split(1).checkCanceled();
        Map<Origin, Ref> animations = new AnimationImport(job, sprites).run(reels.all());
        progress.split(1).checkCanceled();
        tiles.run(animations);
        entities.run(animations);
        job.bases().write();
        sheets.writeImages();
        missing.join().forEach(problem -> job.warn(problem.location(), problem.rule(), problem.message()));
        progress.split(1).checkCanceled();
    }

    /** The readings that the user has chosen for a project's sets in earlier imports, by stem. */
    public static Map<String, Reading> earlierReadings(Project project) {
        Map<String, Reading> readings = new HashMap<>();
        new Imported(project)
                .byOrigin(SpriteTypes.TILE, Tile.class)
                .forEach((identity, tile) -> Origin.of(tile)
                        .flatMap(origin -> origin.value("reading"))
                        .flatMap(Reading::parse)
                        .ifPresent(reading -> readings.put(identity.name(), reading)));
        return readings;
    }
}
