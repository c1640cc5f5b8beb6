package org.inlay.bake.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Projection;
import org.inlay.bake.project.BakePreset;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The tabs with a recipe's settings. */
final class RecipeForm {
    private final List<RecipePage> pages = new ArrayList<>();

    private RecipeForm(
            Composite parent, RecipeEdits edits, Consumer<Optional<Lighting>> draggedLight, boolean withClips) {
        CTabFolder folder = new CTabFolder(parent, SWT.FLAT);
        GridDataFactory.fillDefaults().hint(RecipePage.WIDTH, 1).applyTo(folder);
        if (withClips) {
            pages.add(new RecipePage(folder, "Clip", edits, RecipeForm::createClipPage));
        }
        pages.add(new RecipePage(folder, "Style", edits, RecipeForm::createStylePage));
        pages.add(new RecipePage(folder, "Meshes", edits, RecipeForm::createMeshPage));
        pages.add(new RecipePage(folder, "Frame", edits, RecipeForm::createFramePage));
        pages.add(new RecipePage(folder, "Light", edits, page -> new LightFields(page, draggedLight)));
        folder.setSelection(0);
        folder.addListener(SWT.Selection, event -> edits.target().runAction(this::refresh));
    }

    /** @param draggedLight receives the light while it is dragged, and an empty value when the drag ends */
    static RecipeForm complete(Composite parent, RecipeEdits edits, Consumer<Optional<Lighting>> draggedLight) {
        return new RecipeForm(parent, edits, draggedLight, true);
    }

    /** Creates a form as {@link #complete} does, without the tab for the clip and the model. */
    static RecipeForm withoutClips(Composite parent, RecipeEdits edits, Consumer<Optional<Lighting>> draggedLight) {
        return new RecipeForm(parent, edits, draggedLight, false);
    }

    void refresh() {
        pages.forEach(RecipePage::refresh);
    }

    private static void createClipPage(RecipePage page) {
        Supplier<Stream<Model>> model = () -> page.edits().preview().model().stream();
        page.text("Phase", Literals.PHASE_CLIP__PHASE, name -> renamePhase(page.edits(), name));
        page.choice(
                "Clip",
                Literals.PHASE_CLIP__CLIP,
                () -> Stream.concat(
                        model.get().flatMap(read -> read.clips().stream().map(read::shortName)),
                        Stream.of(ModelClip.REST.name())),
                Object::toString);
        page.text("Frames", Literals.PHASE_CLIP__FRAMES);
        page.checkBox("In place", Literals.PHASE_CLIP__IN_PLACE);
        page.checkBox("Cloth", Literals.PHASE_CLIP__CLOTH);
        page.checkBox("Loop", Literals.PHASE_CLIP__LOOP);
        page.text("Blend", Literals.PHASE_CLIP__BLEND);
        page.choice(
                "Problem mesh",
                Literals.PHASE_CLIP__PROBLEM_MESH,
                () -> Stream.concat(Stream.of(""), model.get().flatMap(read -> read.meshNames().stream())),
                Object::toString);
        page.heading("Source");
        page.text("Model", Literals.RECIPE__MODEL);
        page.text("Author", Literals.RECIPE__AUTHOR);
        page.text("Licence", Literals.RECIPE__LICENSE);
    }

    private static void renamePhase(RecipeEdits edits, Optional<Object> typed) {
        String name = typed.map(Object::toString).orElseThrow(() -> Refusal.badInput("a phase needs a name"));
        List<PhaseClip> clips = edits.recipe().getClips();
        if (IntStream.range(0, clips.size())
                .anyMatch(index -> index != edits.selectedClip()
                        && name.equalsIgnoreCase(clips.get(index).getPhase()))) {
            throw Refusal.badInput("another phase is named " + Wording.quote(name));
        }
        edits.set(Literals.PHASE_CLIP__PHASE, typed);
    }

