package org.inlay.bake.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.dialogs.ListSelectionDialog;
import org.inlay.bake.MeshChoice;
import org.inlay.bake.model.EquipmentLayer;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.rig.Model;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;

/** Lists the meshes of a model. A tick shows a mesh, and the buttons move the selected ones to a layer and back. */
final class MeshChecklist {
    private static final int LAYER_COLUMN = 90;

    private final Composite area;
    private final Table table;
    private final Button toLayer;
    private final Button toBody;
    private final Button over;
    private final BiConsumer<String, Consumer<Recipe>> editor;
    private Optional<Model> model = Optional.empty();
    private MeshAssignment meshes;
    private Recipe shownRecipe;

    /** @param editor receives the label of a change and the change, and calls {@link #show} afterwards */
    MeshChecklist(Composite parent, BiConsumer<String, Consumer<Recipe>> editor) {
        this.editor = editor;
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(4, 4).applyTo(area);
        Composite holder = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(1, 1).applyTo(holder);
        TableColumnLayout columns = new TableColumnLayout();
        holder.setLayout(columns);
        table = new Table(holder, SWT.CHECK | SWT.MULTI | SWT.FULL_SELECTION | SWT.BORDER);
        table.setHeaderVisible(true);
        columns.setColumnData(WidgetFactory.tableColumn(SWT.NONE).text("Mesh").create(table), new ColumnWeightData(1));
        columns.setColumnData(
                WidgetFactory.tableColumn(SWT.NONE).text("Layer").create(table), new ColumnPixelData(LAYER_COLUMN));
        table.addListener(SWT.Selection, event -> {
            if (event.detail == SWT.CHECK) {
                tick((TableItem) event.item);
            }
            enableButtons();
        });
        table.addListener(SWT.DefaultSelection, event -> askForLayer());
        toLayer = createButton("To Layer…", "Bake the selected meshes as a sheet of their own", this::askForLayer);
        toBody = createButton("To Body", "Bake the selected meshes with the body", () -> {
            List<String> chosen = selected();
            editor.accept("Move to the Body", recipe -> meshes.moveToBody(recipe, chosen));
        });
        over = createButton("Over…", "Choose the earlier layers that are always worn with this one", this::askForOver);
        enableButtons();
    }

    Control control() {
        return area;
    }

    void show(Optional<Model> shown, Recipe recipe) {
        shownRecipe = recipe;
        if (shown.orElse(null) != model.orElse(null)) {
            model = shown;
            table.removeAll();
            shown.ifPresent(read -> {
                meshes = new MeshAssignment(read);
                meshes.names().forEach(name -> new TableItem(table, SWT.NONE).setText(name));
            });
        }
        for (TableItem item : table.getItems()) {
            boolean isShown = !meshes.isHidden(recipe, item.getText());
            List<String> layers = meshes.layersOf(recipe, item.getText());
            item.setChecked(isShown);
            item.setText(1, !isShown ? "" : layers.isEmpty() ? "Body" : String.join(", ", layers));
        }
        enableButtons();
    }

    private Button createButton(String text, String tip, Runnable action) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .tooltip(tip)
                .onSelect(event -> action.run())
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .create(area);
    }

    private void enableButtons() {
        toLayer.setEnabled(table.getSelectionCount() > 0);
        toBody.setEnabled(table.getSelectionCount() > 0);
        over.setEnabled(selectedLayer() > 0);
    }

    /** Returns the index of the first selected mesh's layer, or -1. */
    private int selectedLayer() {
        return selected().stream()
                .limit(1)
                .flatMap(part -> meshes.layersOf(shownRecipe, part).stream())
                .mapToInt(name -> layerNames().indexOf(name))
                .findFirst()
                .orElse(-1);
    }

    private List<String> layerNames() {
        return shownRecipe.getLayers().stream().map(EquipmentLayer::getName).toList();
    }

    private void askForOver() {
        int index = selectedLayer();
        ListSelectionDialog dialog = ListSelectionDialog.of(layerNames().subList(0, index))
                .title("Worn Over")
                .message("Tick the layers that are always worn with "
                        + layerNames().get(index) + ". They hide it as the body does.")
                .preselect(shownRecipe.getLayers().get(index).getOver().toArray())
                .create(table.getShell());
        if (dialog.open() == Window.OK) {
            List<String> names =
                    Stream.of(dialog.getResult()).map(String.class::cast).toList();
            editor.accept(
                    "Set Over",
                    recipe ->
                            ECollections.setEList(recipe.getLayers().get(index).getOver(), names));
        }
    }

    private List<String> selected() {
        return Stream.of(table.getSelection()).map(TableItem::getText).toList();
    }

    /** The tick of a selected row stands for all selected rows. */
    private void tick(TableItem item) {
        List<String> chosen = selected().contains(item.getText()) ? selected() : List.of(item.getText());
        if (item.getChecked()) {
            editor.accept(
                    "Show Meshes",
                    recipe -> meshes.moveToBody(
                            recipe,
                            chosen.stream()
                                    .filter(part -> meshes.isHidden(recipe, part))
                                    .toList()));
        } else {
            editor.accept("Hide Meshes", recipe -> meshes.hide(recipe, chosen));
        }
    }

    private void askForLayer() {
        List<String> chosen = selected();
        if (chosen.isEmpty()) {
            return;
        }
        InputDialog dialog = new InputDialog(
                table.getShell(),
                "Move to Layer",
                "The layer's name, new or in use. It ends the names of its sheet and its animation.",
                Names.from(chosen.get(0)).map(Names::key).orElse("equipment"),
                name -> {
                    try {
                        new MeshChoice.Equipment(name, chosen, List.of());
                        return null;
                    } catch (Refusal refusal) {
                        return RefusalDialogs.asSentence(refusal.getMessage());
                    }
                });
        if (dialog.open() == Window.OK) {
            editor.accept("Move to a Layer", recipe -> meshes.moveToLayer(recipe, chosen, dialog.getValue()));
        }
    }
}
