package org.inlay.ui.form;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;
import org.inlay.core.Ref;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ResourceThumbnails;
import org.inlay.ui.widgets.ThemePalette;

/** One reference in a form: its target's thumbnail, a link that opens the target, and buttons to change it. */
final class ReferenceField {
    private static final int PICTURE = 36;
    private static final int SMALL_PICTURE = 26;

    private final OpenProject open;
    private final Supplier<Optional<Ref>> target;
    private final Composite row;
    private final Canvas picture;
    private final Link name;
    private final Optional<Button> clear;

    /** @param clearer empty if the reference cannot be cleared */
    ReferenceField(
            Composite parent,
            OpenProject open,
            boolean isTight,
            Supplier<Optional<Ref>> target,
            Runnable chooser,
            Optional<Runnable> clearer) {
        this.open = open;
        this.target = target;
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .spacing(isTight ? 3 : 8, 0)
                .applyTo(row);
        picture = new Canvas(row, SWT.NO_FOCUS);
        GridDataFactory.swtDefaults()
                .hint(isTight ? SMALL_PICTURE : PICTURE, isTight ? SMALL_PICTURE : PICTURE)
                .applyTo(picture);
        picture.addPaintListener(event -> {
            Rectangle box = picture.getClientArea();
            PixelImages.drawChecker(event.gc, box, ThemePalette.of(picture));
            target.get()
                    .flatMap(ref -> ResourceThumbnails.of(open.project(), ref, 0))
                    .ifPresent(pixels -> PixelImages.drawFitted(event.gc, pixels, box));
        });
        name = new Link(row, SWT.NONE);
        // One line is measured, so that a long name in a narrow panel is cut off and not wrapped.
        name.setText("None");
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, name.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
                .applyTo(name);
        name.addListener(SWT.Selection, event -> target.get().ifPresent(ref -> Editors.open(open, ref)));
        WidgetFactory.button(SWT.PUSH)
                .text(isTight ? "…" : "Choose…")
                .tooltip("Choose")
                .onSelect(event -> chooser.run())
                .create(row);
        clear = clearer.map(action -> WidgetFactory.button(SWT.PUSH)
                .text(isTight ? "×" : "Clear")
                .tooltip("Clear")
                .onSelect(event -> action.run())
                .create(row));
    }

    Optional<Ref> target() {
        return target.get();
    }

    boolean hasFocus() {
        return Stream.of(row.getChildren()).anyMatch(Control::isFocusControl);
    }

    void refresh() {
        name.setText(target().map(ref -> {
                    String text =
                            LegacyActionTools.escapeMnemonics(ref.shortForm().replace('<', '‹'));
                    return open.project().index().find(ref).isPresent()
                            ? "<a>" + text + "</a>"
                            : text + " does not exist";
                })
                .orElse("None"));
        clear.ifPresent(button -> button.setEnabled(target().isPresent()));
        picture.redraw();
    }
}