    private static void createMeshPage(RecipePage page) {
        RecipeEdits edits = page.edits();
        MeshChecklist list = new MeshChecklist(
                page.grid(),
                (label, change) -> edits.target().runAction(() -> edits.apply(label, Literals.RECIPE__HIDE, change)));
        GridDataFactory.fillDefaults()
                .span(RecipePage.COLUMNS, 1)
                .grab(true, true)
                .hint(1, 200)
                .applyTo(list.control());
        page.onRefresh(() -> list.show(edits.preview().model(), edits.recipe()));
        page.note(Literals.RECIPE__HIDE);
    }

    private static void createFramePage(RecipePage page) {
        page.text("Size", Literals.OUTPUT_SETTINGS__SIZE);
        new ScaleFields(page);
        page.heading("Camera");
        page.choice("Directions", Literals.CAMERA_SETTINGS__DIRECTIONS, () -> Stream.of(1, 4, 8, 16), Object::toString);
        page.text("Tilt", Literals.CAMERA_SETTINGS__TILT);
        page.text("Turn", Literals.CAMERA_SETTINGS__TURN).setMessage("0");
        page.choice("Projection", Literals.CAMERA_SETTINGS__PROJECTION, Projection.VALUES::stream, Object::toString);
        Text distance = page.text("Distance", Literals.CAMERA_SETTINGS__DISTANCE);
        page.onRefresh(() ->
                distance.setEnabled(page.edits().get(Literals.CAMERA_SETTINGS__PROJECTION) == Projection.PERSPECTIVE));
    }

    private static void createStylePage(RecipePage page) {
        RecipeEdits edits = page.edits();
        page.label("Preset", Literals.RECIPE__OUTPUT);
        Composite presets = page.row(BakePreset.values().length, 1);
        for (BakePreset preset : BakePreset.values()) {
            page.button(
                    presets,
                    preset.label(),
                    "Set the light, the edges, the outline, the shadow and the colours, and the size unless the scale is fixed",
                    Literals.RECIPE__OUTPUT,
                    () -> edits.apply("Apply " + preset.label(), Literals.RECIPE__OUTPUT, preset::applyTo));
        }
        page.note(Literals.RECIPE__OUTPUT);
        page.colour("Outline", Literals.OUTPUT_SETTINGS__OUTLINE);
        page.choice(
                "Line width",
                Literals.OUTPUT_SETTINGS__OUTLINE_WIDTH,
                () -> IntStream.rangeClosed(0, 8).boxed(),
                width -> width.equals(0) ? "Thin, blended" : Wording.count((Integer) width, "pixel"));
        page.checkBox("Inner lines", Literals.OUTPUT_SETTINGS__INNER_LINES);
        createShadowChoice(page);
        page.choice(
                "Samples",
                Literals.OUTPUT_SETTINGS__SAMPLES,
                () -> IntStream.rangeClosed(1, 8).boxed(),
                samples -> samples + " × " + samples);
        page.checkBox("Hard edges", Literals.OUTPUT_SETTINGS__HARD_EDGES);
        page.checkBox("Normal maps", Literals.OUTPUT_SETTINGS__NORMALS);
        page.heading("Palette");
        new PaletteFields(page);
    }

    private static void createShadowChoice(RecipePage page) {
        RecipeEdits edits = page.edits();
        EAttribute beneath = Literals.OUTPUT_SETTINGS__SHADOW;
        EAttribute layer = Literals.OUTPUT_SETTINGS__SHADOW_LAYER;
        page.choice(
                "Shadow",
                layer,
                () -> Stream.of(FrameStyle.Shadow.values()),
                shadow -> switch (shadow) {
                    case NONE -> "None";
                    case BENEATH -> "Beneath the model";
                    case LAYER -> "A layer of its own";
                },
                () -> edits.get(layer).equals(true)
                        ? FrameStyle.Shadow.LAYER
                        : edits.get(beneath).equals(true) ? FrameStyle.Shadow.BENEATH : FrameStyle.Shadow.NONE,
                shadow -> edits.apply("Set Shadow", layer, recipe -> {
                    edits.put(recipe, beneath, Optional.of(shadow == FrameStyle.Shadow.BENEATH));
                    edits.put(recipe, layer, Optional.of(shadow == FrameStyle.Shadow.LAYER));
                }));
    }
}
