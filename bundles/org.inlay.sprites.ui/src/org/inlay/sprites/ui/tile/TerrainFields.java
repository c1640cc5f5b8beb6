package org.inlay.sprites.ui.tile;

import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.widgets.FormControls;

/** The fields for how a tile meets others: its order, and the tile that it counts as. */
final class TerrainFields {
    private static final int CHOOSE = 1;
    private static final String[] FIXED_ITEMS = {"Itself", "Another tile…"};

    private final TileEditor editor;
    private final Spinner order;
    private final Combo countsAs;
    private boolean isRefreshing;

    TerrainFields(Composite parent, TileEditor editor) {
        this.editor = editor;
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        WidgetFactory.label(SWT.NONE).text("Order").create(row);
        order = WidgetFactory.spinner(SWT.BORDER)
                .bounds(-9999, 9999)
                .tooltip(EcoreUtil.getDocumentation(SpritesPackage.Literals.TILE__ORDER))
                .create(row);
        order.addListener(SWT.Selection, event -> {
            int chosen = order.getSelection();
            if (!isRefreshing && chosen != editor.tile().getOrder()) {
                editor.session().edit("Set Order", () -> editor.tile().setOrder(chosen));
            }
        });
        WidgetFactory.label(SWT.NONE).text("Counts as").create(row);
        countsAs = new Combo(row, SWT.READ_ONLY);
        countsAs.setToolTipText(EcoreUtil.getDocumentation(SpritesPackage.Literals.TILE__COUNTS_AS));
        FormControls.fieldLayout().applyTo(countsAs);
        countsAs.addListener(
                SWT.Selection, event -> editor.session().openProject().runLater(this::chooseCountsAs));
    }

    void refresh(Tile tile) {
        isRefreshing = true;
        if (order.getSelection() != tile.getOrder()) {
            order.setSelection(tile.getOrder());
        }
        String[] items = Stream.concat(
                        Stream.of(FIXED_ITEMS),
                        Stream.ofNullable(tile.getCountsAs())
                                .map(other -> Ref.to(other).name()))
                .toArray(String[]::new);
        FormControls.setItems(countsAs, items);
        countsAs.select(tile.getCountsAs() == null ? 0 : FIXED_ITEMS.length);
        isRefreshing = false;
    }

    private void chooseCountsAs() {
        if (countsAs.isDisposed()) {
            return;
        }
        DocumentSession session = editor.session();
        int index = countsAs.getSelectionIndex();
        if (index == CHOOSE) {
            ResourcePicker.pick(session.openProject(), SpriteTypes.TILE, "Counts As")
                    .flatMap(session.project()::resolve)
                    .ifPresent(other -> session.edit(
                            "Set Counts As",
                            () -> editor.tile().setCountsAs(other == editor.tile() ? null : (Tile) other)));
        } else if (index == 0 && editor.tile().getCountsAs() != null) {
            session.edit("Set Counts As", () -> editor.tile().setCountsAs(null));
        }
        refresh(editor.tile());
    }
}
