package org.inlay.assets.ui.editor;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.AssetSources;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.canvas.BaseEditPart;

/**
 * The part of the asset editor that is specific to one kind of asset. It is replaced when the asset's kind, source or
 * referenced resource changes.
 */
abstract class AssetEditorMode {
    private static final int MARGINS = 64;
    private static final int MAX_INITIAL_ZOOM = 6;

    final AssetEditor editor;
    final Asset asset;
    final Project project;
    final AssetSources sources;

    AssetEditorMode(AssetEditor editor) {
        this.editor = editor;
        this.asset = editor.asset();
        this.project = editor.session().project();
        this.sources = AssetSources.of(project);
    }

    /** Runs some work, and returns empty if it is refused. The asset's content rule reports the cause. */
    static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Refusal reportedByTheRule) {
            return Optional.empty();
        }
    }

    /** Adds this mode's controls to the row below the canvas. */
    abstract void createDetails(Composite row);

    abstract BaseEditPart<?> createContents();

    /**
     * Updates the controls below the canvas, and returns the summary line that is shown above them.
     *
     * @throws Refusal if the source cannot be read
     */
    abstract String refreshDetails();

    abstract String hint();

    double firstZoom(@SuppressWarnings("unused") Point room) {
        return 1;
    }

    /** Advances any animation or playback. Returns whether more ticks are needed. */
    boolean tick() {
        return false;
    }

    /** Handles an arrow key that was pressed on the canvas. Each direction is -1, 0 or 1. */
    @SuppressWarnings("unused")
    void arrowPressed(int right, int down) {
        // Most modes have no keys of their own.
    }

    /** A control that takes the place of the canvas. */
    Optional<Control> canvasReplacement() {
        return Optional.empty();
    }

    /** Creates a control that shares the canvas's room, to the left of it. */
    Optional<Control> createOverview(@SuppressWarnings("unused") Composite parent) {
        return Optional.empty();
    }

    Optional<ITextFileBuffer> textBuffer() {
        return Optional.empty();
    }

    void dispose() {
        // Most modes hold nothing but their controls.
    }

    final void edit(String label, Runnable change) {
        editor.session().edit(label, change);
    }

    final Text field(Composite row, String label, int width, Supplier<String> getter, Consumer<String> setter) {
        WidgetFactory.label(SWT.NONE).text(label).create(row);
        Text text = editor.text(row, getter, setter);
        text.setLayoutData(new RowData(width, SWT.DEFAULT));
        return text;
    }

    static Button checkBox(Composite row, String text, Consumer<Boolean> setter) {
        return WidgetFactory.button(SWT.CHECK)
                .text(text)
                .onSelect(event -> setter.accept(((Button) event.widget).getSelection()))
                .create(row);
    }

    /** Opens a resource in its own editor, after the current click has been handled. */
    final void open(EObject resource) {
        Ref ref = Ref.to(resource);
        OpenProject open = editor.session().openProject();
        open.runLater(() -> Editors.open(open, ref));
    }

    static double fittingZoom(int width, int height, Point room) {
        return Math.min(
                MAX_INITIAL_ZOOM, Math.min((room.x - MARGINS) / (double) width, (room.y - MARGINS) / (double) height));
    }
}
