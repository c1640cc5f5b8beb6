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
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.SidePanel;

/** The form for a recipe's settings and for those of the selected clip. */
final class RecipeForm {
    private static final int WIDTH = 300;

    private final SidePanel panel;
    private final Supplier<Optional<Model>> model;

    RecipeForm(Composite parent, DocumentEditor<Recipe> editor, Supplier<Optional<Model>> model) {
        this.panel = new SidePanel(parent, editor, WIDTH);
        this.model = model;
    }

    void show(Recipe recipe, Optional<PhaseClip> shown) {
        panel.show(List.of(recipe, shown), () -> {
            panel.row(recipe, Literals.RECIPE__MODEL);
            shown.ifPresent(this::createClipSection);
            createSection(recipe, Literals.RECIPE__CAMERA, () -> Recipes.camera(recipe));
            createSection(recipe, Literals.RECIPE__OUTPUT, () -> Recipes.output(recipe));
            panel.row(recipe, Literals.RECIPE__AUTHOR);
            panel.row(recipe, Literals.RECIPE__LICENSE);
        });
    }

    private void createClipSection(PhaseClip clip) {
        panel.heading("Clip", SidePanel.COLUMNS);
        for (EAttribute feature : clip.eClass().getEAllAttributes()) {
            if (feature == Literals.PHASE_CLIP__CLIP) {
                createNameCombo(
                        clip,
                        feature,
                        read -> Stream.concat(
                                read.clips().stream().map(read::shortName), Stream.of(ModelClip.REST.name())));
            } else if (feature == Literals.PHASE_CLIP__PROBLEM_MESH) {
                createNameCombo(clip, feature, read -> Stream.concat(Stream.of(""), read.meshNames().stream()));
            } else {
                panel.row(clip, feature);
            }
        }
    }

    /**
     * Creates a combo of names from the model. The recipe's current value is offered too, even if the model lacks it.
     */
    private void createNameCombo(PhaseClip clip, EAttribute feature, Function<Model, Stream<String>> names) {
        panel.label(ModelLabels.of(feature)).setToolTipText(EcoreUtil.getDocumentation(feature));
        Combo combo = new Combo(panel.grid(), SWT.READ_ONLY);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(SidePanel.COLUMNS - 1, 1)
                .hint(1, SWT.DEFAULT)
                .applyTo(combo);
        combo.addListener(SWT.Selection, event -> {
            String chosen = combo.getText();
            panel.editor()
                    .runAction(() -> panel.editor()
                            .session()
                            .edit(
                                    "Set " + ModelLabels.of(feature),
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
    private void createSection(Recipe recipe, EReference section, Supplier<EObject> settings) {
        panel.heading(ModelLabels.of(section), SidePanel.COLUMNS);
        for (EAttribute feature : section.getEReferenceType().getEAllAttributes()) {
            panel.field(
                    feature,
                    () -> settings.get().eGet(feature),
                    value -> panel.editor().session().editIfValid("Set " + ModelLabels.of(feature), () -> {
                        EObject changed = settings.get();
                        value.ifPresentOrElse(found -> changed.eSet(feature, found), () -> changed.eUnset(feature));
                        recipe.eSet(section, changed);
                    }));
            panel.span(SidePanel.COLUMNS - 1);
        }
    }
}
