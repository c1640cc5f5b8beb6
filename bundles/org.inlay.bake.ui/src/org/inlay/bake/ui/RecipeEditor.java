package org.inlay.bake.ui;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.inlay.bake.Bake;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.NewRecipe;
import org.inlay.bake.project.Oven;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.rig.Clip;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.Refusals;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.Notice;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Verb;

/** Edits a recipe beside a preview of its frames, and bakes it. */
public final class RecipeEditor extends DocumentEditor<Recipe> {
    private EditorFrame frame;
    private Rehearsal rehearsal;
    private Showing showing;
    private RecipeForm form;
    private Combo phases;
    private int chosen;

    public RecipeEditor() {
        super(Recipe.class);
    }

    @Override
    protected Control createBody(EditorFrame parts) {
        frame = parts;
        rehearsal = new Rehearsal(session().openProject(), this::update);
        showing = new Showing(frame.body(), this::update);
        form = new RecipeForm(frame.body(), this, rehearsal::model);
        Verb bake = verbs().add("Bake", () -> Refusals.attempt("Bake", this::bake))
                .icon(Icons.of(Bake.class, "bake"))
                .hint("Save, and write the sheet and the animation");
        Verb open = verbs().add(
                        "Open Animation",
                        () -> Editors.open(
                                session().openProject(),
                                Ref.to(model().getBaked().getAnimation())))
                .unless(() -> Verb.when(
                        model().getBaked() == null || model().getBaked().getAnimation() == null, "Bake it first."));
        frame.labelledToolBar(bake);
        phases = new Combo(frame.header(), SWT.READ_ONLY);
        phases.setLayoutData(new RowData(150, SWT.DEFAULT));
        phases.setToolTipText("The phase that is shown");
        phases.addListener(SWT.Selection, event -> choose(phases.getSelectionIndex()));
        Verb add =
                verbs().add("Add Phase", this::addPhase).icon(Icons.of("add")).hint("Bake a further clip");
        Verb remove = verbs().add(
                        "Remove Phase",
                        () -> session()
                                .edit("Remove Phase", () -> model().getClips().remove(chosen)))
                .icon(Icons.of("delete"))
                .unless(() -> Verb.when(model().getClips().size() < 2, "A recipe needs one clip."));
        Verb play = verbs().toggle("Play", showing::plays, showing::play)
                .icon(Icons.of("play"))
                .hint("Play or pause (Space)");
        frame.toolBar(add, remove, play);
        frame.toolBar(open);
        Stream.of(bake, open, add, remove).forEach(frame.menu()::add);
        showing.control().addListener(SWT.KeyDown, event -> {
            switch (event.character) {
                case ' ' -> showing.play(!showing.plays());
                case ',', '.' -> showing.step(event.character == '.' ? 1 : -1);
                case '[', ']' -> showing.turn(event.character == ']' ? 1 : -1);
                default -> {}
            }
            verbs().refresh();
        });
        showing.control().addDisposeListener(event -> rehearsal.stop());
        return showing.control();
    }

    @Override
    protected void load(Optional<Recipe> recipe) {
        recipe.ifPresentOrElse(rehearsal::follow, rehearsal::stop);
    }

    @Override
    protected void refreshBody() {
        rehearsal.follow(model());
    }

    @Override
    protected void refreshControls() {
        String[] names = model().getClips().stream().map(PhaseClip::getPhase).toArray(String[]::new);
        if (!Arrays.equals(names, phases.getItems())) {
            phases.setItems(names);
        }
        chosen = Math.max(0, Math.min(chosen, names.length - 1));
        phases.select(chosen);
        form.show(model(), model().getClips().stream().skip(chosen).findFirst());
        showing.show(rehearsal.result(), chosen);
    }

    @Override
    protected Optional<EObject> selectedObject() {
        return Optional.empty();
    }

    @Override
    public List<?> subjects() {
        return List.of();
    }

    @Override
    public void reveal(EObject object) {
        if (object instanceof PhaseClip clip) {
            choose(model().getClips().indexOf(clip));
        }
    }

    @Override
    protected String hint() {
        return rehearsal.isRunning()
                ? "Drawing the preview…"
                : "Drag the model to look round it. Click a direction to compare its loops, or a bar to stop at its frame. Comma and full stop step.";
    }

    @Override
    protected Optional<String> trouble() {
        return rehearsal
                .failure()
                .or(() -> rehearsal.model().stream()
                        .flatMap(read -> read.warnings().stream())
                        .map(Problem::message)
                        .findFirst())
                .map(Refusals::sentence);
    }

    @Override
    protected Optional<Notice> notice() {
        return Recipes.whyChanged(session().project(), model())
                .filter(reason -> !isDirty() && rehearsal.failure().isEmpty())
                .map(reason -> new Notice(
                        Refusals.sentence(reason),
                        List.of(new Notice.Choice("Bake Now", () -> Refusals.attempt("Bake", this::bake)))));
    }

    private void choose(int index) {
        commitFields();
        chosen = index;
        update();
    }

    /** Adds a phase for the model's first clip that the recipe does not use yet. */
    private void addPhase() {
        List<PhaseClip> clips = model().getClips();
        String clip = rehearsal.model().stream()
                .flatMap(read -> read.clips().stream().map(read::shortName))
                .filter(name -> clips.stream().map(PhaseClip::getClip).noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .orElse(Clip.REST.name());
        String wanted = Names.from(clip)
                .map(name -> name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1))
                .orElse("Phase");
        String phase = Names.unique(
                wanted, name -> clips.stream().map(PhaseClip::getPhase).anyMatch(name::equalsIgnoreCase));
        session().edit("Add Phase", () -> clips.add(NewRecipe.clip(phase, clip)));
        choose(clips.size() - 1);
    }

    private void bake() {
        if (isDirty()) {
            doSave(new NullProgressMonitor());
        }
        Optional<String> painted = Oven.paintedImage(session().project(), model());
        if (isDirty()
                || painted.isPresent()
                        && !Refusals.confirm(
                                "Bake",
                                painted.get() + " has been changed since it was baked. Bake over it?",
                                "Bake")) {
            return;
        }
        OpenProject open = session().openProject();
        Ref recipe = ref();
        Operations.runInSteps(open, "Baking " + recipe.name(), (saved, monitor) -> {
                    Draft draft = saved.draft();
                    Oven.bake(draft, recipe, true, monitor);
                    return draft.changes("Bake " + recipe);
                })
                .ifPresent(changes -> open.later(() -> frame.confirm(
                        changes.isEmpty() ? "It is up to date." : "The sheet and the animation are baked.")));
    }
}
