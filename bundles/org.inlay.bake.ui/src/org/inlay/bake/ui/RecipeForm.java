package org.inlay.bake.ui;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.rig.Clip;
import org.inlay.bake.rig.Model;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.Labels;
import org.inlay.ui.form.Panel;

/** The form for a recipe's settings and for those of the selected clip. */
final class RecipeForm {
    private static final int WIDTH = 300;

    private final Panel panel;
    private final Supplier<Optional<Model>> model;

    RecipeForm(Composite parent, DocumentEditor<Recipe> editor, Supplier<Optional<Model>> model) {
        this.panel = new Panel(parent, editor, WIDTH);
        this.model = model;
    }

    void show(Recipe recipe, Optional<PhaseClip> shown) {
        panel.show(List.of(recipe, shown), () -> {
            panel.row(recipe, Literals.RECIPE__MODEL);
            shown.ifPresent(this::createClip);
            section(recipe, Literals.RECIPE__CAMERA, () -> Recipes.camera(recipe));
            section(recipe, Literals.RECIPE__OUTPUT, () -> Recipes.output(recipe));
            panel.row(recipe, Literals.RECIPE__AUTHOR);
            panel.row(recipe, Literals.RECIPE__LICENSE);
        });
    }

    private void createClip(PhaseClip clip) {
        panel.heading("Clip", Panel.COLUMNS);
        for (EAttribute feature : clip.eClass().getEAllAttributes()) {
            if (feature == Literals.PHASE_CLIP__CLIP) {
                choice(
                        clip,
                        feature,
                        read -> Stream.concat(read.clips().stream().map(read::shortName), Stream.of(Clip.REST.name())));
            } else if (feature == Literals.PHASE_CLIP__PROBLEM_MESH) {
                choice(clip, feature, read -> Stream.concat(Stream.of(""), read.meshes().stream()));
            } else {
                panel.row(clip, feature);
            }
        }
    }

    /**
     * Creates a combo of names from the model. The recipe's current value is offered too, even if the model lacks it.
     */
    private void choice(PhaseClip clip, EAttribute feature, Function<Model, Stream<String>> names) {
        panel.label(Labels.of(feature)).setToolTipText(EcoreUtil.getDocumentation(feature));
        Combo combo = new Combo(panel.grid(), SWT.READ_ONLY);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(Panel.COLUMNS - 1, 1)
                .hint(1, SWT.DEFAULT)
                .applyTo(combo);
        combo.addListener(SWT.Selection, event -> {
            String chosen = combo.getText();
            panel.editor()
                    .act(() -> panel.editor()
                            .session()
                            .edit(
                                    "Set " + Labels.of(feature),
                                    () -> clip.eSet(feature, chosen.isEmpty() ? null : chosen)));
        });
        panel.onRefresh(() -> {
            String current = Objects.toString(clip.eGet(feature), "");
            String[] items = Stream.concat(model.get().stream().flatMap(names), Stream.of(current))
                    .distinct()
                    .toArray(String[]::new);
            if (!Arrays.equals(items, combo.getItems())) {
                combo.setItems(items);
            }
            combo.select(combo.indexOf(current));
        });
    }

    /** Creates the camera or output fields. The recipe gets the section only when one of its values is set. */
    private void section(Recipe recipe, EReference section, Supplier<EObject> settings) {
        panel.heading(Labels.of(section), Panel.COLUMNS);
        for (EAttribute feature : section.getEReferenceType().getEAllAttributes()) {
            panel.field(
                    feature,
                    () -> settings.get().eGet(feature),
                    value -> panel.editor().session().editIfValid("Set " + Labels.of(feature), () -> {
                        EObject changed = settings.get();
                        value.ifPresentOrElse(found -> changed.eSet(feature, found), () -> changed.eUnset(feature));
                        recipe.eSet(section, changed);
                    }));
            panel.span(Panel.COLUMNS - 1);
        }
    }
}
