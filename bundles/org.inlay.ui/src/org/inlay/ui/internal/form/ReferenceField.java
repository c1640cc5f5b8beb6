package org.inlay.ui.internal.form;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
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
import org.inlay.core.LocalReferences;
import org.inlay.core.Ref;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ResourceThumbnails;
import org.inlay.ui.widgets.ThemePalette;

/** One reference in a form: a link to its target, buttons to change it, and a thumbnail if the target is a resource. */
final class ReferenceField {
    private static final int PICTURE = 36;
    private static final int SMALL_PICTURE = 26;

    private final OpenProject open;
    private final Supplier<Optional<EObject>> target;
    private final Composite row;
    private final Optional<Canvas> picture;
    private final Link name;
    private final Optional<Button> clear;

    /** @param clearer empty if the reference cannot be cleared */
    ReferenceField(
            Composite parent,
            DocumentEditor<?> editor,
            EReference feature,
            boolean isTight,
            Supplier<Optional<EObject>> target,
            Runnable chooser,
            Optional<Runnable> clearer) {
        this.open = editor.session().openProject();
        this.target = target;
        row = new Composite(parent, SWT.NONE);

        picture = open.project().types().isLocal(feature)
                ? Optional.empty()
                : Optional.of(createPicture(isTight ? SMALL_PICTURE : PICTURE));
        name = new Link(row, SWT.NONE);
        // One line is measured, so that a long name in a narrow panel is cut off and not wrapped.
        name.setText("None");
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, name.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
                .applyTo(name);
        name.addListener(
                SWT.Selection,
                event -> target().ifPresentOrElse(
                                ref -> Editors.open(open, ref),
                                () -> target.get().ifPresent(editor::reveal)));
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
        GridLayoutFactory.fillDefaults()
                .numColumns(row.getChildren().length)
                .spacing(isTight ? 3 : 8, 0)
                .applyTo(row);
    }

    /** Returns the target if it is a resource. */
    Optional<Ref> target() {
        return target.get().filter(Ref::isResource).map(Ref::to);
    }

    boolean hasFocus() {
        return Stream.of(row.getChildren()).anyMatch(Control::isFocusControl);
    }

    void refresh() {
        name.setText(target.get().map(this::linkText).orElse("None"));
        clear.ifPresent(button -> button.setEnabled(target.get().isPresent()));
        picture.ifPresent(Canvas::redraw);
    }

    private String linkText(EObject found) {
        Optional<Ref> resource = target();
        String text =
                FormControls.escapeLink(resource.map(Ref::shortForm).orElseGet(() -> LocalReferences.nameOf(found)));
        boolean exists = resource.map(ref -> open.project().index().find(ref).isPresent())
                .orElse(!found.eIsProxy());
        return exists ? "<a>" + text + "</a>" : text + " does not exist";
    }

    private Canvas createPicture(int size) {
        Canvas canvas = new Canvas(row, SWT.NO_FOCUS);
        GridDataFactory.swtDefaults().hint(size, size).applyTo(canvas);
        canvas.addPaintListener(event -> {
            Rectangle box = canvas.getClientArea();
            PixelImages.drawChecker(event.gc, box, ThemePalette.of(canvas));
            target().flatMap(ref -> ResourceThumbnails.compact(open.project(), ref, 0))
                    .ifPresent(pixels -> PixelImages.drawFitted(event.gc, pixels, box));
        });
        return canvas;
    }
}
