package org.inlay.sprites.ui.map;

import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.sprites.model.MapObject;
import org.inlay.ui.widgets.Keys;

/**
 * The panel beside a map: its layers above, and below them the pages for sprites, other paints, properties and Explain.
 */
final class MapSidePanel {
    /** The pages, in their order. */
    enum Page {
        SHEETS,
        LIBRARY,
        PROPERTIES,
        EXPLAIN
    }

    private final MapEditor editor;
    private final LayerPanel layers;
    private final CTabFolder pages;
    private final SheetPalette sheets;
    private final ResourcePalette resources;
    private final MapDetailsPanel details;
    private final ContextExplanationTable explanation;

    MapSidePanel(Composite parent, MapActions mapActions, LayerActions layerActions) {
        this.editor = mapActions.editor();
        MapWorkspace workspace = mapActions.workspace();
        SashForm halves = new SashForm(parent, SWT.VERTICAL);
        layers = new LayerPanel(halves, workspace, layerActions, () -> {
            editor.viewer().deselectAll();
            show(Page.PROPERTIES);
        });
        pages = new CTabFolder(halves, SWT.FLAT);
        halves.setWeights(3, 7);
        sheets = new SheetPalette(pages, workspace);
        resources = new ResourcePalette(pages, workspace);
        details = new MapDetailsPanel(pages, mapActions);
        explanation = new ContextExplanationTable(
                pages, workspace.session().openProject(), "Click a cell with the ? tool to see why it has its picture");
        addPage("Sheets", sheets.page());
        addPage("Library", resources.page());
        addPage("Properties", details.page());
        addPage("Explain", explanation.control());
        pages.setSelection(0);
        pages.addListener(SWT.Selection, event -> refresh());
        workspace.session().openProject().onChange(parent, changed -> {
            if (!changed.equals(Set.of(editor.ref()))) {
                resources.refreshList();
                sheets.repaint();
            }
        });
        // The tools' keys work in the palettes too, and a click in one gives the focus back to the canvas.
        for (Control palette : Stream.concat(
                        resources.controls().stream(), Stream.of(sheets.picture(), layers.control()))
                .toList()) {
            Keys.activate(MapActions.KEYS, palette);
            palette.addListener(
                    SWT.MouseUp,
                    event -> workspace.session().openProject().runLater(() -> {
                        if (event.button == 1 && !palette.isDisposed() && palette.isFocusControl()) {
                            editor.setFocus();
                        }
                    }));
        }
    }

    void show(Page page) {
        pages.setSelection(page.ordinal());
        refresh();
    }

    void refresh() {
        layers.refresh();
        sheets.refresh();
        resources.refresh();
        // A hidden form is kept up to date too, since its fields would otherwise hold objects that are gone.
        details.show(editor.viewer().selected(MapObject.class));
        if (pages.getSelectionIndex() == Page.EXPLAIN.ordinal()) {
            explanation.show(editor.canvas().marked());
        }
    }

    private void addPage(String title, Control content) {
        CTabItem item = new CTabItem(pages, SWT.NONE);
        item.setText(title);
        item.setControl(content);
    }
}
