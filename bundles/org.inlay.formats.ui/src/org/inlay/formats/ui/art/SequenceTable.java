package org.inlay.formats.ui.art;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.interop.art.SequenceRole;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.PreviewCanvas;

/** Lists what a source holds beside a preview, and lets the user say what each sequence becomes. */
final class SequenceTable {
    private static final String OWN = "An animation of its own";
    private static final String SKIP = "Nothing";

    private final Composite control;
    private final TableViewer table;
    private final PreviewCanvas preview;
    private final Combo phase;
    private final Combo facing;
    private final Map<String, SequenceRole> changed = new LinkedHashMap<>();
    private Map<String, SequenceRole> remembered = Map.of();
    private boolean hasRoles;
    private boolean isFilling;

    SequenceTable(Composite parent) {
        control = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 6).applyTo(control);
        table = new TableViewer(control, SWT.BORDER | SWT.FULL_SELECTION | SWT.VIRTUAL);
        GridDataFactory.fillDefaults().span(1, 2).grab(false, true).hint(420, 1).applyTo(table.getControl());
        table.getTable().setHeaderVisible(true);
        table.setContentProvider(ArrayContentProvider.getInstance());
        FormControls.addColumn(
                table,
                "In the source",
                170,
                row -> row instanceof CelSequence sequence
                        ? sequence.name()
                        : row instanceof ImportedTerrain terrain
                                ? terrain.name()
                                : row instanceof ImportedMap map
                                        ? map.title().isEmpty() ? "The map" : map.title()
                                        : "All pictures");
        FormControls.addColumn(
                table,
                "Frames",
                70,
                row -> row instanceof CelSequence sequence
                        ? String.valueOf(sequence.steps().size())
                        : "");
        FormControls.addColumn(table, "Becomes", 160, this::outcome);
        preview = new PreviewCanvas(control, "No preview");
        GridDataFactory.fillDefaults().grab(true, true).applyTo(preview);
        Composite choices = WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults().numColumns(3).create())
                .layoutData(ImportArtPage.filling())
                .create(control);
        WidgetFactory.label(SWT.NONE).text("&Phase").create(choices);
        phase = new Combo(choices, SWT.DROP_DOWN);
        phase.setItems(Playback.DEFAULT_PHASE, SequenceRole.MOVING, OWN, SKIP);
        phase.setToolTipText("Choose, or type a phase of any name");
        facing = new Combo(choices, SWT.READ_ONLY);
        Facing.VALUES.forEach(known -> facing.add(known.getLiteral()));
        for (Combo combo : List.of(phase, facing)) {
            combo.setLayoutData(ImportArtPage.filling());
            combo.addModifyListener(event -> assignRole());
        }
        table.addSelectionChangedListener(event -> showSelectedRow());
    }

    Control control() {
        return control;
    }

    /** @param earlier the roles that the last import was given */
    void show(List<Artwork> artworks, boolean withRoles, Map<String, SequenceRole> earlier) {
        hasRoles = withRoles;
        remembered = earlier;
        changed.clear();
        Stream<Stream<?>> rows = Stream.of(
                artworks.stream().flatMap(artwork -> artwork.maps().stream()),
                artworks.stream().flatMap(artwork -> artwork.terrains().stream()),
                artworks.stream()
                        .flatMap(artwork -> artwork.sequences().stream())
                        .filter(sequence -> withRoles || sequence.steps().size() > 1),
                artworks.stream().filter(artwork -> !artwork.cels().isEmpty()));
        table.setInput(rows.flatMap(some -> some).toList());
        table.getTable().select(0);
        showSelectedRow();
    }

    Map<String, SequenceRole> changedRoles() {
        return changed;
    }

    private Optional<Object> selected() {
        return Optional.of(table.getTable().getSelectionIndex())
                .filter(index -> index >= 0)
                .map(((List<?>) table.getInput())::get);
    }

    private SequenceRole roleOf(CelSequence sequence) {
        return changed.getOrDefault(sequence.name(), remembered.getOrDefault(sequence.name(), sequence.role()));
    }

    private String outcome(Object row) {
        if (row instanceof CelSequence sequence) {
            SequenceRole role = roleOf(sequence);
            return role.isPhase()
                    ? role.phase() + ", " + role.facing()
                    : role.equals(SequenceRole.OWN_ANIMATION) ? "An animation" : SKIP;
        }
        return row instanceof ImportedTerrain terrain
                ? terrain.cases().size() > 1 ? "A tile of " + terrain.cases().size() + " cases" : "A plain tile"
                : row instanceof ImportedMap importedMap
                        ? "A map of " + importedMap.model().getSize()
                        : Wording.count(((Artwork) row).cels().size(), "sprite");
    }

    private void showSelectedRow() {
        Optional<SequenceRole> role =
                selected().filter(row -> hasRoles && row instanceof CelSequence).map(row -> roleOf((CelSequence) row));
        isFilling = true;
        phase.setText(role.map(found ->
                        found.isPhase() ? found.phase() : found.equals(SequenceRole.OWN_ANIMATION) ? OWN : SKIP)
                .orElse(""));
        facing.select(role.map(SequenceRole::facing).orElse(Facing.SOUTH).getValue());
        isFilling = false;
        phase.getParent().setVisible(role.isPresent());
        facing.setVisible(role.filter(SequenceRole::isPhase).isPresent());
        Object row = selected().orElse(null);
        if (row instanceof CelSequence sequence) {
            // Repeat each frame once for each hundredth of a second, so that it shows for its own duration.
            List<Pixels> ticks = sequence.steps().stream()
                    .flatMap(step ->
                            Collections.nCopies(
                                    (int) Math.max(1, Math.min(500, step.micros() / 10_000)),
                                    step.cel().pixels())
                                    .stream())
                    .toList();
            preview.show(ticks.size(), ticks::get, 10_000);
        } else {
            Optional<Pixels> picture = Optional.ofNullable(row).map(SourcePictures::of);
            preview.show(picture.isPresent() ? 1 : 0, frame -> picture.orElseThrow(), 0);
        }
    }

    private void assignRole() {
        String typed = phase.getText().replaceAll("[,=:]", "").strip();
        if (!isFilling && !typed.isEmpty() && selected().orElse(null) instanceof CelSequence sequence) {
            changed.put(
                    sequence.name(),
                    typed.equals(OWN)
                            ? SequenceRole.OWN_ANIMATION
                            : typed.equals(SKIP)
                                    ? SequenceRole.SKIP
                                    : SequenceRole.parse(typed + ":" + facing.getText()));
            facing.setVisible(roleOf(sequence).isPhase());
            table.update(sequence, null);
        }
    }
}
