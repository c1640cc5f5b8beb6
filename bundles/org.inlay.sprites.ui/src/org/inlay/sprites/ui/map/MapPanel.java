package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Stroke;
import org.inlay.sprites.model.Subtype;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.ResourceList;

/** The panel beside a map: what to paint with, and why a cell shows what it does. */
final class MapPanel {
    private static final int WIDTH = 310;
    private static final int MAX_OVERLAYS = 16;
    private static final Set<String> PAINT_TYPES =
            Set.of(SpriteTypes.MATERIAL, SpriteTypes.TILE, SpriteTypes.ANIMATION);

    private final Project project;
    private final ResourceList list;
    private final Label chosen;
    private final Combo subtypes;
    private final Spinner overlay;
    private final ContextExplanationTable explanation;
    private final Random random = new Random();
    private Optional<MapPaint> paint = Optional.empty();

    /** @param picked called when the user has chosen a paint from the list */
    MapPanel(Composite parent, OpenProject open, Runnable picked) {
        project = open.project();
        Composite panel = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().hint(WIDTH, 1).applyTo(panel);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(8, 6)
                .spacing(8, 6)
                .applyTo(panel);
        GridDataFactory wide =
                GridDataFactory.fillDefaults().span(2, 1).grab(true, false).hint(1, SWT.DEFAULT);
        Text filter = WidgetFactory.text(SWT.BORDER)
                .message("Find a material, tile or animation")
                .layoutData(wide.create())
                .create(panel);
        list = new ResourceList(panel, type -> PAINT_TYPES.contains(type.name()), entry -> {});
        wide.copy().grab(true, true).hint(1, 120).applyTo(list.viewer().getControl());
        list.reverseTypes();
        list.show(Optional.of(open));
        open.onChange(panel, changed -> list.refresh());
        filter.addModifyListener(event -> list.filter(filter.getText()));
        filter.addListener(SWT.DefaultSelection, event -> list.focusFirst());
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                list.focusFirst();
            }
        });
        chosen = WidgetFactory.label(SWT.NONE).layoutData(wide.create()).create(panel);
        WidgetFactory.label(SWT.NONE).text("Subtype").create(panel);
        subtypes = new Combo(panel, SWT.READ_ONLY);
        wide.copy().span(1, 1).applyTo(subtypes);
        WidgetFactory.label(SWT.NONE).text("Overlay").create(panel);
        overlay = WidgetFactory.spinner(SWT.BORDER)
                .bounds(1, MAX_OVERLAYS)
                .tooltip("Tiles and animations go into overlays. A higher one is drawn over a lower one.")
                .layoutData(wide.copy().span(1, 1).create())
                .create(panel);
        explanation = new ContextExplanationTable(panel, open, "Choose ? and click a cell to ask why");
        wide.copy().hint(1, 110).applyTo(explanation.control());
        list.viewer()
                .addSelectionChangedListener(event -> list.selection().stream()
                        .findFirst()
                        .flatMap(entry -> project.resolve(entry.ref()))
                        .flatMap(MapPaint::of)
                        .ifPresent(wanted -> {
                            choose(Optional.of(wanted), layer());
                            picked.run();
                        }));
        choose(
                project.index().entries(project.types().get(SpriteTypes.MATERIAL)).stream()
                        .reduce((earlier, later) -> later)
                        .flatMap(entry -> project.resolve(entry.ref()))
                        .flatMap(MapPaint::of),
                0);
    }

    ContextExplanationTable explanation() {
        return explanation;
    }

    boolean hasPaint() {
        return paint.isPresent();
    }

    /** The plane that the paint goes into, and that the eraser works on. */
    int layer() {
        return paint.filter(MapPaint.OfMaterial.class::isInstance).isPresent()
                ? Stroke.BLOCKS
                : overlay.getSelection() - 1;
    }

    /** Returns the paint for the next cell. If the subtype is Random, each call picks one anew. */
    Optional<MapPaint> nextPaint() {
        return paint.map(held -> held.current(project)).map(held -> {
            if (!(held instanceof MapPaint.OfMaterial block)
                    || block.material().getSubtypes().isEmpty()) {
                return held;
            }
            List<Subtype> all = block.material().getSubtypes();
            int index = subtypes.getSelectionIndex();
            return new MapPaint.OfMaterial(
                    block.material(),
                    all.get(
                                    index >= 0 && index < Math.min(all.size(), subtypes.getItemCount() - 1)
                                            ? index
                                            : random.nextInt(all.size()))
                            .getModifier());
        });
    }

    void choose(Optional<MapPaint> wanted, int layer) {
        paint = wanted;
        if (!list.selection().stream()
                .map(Entry::ref)
                .findFirst()
                .equals(wanted.map(held -> Ref.to(held.resource())))) {
            list.viewer().getTable().deselectAll(); // the paint was not chosen from the list, as with the pipette
        }
        chosen.setText(wanted.map(held -> "Painting with "
                        + LegacyActionTools.escapeMnemonics(
                                Ref.to(held.resource()).toString()))
                .orElse("Choose something to paint with"));
        subtypes.removeAll();
        if (wanted.orElse(null) instanceof MapPaint.OfMaterial block) {
            block.material().getSubtypes().forEach(subtype -> subtypes.add("Modifier " + subtype.getModifier()));
            subtypes.add("Random");
            subtypes.select(Math.max(0, subtypes.indexOf("Modifier " + block.modifier())));
        }
        overlay.setSelection(Math.max(0, layer) + 1);
        subtypes.setEnabled(subtypes.getItemCount() > 0);
        overlay.setEnabled(!subtypes.getEnabled());
    }
}
