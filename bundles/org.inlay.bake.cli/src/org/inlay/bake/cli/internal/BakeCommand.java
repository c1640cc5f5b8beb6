package org.inlay.bake.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.Bake;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.BakePlan;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.BakeStaleness;
import org.inlay.bake.project.RecipeBaker;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.rig.Model;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.output.OutputFolder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.values.Pivot;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay bake}. */
@CommandLine.Command(
        description = "Bakes a 3D model into loose frames, or runs a project's stale recipes.",
        customSynopsis = {"inlay bake MODEL --animation A --out OUT [OPTIONS]", "       inlay bake DIR [REF] [--force]"
        },
        footer = "%nExample: inlay bake knight.glb --animation walk --out frames")
public final class BakeCommand extends Command {
    @Parameters(index = "0", paramLabel = "MODEL|DIR", description = "A .cfg, .gltf or .glb file; or a project.")
    private Path source;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "REF",
            description = "One recipe, which is baked whether it is stale or not.")
    private String recipe;

    @Option(
            names = "--force",
            description =
                    "Bakes over a sheet that has been painted on, or over files in OUT that Inlay did not write, which get a backup.")
    private boolean force;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "One for each core if left out. The result is the same.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @ArgGroup(exclusive = false, heading = "For a model:%n")
    private ModelBakeOptions loose;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        boolean isProject = Files.isDirectory(resolve(source));
        if (isProject ? loose != null : loose == null || recipe != null) {
            throw Refusal.badInput(
                    isProject
                            ? source
                                    + " is a folder; a project is baked as its recipes say, and a model is named by its file"
                            : "to bake the model " + source + ", give --animation and --out, and no REF");
        }
        if (threads < 1 || threads > 256) {
            throw Refusal.badInput("there are from 1 to 256 threads, not " + threads);
        }
        return isProject ? writing.inTurn(resolve(source), this::bakeRecipes) : bakeModel();
    }

    private int bakeModel() {
        BakePlan plan = loose.plan(this::resolve);
        Model model = ModelFiles.read(resolve(source), source.toString());
        Bake bake = inPool(() -> new Bake(model, plan, new NullProgressMonitor()));
        String prefix =
                (model.name() + "_" + bake.sampledClips().get(0).name()).replaceAll("[^\\p{L}\\p{N}_-]", "_") + "_";
        String number = plan.clips().get(0).frames() > 100 ? "_%03d.png" : "_%02d.png";
        Map<String, Pixels> pictures = new HashMap<>();
        inPool(() -> bake.layers(null))
                .forEach((layer, frames) -> frames.forEach((slot, picture) -> pictures.put(
                        (layer.equals(BakeLayer.BODY) ? "" : layer.name() + "/")
                                + prefix
                                + plan.camera().nameOf(slot.direction())
                                + String.format(Locale.ROOT, number, slot.frame()),
                        picture)));
        Map<String, byte[]> files = inPool(() -> pictures.entrySet().parallelStream()
                .collect(Collectors.toMap(Map.Entry::getKey, frame -> StreamingPngWriter.encode(frame.getValue()))));
        // Each clip is a separate output: frames left by a longer bake of this clip are deleted, and other clips stay.
        writing.finish(
                this,
                new OutputFolder(resolve(loose.out())).prepare("bake " + prefix, files),
                force,
                model.warnings(),
                object(
                        "pivot",
                        List.of(
                                bake.framing().pivot().x(),
                                bake.framing().pivot().y()),
                        "pixelsPerUnit",
                        bake.pixelsPerUnit().doubleValue(),
                        "layers",
                        plan.layers().stream().skip(1).map(BakeLayer::name).toList(),
                        "clips",
                        reportClips(List.of(bake))));
        return DONE;
    }

    private int bakeRecipes(Project project) {
        List<Ref> due = recipe != null
                ? List.of(parseRef(project, recipe, Recipes.TYPE))
                : Recipes.refs(project).stream()
                        .filter(ref -> project.resolve(ref)
                                .map(found -> BakeStaleness.whyStale(project, (Recipe) found)
                                        .isPresent())
                                .orElse(true))
                        .toList();
        if (!due.stream().allMatch(Recipes.refs(project)::contains)) {
            throw Refusal.badInput(recipe + " is no recipe");
        }
        Draft draft = project.draft();
        List<Bake> bakes = due.stream()
                .map(ref -> RecipeBaker.bake(draft, ref, force, null, this::inPool))
                .toList();
        writing.finish(
                this,
                project,
                draft.changes("Bake"),
                bakes.stream().flatMap(bake -> bake.model().warnings().stream()).toList(),
                object("clips", reportClips(bakes)));
        return DONE;
    }

    /** Prints how each loop closes, and returns the same facts for the JSON output. */
    private List<Map<String, Object>> reportClips(List<Bake> bakes) {
        List<Map<String, Object>> clips = new ArrayList<>();
        for (Bake bake : bakes) {
            Pivot pivot = bake.framing().pivot();
            terminal()
                    .say(bake.model().name() + (bake.plan().style().scale().isEmpty() ? ": fitted at " : ": ")
                            + bake.pixelsPerUnit().toPlainString() + " pixels per unit, with the pivot " + pivot.x()
                            + ","
                            + pivot.y());
            for (SampledClip sampledClip : bake.sampledClips()) {
                terminal()
                        .say(bake.model().name() + " " + sampledClip.name() + ": "
                                + Wording.count(sampledClip.clean().size(), "frame")
                                + sampledClip.seam().map(seam -> "; " + seam).orElse(", played once"));
                clips.add(object(
                        "model",
                        bake.model().name(),
                        "clip",
                        sampledClip.name(),
                        "frames",
                        sampledClip.clean().size(),
                        "pixelsPerUnit",
                        bake.pixelsPerUnit().doubleValue(),
                        "frameMicros",
                        sampledClip.frameMicros(),
                        "seam",
                        sampledClip
                                .seam()
                                .map(seam -> object(
                                        "mesh",
                                        seam.mesh(),
                                        "frame",
                                        seam.frame(),
                                        "before",
                                        seam.rawSeamStep(),
                                        "after",
                                        seam.blendedSeamStep(),
                                        "smallestStep",
                                        seam.otherSteps().getMin(),
                                        "largestStep",
                                        seam.otherSteps().getMax()))
                                .orElse(null)));
            }
        }
        return clips;
    }

    /** Runs work on a pool of {@code --threads} threads. A {@link Refusal} reaches the caller unwrapped. */
    private <T> T inPool(Supplier<T> work) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(work::get).join();
        } finally {
            pool.shutdown();
        }
    }
}
