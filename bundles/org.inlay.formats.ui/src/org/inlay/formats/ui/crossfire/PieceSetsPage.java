package org.inlay.formats.ui.crossfire;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.importing.CrossfireImporter;
import org.inlay.crossfire.importing.TreeImportChoices;
import org.inlay.crossfire.sets.MaskReading;
import org.inlay.crossfire.sets.PieceSet;
import org.inlay.crossfire.sets.PieceSetPreview;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpriteTypes;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.PreviewCanvas;

/**
 * Lists the sets of walls, roads and rivers, doubtful ones first. Previews each joined up, and lets the user choose how
 * its pieces are interpreted.
 */
final class PieceSetsPage extends WizardPage {
    private final OpenProject open;
    private final Map<String, MaskReading> readings;
    private List<PieceSet> sets = List.of();
    private TableViewer table;
    private Combo reading;
    private Label note;
    private PreviewCanvas preview;
    private Text grounds;

    PieceSetsPage(OpenProject open) {
        super("sets");
        this.open = open;
        this.readings = CrossfireImporter.previousReadings(open.project());
        setTitle("Walls, Roads and Rivers");
        setDescription(
                "Each set becomes a tile that joins up by itself. If its pieces do not meet in the picture, read it in another way.");
    }

    /** Returns only the interpretations that the user has chosen, by the stem of their set. */
    Map<String, MaskReading> readings() {
        return sets.stream()
                .map(PieceSet::stem)
                .filter(readings::containsKey)
                .collect(Collectors.toMap(stem -> stem, readings::get));
    }

    List<String> grounds() {
        return TreeImportChoices.splitList(grounds.getText());
    }

    void show(List<PieceSet> found) {
        sets = found.stream()
                .sorted(Comparator.comparing(set -> set.caveat().isEmpty()))
                .toList();
        table.setInput(sets);
        table.setSelection(new StructuredSelection(sets.stream().limit(1).toList()));
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(4).applyTo(page);
        table = new TableViewer(page, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().span(1, 4).hint(230, 1).applyTo(table.getControl());
        table.setContentProvider(ArrayContentProvider.getInstance());
        table.setLabelProvider(LabelProvider.createTextImageProvider(
                row -> ((PieceSet) row).stem()
                        + (readingOf((PieceSet) row) == MaskReading.NAMED
                                ? ""
                                : "  (" + readingOf((PieceSet) row) + ")"),
                row -> ((PieceSet) row).caveat().isPresent() ? Icons.image(Icons.of("warning")) : null));
        table.addSelectionChangedListener(event -> refresh());
        preview = new PreviewCanvas(page, "No tile is made.");
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, true)
                .hint(600, 310)
                .applyTo(preview);
        note = WidgetFactory.label(SWT.WRAP)
                .layoutData(
                        GridDataFactory.fillDefaults().span(3, 1).hint(1, 40).create())
                .create(page);
        WidgetFactory.label(SWT.NONE).text("Read it").create(page);
        reading = new Combo(page, SWT.READ_ONLY);
        reading.setItems(Stream.of(MaskReading.values()).map(MaskReading::label).toArray(String[]::new));
        GridDataFactory.fillDefaults().span(2, 1).applyTo(reading);
        reading.addListener(
                SWT.Selection,
                event -> selected().ifPresent(set -> {
                    readings.put(set.stem(), MaskReading.values()[reading.getSelectionIndex()]);
                    table.update(set, null);
                    refresh();
                }));
        WidgetFactory.label(SWT.NONE)
                .text("Grounds")
                .tooltip("The tiles that get the wedges of diagonal roads and rivers. The first also lies under those.")
                .create(page);
        grounds = WidgetFactory.text(SWT.BORDER)
                .message("For the wedges of all diagonals, such as grass")
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .create(page);
        WidgetFactory.button(SWT.PUSH)
                .text("Add Tile…")
                .onSelect(event -> ResourcePicker.pick(open, SpriteTypes.TILE, "Choose a Ground")
                        .ifPresent(tile -> grounds.setText(Stream.concat(grounds().stream(), Stream.of(tile.name()))
                                .distinct()
                                .collect(Collectors.joining(", ")))))
                .create(page);
        setControl(page);
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            getShell()
                    .getDisplay()
                    .asyncExec(() -> Optional.of(table.getControl())
                            .filter(list -> !list.isDisposed())
                            .ifPresent(Control::setFocus));
        }
    }

    private void refresh() {
        Optional<PieceSet> set = selected();
        reading.setEnabled(set.isPresent());
        set.ifPresent(found -> reading.select(readingOf(found).ordinal()));
        note.setText(set.map(found -> found.stem() + " "
                        + found.caveat()
                                .orElse("has "
                                        + Wording.count(found.namedPieces().size(), "piece")
                                        + ", which follow the convention")
                        + ".")
                .orElse("The tree has no set."));
        Optional<Pixels> picture = set.filter(found -> readingOf(found) != MaskReading.NONE)
                .map(found -> PieceSetPreview.draw(found, readingOf(found)));
        preview.show(picture.isPresent() ? 1 : 0, frame -> picture.orElseThrow(), 0);
    }

    private Optional<PieceSet> selected() {
        return Optional.ofNullable((PieceSet) table.getStructuredSelection().getFirstElement());
    }

    private MaskReading readingOf(PieceSet set) {
        return readings.getOrDefault(set.stem(), set.proposedReading());
    }
}
