package org.inlay.assets.ui.editor;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Refusals;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Part;

/**
 * The base of edit parts that draw something read from an asset's source. If reading is refused, the reason is drawn
 * instead.
 */
abstract class SourcePart<S> extends Part<Mode> {
    static final int MARGIN = 16;

    private final Supplier<S> reader;
    private Optional<S> state = Optional.empty();
    private String failure = "";

    SourcePart(Mode mode, Supplier<S> reader) {
        super(mode);
        this.reader = reader;
    }

    abstract Dimension sizeOf(S shown);

    abstract void paint(Brush brush, S shown);

    final Optional<S> state() {
        return state;
    }

    @Override
    public final Rectangle area() {
        return new Rectangle(new Point(), state.map(this::sizeOf).orElseGet(Dimension::new));
    }

    @Override
    public final Object subject() {
        return model().asset;
    }

    @Override
    protected final void refreshVisuals() {
        try {
            state = Optional.of(reader.get());
        } catch (Refusal refusal) {
            state = Optional.empty();
            failure = Refusals.sentence(refusal.getMessage());
        }
        super.refreshVisuals();
    }

    @Override
    protected final void paint(Brush brush) {
        brush.fill(brush.clip(), brush.palette().backdrop(), Brush.OPAQUE);
        state.ifPresentOrElse(
                shown -> paint(brush, shown),
                () -> brush.caption(
                        failure,
                        viewer().sight().shrink(MARGIN, 0),
                        brush.palette().faintInk()));
    }
}
