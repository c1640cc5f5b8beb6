package org.inlay.sprites.ui.animation;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.values.PixelArea;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/**
 * The panel beside the lanes: one frame large, and its boxes, points and events. The kind and the name at its top say
 * which marker is chosen, and stay from frame to frame.
 */
final class MarkerPanel {
    private static final int LIST_HEIGHT = 72;
    private static final int COLUMN_WIDTH = 80;

    private final AnimationEditor editor;
    private final Composite panel;
    private final Label title;
    private final Combo kinds;
    private final Combo names;
    private final FrameCanvas canvas;
    private final Table list;
    private final EditorAction removeAction;

    private final MarkerNames markerNames = new MarkerNames();
    private List<FrameMarker> listed = List.of();

    MarkerPanel(AnimationEditor editor, EditorActions actions, Composite parent) {
        this.editor = editor;
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(4, 2)
                .spacing(4, 2)
                .applyTo(panel);
        kinds = new Combo(panel, SWT.READ_ONLY);
        Stream.of(FrameMarker.Kind.values()).map(FrameMarker.Kind::label).forEach(kinds::add);
        kinds.select(0);
        kinds.setToolTipText("The kind of marker");
        names = new Combo(panel, SWT.DROP_DOWN);
        names.setToolTipText("The marker's name, by which the game knows it");
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(names);
        EditorAction add = actions.add("Add Marker", this::add)
                .icon(Icons.of("add"))
                .hint("Put a marker of this kind and name on the frame")
                .disabledWhen(() -> EditorAction.reasonIf(shown().isEmpty(), "Add a frame first.")
                        .or(() -> EditorAction.reasonIf(name().isEmpty(), "Type a name first."))
                        .or(() -> chosen().map(marker -> "The frame has this marker already.")));
        EditorAction toSelected = actions.add("Copy to Selected Frames", () -> copyTo(otherSelected()))
                .icon(Icons.of("duplicate"))
                .hint("Copy the marker to the other selected frames")
                .disabledWhen(() -> whyNoMarker()
                        .or(() -> EditorAction.reasonIf(
                                otherSelected().isEmpty(),
                                Keys.inText("Select further frames with {M1} or Shift first."))));
        EditorAction toRow = actions.add(
                        "Copy to Whole Row", () -> copyTo(shown().orElseThrow().row()))
                .icon(Icons.of(MarkerPanel.class, "copy-to-row"))
                .hint("Copy the marker to every frame of this facing")
                .disabledWhen(this::whyNoMarker);
        removeAction = actions.add("Remove Marker", this::remove)
                .icon(Icons.of("delete"))
                .hint("Remove the marker from this frame and the selected ones")
                .disabledWhen(this::whyNoMarker);
        // The editor handles Delete, and passes it on while the focus is here.
        removeAction.setActionDefinitionId(IWorkbenchCommandConstants.EDIT_DELETE);
        ToolBarManager bar = new ToolBarManager(SWT.FLAT);
        Stream.of(add, toSelected, toRow, removeAction).forEach(bar::add);
        ActionControls.createToolBar(bar, panel);
        canvas = new FrameCanvas(panel, this);
        GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(1, 1).applyTo(canvas);
        title = new Label(panel, SWT.NONE);
        GridDataFactory.fillDefaults().span(3, 1).hint(1, SWT.DEFAULT).applyTo(title);
        list = new Table(panel, SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().span(3, 1).hint(1, LIST_HEIGHT).applyTo(list);
        Stream.of(3, 2, 3).forEach(halves -> new TableColumn(list, SWT.NONE).setWidth(halves * COLUMN_WIDTH / 2));
        list.addListener(SWT.Selection, event -> {
            if (list.getSelectionIndex() >= 0) {
                choose(listed.get(list.getSelectionIndex()));
            }
        });
        listenToCombos(add);
    }

    private void listenToCombos(EditorAction add) {
        kinds.addListener(SWT.Selection, event -> {
            names.setText(offeredNames().get(0));
            editor.markerChosen();
        });
        for (int type : List.of(SWT.MouseEnter, SWT.FocusIn)) {
            Stream.of(kinds, names)
                    .forEach(combo -> combo.addListener(
                            type,
                            event -> markerNames.search(names, editor.session().openProject(), this::offerNames)));
        }
        names.addListener(SWT.Modify, event -> {
            if (names.isFocusControl()) {
                editor.markerChosen();
            }
        });
        names.addListener(SWT.Selection, event -> editor.markerChosen());
        names.addListener(SWT.DefaultSelection, event -> {
            add.run();
            canvas.setFocus();
        });
    }

    void refresh() {
        if (!names.isFocusControl()) {
            offerNames();
        }
        List<FrameMarker> markers = shown().map(DrawnFrame::markers).orElse(List.of());
        if (!markers.equals(listed)) {
            listed = markers;
            list.removeAll();
            for (FrameMarker marker : markers) {
                TableItem item = new TableItem(list, SWT.NONE);
                item.setText(new String[] {marker.name(), marker.kind().label(), placeOf(marker)});
                item.setForeground(0, MarkerColours.of(marker.name()));
            }
        }
        list.deselectAll();
        chosen().ifPresent(marker -> list.select(listed.indexOf(marker)));
        title.setText(shown().map(
                        shown -> Lane.of(shown.frame()).orElseThrow().facing() + (shown.isMirrored() ? " mirrored" : "")
                                + ", frame " + (shown.row().indexOf(shown.frame()) + 1) + " of "
                                + shown.row().size()
                                + (chosen().isPresent()
                                        ? ""
                                        : switch (kind()) {
                                            case BOX -> ". Drag to draw a box.";
                                            case POINT -> ". Click to place a point.";
                                            case EVENT -> ". Click + to add an event.";
                                        }))
                .orElse("This facing has no frames."));
        canvas.redraw();
    }

    Optional<DrawnFrame> shown() {
        return editor.shownFrame();
    }

    boolean showsOnionSkin() {
        return editor.showsOnionSkin();
    }

    FrameMarker.Kind kind() {
        return FrameMarker.Kind.values()[kinds.getSelectionIndex()];
    }

    boolean isChosen(FrameMarker marker) {
        return marker.is(kind(), name());
    }

    /** The chosen marker, if the shown frame has it. */
    Optional<FrameMarker> chosen() {
        return shown().stream()
                .flatMap(shown -> shown.markers().stream())
                .filter(this::isChosen)
                .findFirst();
    }

    void choose(FrameMarker marker) {
        kinds.select(marker.kind().ordinal());
        names.setText(marker.name());
        editor.markerChosen();
    }

    /** Returns a marker of the chosen kind and name. Empty while there is no name. */
    Optional<FrameMarker> newMarker(PixelArea area) {
        return Optional.of(name()).filter(name -> !name.isEmpty()).map(name -> new FrameMarker(kind(), name, area));
    }

    /** Puts a marker on the shown frame, as one step that can be undone. */
    void put(FrameMarker marker) {
        shown().filter(shown -> !shown.markers().contains(marker))
                .ifPresent(shown -> editor.session()
                        .edit(
                                (chosen().isPresent() ? "Change " : "Add ")
                                        + marker.kind().label(),
                                () -> shown.converted(marker).putOn(shown.frame())));
    }

    /** Whether the keyboard is in the panel, so that Delete means a marker. */
    boolean hasFocus() {
        return Stream.of(panel.getChildren()).anyMatch(Control::isFocusControl);
    }

    EditorAction removeAction() {
        return removeAction;
    }

    private List<String> offeredNames() {
        return markerNames.offered(editor.animation(), kind());
    }

    /** Renews the list of names, and keeps what has been typed. */
    private void offerNames() {
        String[] offered = offeredNames().toArray(String[]::new);
        if (!Arrays.equals(offered, names.getItems())) {
            String typed = names.getItemCount() == 0 ? offered[0] : names.getText();
            Point selection = names.getSelection();
            names.setItems(offered);
            names.setText(typed);
            names.setSelection(selection);
        }
    }

    private String name() {
        return names.getText().strip();
    }

    private void add() {
        Pixels art = shown().orElseThrow().art();
        int parts = kind() == FrameMarker.Kind.POINT ? 2 : 4;
        newMarker(new PixelArea(
                        art.width() / parts,
                        art.height() / parts,
                        Math.max(1, art.width() / 2),
                        Math.max(1, art.height() / 2)))
                .ifPresent(this::put);
        canvas.setFocus();
    }

    private void copyTo(List<Frame> frames) {
        FrameMarker stored = shown().orElseThrow().converted(chosen().orElseThrow());
        editor.session().edit("Copy " + stored.kind().label(), () -> frames.forEach(stored::putOn));
    }

    private void remove() {
        FrameMarker marker = chosen().orElseThrow();
        List<Frame> frames = Stream.concat(Stream.of(shown().orElseThrow().frame()), otherSelected().stream())
                .toList();
        editor.session().edit("Remove " + marker.kind().label(), () -> frames.forEach(marker::removeFrom));
    }

    private List<Frame> otherSelected() {
        return editor.viewer().selected(Frame.class).stream()
                .filter(frame -> shown().filter(shown -> shown.frame() == frame).isEmpty())
                .toList();
    }

    private Optional<String> whyNoMarker() {
        return EditorAction.reasonIf(chosen().isEmpty(), "Choose one of the frame's markers first.");
    }

    private static String placeOf(FrameMarker marker) {
        return switch (marker.kind()) {
            case BOX -> marker.area().toString();
            case POINT -> marker.area().x() + "," + marker.area().y();
            case EVENT -> "";
        };
    }
}
