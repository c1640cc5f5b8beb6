package org.inlay.versions.ui.pair;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IWorkbenchPartSite;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.MarkOutline;
import org.inlay.versions.pictures.Picture;
import org.inlay.versions.pictures.PicturePair;

/** Shows two pictures side by side, by swipe or by onion skin, with buttons for the mode, the marks and the zoom. */
public final class PicturePairPane extends Composite {
    private static final int STEPS = 100;

    private static final double BLEND_STEP = 0.05;
    private static final String KEYS = "org.inlay.versions.ui.pictures";

    private final PairCanvas canvas;
    private final List<Runnable> updates = new ArrayList<>();

    public PicturePairPane(Composite parent) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
        Composite bar = new Composite(this, SWT.NONE);
        RowLayoutFactory.fillDefaults().center(true).margins(6, 2).spacing(8).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        canvas = new PairCanvas(this);
        GridDataFactory.fillDefaults().grab(true, true).hint(400, 240).applyTo(canvas);
        for (CompareMode mode : CompareMode.values()) {
            Button button = button(bar, SWT.RADIO, mode.label(), () -> canvas.mode() == mode, on -> {
                if (on) {
                    canvas.setMode(mode);
                }
            });
            hint(button, () -> Keys.after(mode.label(), commandOf(mode)));
        }
        createSlider(bar);
        Button marks = button(bar, SWT.CHECK, "Mark Changes", canvas::showsMarks, canvas::setShowsMarks);
        hint(marks, () -> Keys.after("Outline the cells that differ", KEYS + ".marks"));
        Button play = button(bar, SWT.CHECK, "Play", canvas::isPlaying, canvas::setPlaying);
        hint(play, () -> Keys.after("Play or pause", KEYS + ".play"));
        updates.add(() -> {
            marks.setEnabled(canvas.hasMarks());
            play.setEnabled(canvas.isAnimated());
        });
        ToolBar zoom = new ToolBar(bar, SWT.FLAT);
        ActionControls.addTool(
                zoom, Icons.of("zoom-out"), Keys.after("Zoom Out", KEYS + ".zoomOut"), () -> canvas.zoom(false));
        ActionControls.addTool(
                zoom, Icons.of("zoom-in"), Keys.after("Zoom In", KEYS + ".zoomIn"), () -> canvas.zoom(true));
        ActionControls.addTool(zoom, Icons.of("zoom-fit"), Keys.after("Zoom to Fit", KEYS + ".fit"), canvas::fit);
        canvas.onChange(() -> updates.forEach(Runnable::run));
        updates.forEach(Runnable::run);
    }

    /**
     * Shows two pictures, with their top left corners together. The mode stays, and so does a zoom that the user chose.
     *
     * @param changedAreas the areas to mark on both, in pixels of the pictures
     */
    public void show(ComparedPicture first, ComparedPicture second, List<ImageArea> changedAreas) {
        List<Rectangle> outline = outlineOf(changedAreas);
        canvas.show(first, second, outline, outline);
    }

    /** Shows a resource before and after a change, each side with its own marks. */
    public void show(PicturePair pair, String captionBefore, String captionAfter) {
        String absent = "Not in this version";
        canvas.show(
                ComparedPicture.of(captionBefore, pair.before(), absent),
                ComparedPicture.of(captionAfter, pair.after(), absent),
                marksOf(pair.before()),
                marksOf(pair.after()));
    }

    /** Handles the commands for the pictures while a part is active. */
    public void handleCommands(IWorkbenchPartSite site) {
        EditorActions actions = new EditorActions(site, reason -> {});
        for (CompareMode mode : CompareMode.values()) {
            actions.add(mode.label(), () -> canvas.setMode(mode)).command(commandOf(mode));
        }
        actions.add("Zoom In", () -> canvas.zoom(true)).command(KEYS + ".zoomIn");
        actions.add("Zoom Out", () -> canvas.zoom(false)).command(KEYS + ".zoomOut");
        actions.add("Fit", canvas::fit).command(KEYS + ".fit");
        actions.add("Less", () -> canvas.setBlend(canvas.blend() - BLEND_STEP)).command(KEYS + ".less");
        actions.add("More", () -> canvas.setBlend(canvas.blend() + BLEND_STEP)).command(KEYS + ".more");
        actions.toggle("Mark Changes", canvas::showsMarks, canvas::setShowsMarks)
                .command(KEYS + ".marks");
        actions.toggle("Play", canvas::isPlaying, canvas::setPlaying).command(KEYS + ".play");
        Keys.activate(KEYS, canvas);
        addDisposeListener(event -> actions.releaseCommands());
    }

    private static String commandOf(CompareMode mode) {
        return KEYS + ".mode" + (mode.ordinal() + 1);
    }

    /** Sets a tooltip, and renews it when the pointer comes, since the user may have changed a key. */
    private static void hint(Control control, Supplier<String> text) {
        control.setToolTipText(text.get());
        control.addListener(SWT.MouseEnter, event -> control.setToolTipText(text.get()));
    }

    private static List<Rectangle> marksOf(Optional<Picture> picture) {
        return outlineOf(picture.map(Picture::marks).orElse(List.of()));
    }

    private static List<Rectangle> outlineOf(List<ImageArea> areas) {
        return MarkOutline.edgesOf(areas).stream()
                .map(area -> new Rectangle(area.x(), area.y(), area.width(), area.height()))
                .toList();
    }

    @Override
    public boolean setFocus() {
        return canvas.setFocus();
    }

    private void createSlider(Composite bar) {
        Scale slider = new Scale(bar, SWT.HORIZONTAL);
        slider.setMaximum(STEPS);
        hint(
                slider,
                () -> Keys.inText("Move the divider, or fade between the pictures ({" + KEYS + ".less} and {" + KEYS
                        + ".more})"));
        slider.setLayoutData(new RowData(100, SWT.DEFAULT));
        slider.addListener(SWT.Selection, event -> canvas.setBlend(slider.getSelection() / (double) STEPS));
        updates.add(() -> {
            slider.setEnabled(canvas.mode() != CompareMode.SIDE_BY_SIDE);
            slider.setSelection((int) Math.round(canvas.blend() * STEPS));
        });
    }

    private Button button(Composite bar, int style, String text, BooleanSupplier state, Consumer<Boolean> setter) {
        Button button = new Button(bar, style);
        button.setText(text);
        button.addListener(SWT.Selection, event -> setter.accept(button.getSelection()));
        updates.add(() -> button.setSelection(state.getAsBoolean()));
        return button;
    }
}
