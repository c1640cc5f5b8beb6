package org.inlay.assets.ui.editor;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;

/**
 * The base of edit parts that draw something read from an asset's source. If reading is refused, the reason is drawn
 * instead.
 */
abstract class AssetSourceEditPart<S> extends BaseEditPart<AssetEditorMode> {
    static final int MARGIN = 16;

    private final Supplier<S> reader;
    private Optional<S> state = Optional.empty();
    private String failure = "";

    AssetSourceEditPart(AssetEditorMode mode, Supplier<S> reader) {
        super(mode);
        this.reader = reader;
    }

    abstract Dimension sizeOf(S shown);

    abstract void paint(CanvasGraphics gc, S shown);

    final Optional<S> state() {
        return state;
    }

    @Override
    public final Rectangle area() {
        return new Rectangle(new Point(), state.map(this::sizeOf).orElseGet(Dimension::new));
    }

    @Override
    public final Object propertySubject() {
        return model().asset;
    }

    @Override
    protected final void refreshVisuals() {
        try {
            state = Optional.of(reader.get());
        } catch (Refusal refusal) {
            state = Optional.empty();
            failure = RefusalDialogs.asSentence(refusal.getMessage());
        }
        super.refreshVisuals();
    }

    @Override
    protected final void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        state.ifPresentOrElse(
                shown -> paint(gc, shown),
                () -> gc.drawCaption(
                        failure,
                        viewer().visibleArea().shrink(MARGIN, 0),
                        gc.palette().faintInk()));
    }
}
