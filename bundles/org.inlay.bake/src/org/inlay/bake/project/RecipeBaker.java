package org.inlay.bake.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.bake.Bake;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.BakePlan;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.Baked;
import org.inlay.bake.model.BakedLayer;
import org.inlay.bake.model.BakedSheet;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.rig.Model;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sheet;

/** Bakes one recipe into a sheet and an animation for each layer, and records them in the recipe. */
public final class RecipeBaker {
    private final Draft draft;
    private final Project project;
    private final Ref ref;
    private final Recipe saved;
    private final boolean overwrites;

    private RecipeBaker(Draft draft, Ref ref, boolean overwrites) {
        this.overwrites = overwrites;
        this.draft = draft;
        this.project = draft.project();
        this.ref = ref;
        this.saved = (Recipe) project.get(ref);
    }

    /**
     * @param overwrites whether to bake over a sheet image that was edited since the last bake, and to drop frames that
     *     have markers
     * @throws Refusal if the recipe has errors
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public static Bake bake(Draft draft, Ref ref, boolean overwrites, IProgressMonitor monitor) {
        return bake(draft, ref, overwrites, monitor, Supplier::get);
    }

    /** Runs the drawing of a bake, which does not touch the project, and waits for it. */
    public interface Drawing {
        <T> T run(Supplier<T> work);
    }

    /** Bakes with the drawing on other threads. All else stays on the caller's, which may hold the project's lock. */
    public static Bake bake(Draft draft, Ref ref, boolean overwrites, IProgressMonitor monitor, Drawing drawing) {
        Project project = draft.project();
        List<Problem> errors =
                project.problemsOf(ref).stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw Refusal.of(ref + " cannot be baked until it is corrected", errors);
        }
        RecipeBaker baker = new RecipeBaker(draft, ref, overwrites);
        Optional<String> painted = editedImagePath(project, baker.saved).filter(path -> !overwrites);
        if (painted.isPresent()) {
            throw Refusal.of(painted.get()
                    + " has been changed since it was baked, and that would be lost; to bake over it, add --force");
        }
        SubMonitor progress = SubMonitor.convert(monitor, "Baking " + ref.name(), 10);
        Model model = Recipes.readModel(project, baker.saved);
        BakePlan plan = Recipes.plan(project, baker.saved);
        Bake bake = drawing.run(() -> new Bake(model, plan, progress.split(1)));
        baker.write(bake, drawing.run(() -> bake.layers(progress.split(8))));
        progress.split(1).checkCanceled();
        return bake;
    }

    /** Returns the path of an image that the next bake would replace, and that was edited since the last. */
    public static Optional<String> editedImagePath(Project project, Recipe recipe) {
        return BakeRecords.inUse(recipe).stream()
                .flatMap(record -> BakeRecords.editedImagePath(project, record).stream())
                .findFirst();
    }

    private void write(Bake bake, Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> layers) {
        Optional<Baked> before = Optional.ofNullable(saved.getBaked()).filter(found -> !isDuplicate());
        List<BakedLayer> unused =
                new ArrayList<>(before.<List<BakedLayer>>map(Baked::getLayers).orElse(List.of()));
        Baked baked = BakeFactory.eINSTANCE.createBaked();
        layers.forEach((layer, frames) -> {
            BakedSheetWriter writer = new BakedSheetWriter(draft, ref, bake, layer, overwrites);
            if (layer.equals(BakeLayer.BODY)) {
                writer.write(before, frames, baked);
                return;
            }
            Optional<BakedLayer> former = BakeRecords.formerOf(layer, layers.keySet(), unused);
            former.ifPresent(unused::remove);
            BakedLayer record = BakeFactory.eINSTANCE.createBakedLayer();
            record.setName(layer.name());
            layer.equipment().ifPresent(equipment -> record.getMeshes().addAll(equipment.meshes()));
            writer.write(former, frames, record);
            baked.getLayers().add(record);
        });
        // A layer that is switched off keeps its record, and so has its ids again when it comes back.
        unused.stream().filter(BakeRecords::exists).map(this::copyOf).forEach(baked.getLayers()::add);
        bake.model()
                .sources()
                .forEach(source -> baked.getSources().add(project.folder().pathOf(source)));
        baked.setSourceHash(BakeStaleness.hash(project, saved, baked.getSources()));
        draft.edit(ref, Recipe.class).setBaked(baked);
    }

    private BakedLayer copyOf(BakedLayer record) {
        BakedLayer copy = EcoreUtil.copy(record);
        copy.setSheet((Sheet) project.reference(Ref.to(record.getSheet())));
        copy.setAnimation((Animation) project.reference(Ref.to(record.getAnimation())));
        return copy;
    }

    /** A duplicate of a recipe must not bake over what the original has made. */
    private boolean isDuplicate() {
        Sheet main = saved.getBaked().getSheet();
        List<Sheet> own = BakeRecords.all(saved).stream()
                .map(BakedSheet::getSheet)
                .filter(Objects::nonNull)
                .toList();
        return (main == null || !ref.name().equals(Ref.to(main).name()))
                && Recipes.refs(project).stream()
                        .filter(other -> !other.equals(ref))
                        .flatMap(other -> project.resolve(other).stream())
                        .flatMap(other -> BakeRecords.all((Recipe) other).stream())
                        .map(BakedSheet::getSheet)
                        .filter(Objects::nonNull)
                        .anyMatch(own::contains);
    }
}
