package org.inlay.ui.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;
import org.inlay.ui.Editors;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.internal.form.ValueField;
import org.inlay.ui.widgets.FormControls;

/** A scrolling grid at the side of an editor. It reuses its controls for as long as they fit, which keeps the focus. */
public final class SidePanel {
    /** The columns are a label, a value, the value's origin, and tools. */
    public static final int COLUMNS = 4;

    private final DocumentEditor<?> editor;
    private final ScrolledComposite scroller;
    private final List<ValueField> fields = new ArrayList<>();
    private final List<Runnable> refreshers = new ArrayList<>();
    private Composite grid;
    private Object shape;
    private Object shownSubject;

    /** Creates an empty panel of a width in pixels, in a parent with a grid layout. */
    public SidePanel(Composite parent, DocumentEditor<?> editor, int width) {
        this.editor = editor;
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        GridDataFactory.fillDefaults().hint(width, 1).applyTo(scroller);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
    }

    /**
     * Brings the controls up to date.
     *
     * @param wanted a key that changes whenever different controls are needed
     * @param maker creates the controls
     */
    public void show(Object wanted, Runnable maker) {
        show(wanted, wanted, maker);
    }

    /**
     * Brings the controls up to date, and stays scrolled to the same place for as long as the subject is the same.
     *
     * @param subject what the panel is about, such as the selected object
     * @param wanted a key that changes whenever the subject needs different controls
     * @param maker creates the controls
     */
    public void show(Object subject, Object wanted, Runnable maker) {
        int top = subject.equals(shownSubject) ? scroller.getOrigin().y : 0;
        if (!subject.equals(shownSubject) || !wanted.equals(shape)) {
            shownSubject = subject;
            shape = wanted;
            fields.clear();
            refreshers.clear();
            Optional.ofNullable(grid).ifPresent(this::discard);
            grid = new Composite(scroller, SWT.NONE);
            GridLayoutFactory.fillDefaults()
                    .numColumns(COLUMNS)
                    .margins(10, 6)
                    .spacing(6, 3)
                    .applyTo(grid);
            maker.run();
            scroller.setContent(grid);
        }
        fields.forEach(ValueField::refresh);
        refreshers.forEach(Runnable::run);
        scroller.setMinHeight(grid.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        scroller.setOrigin(0, top);
        grid.layout(true, true);
    }

    /**
     * Disposes of the controls. SWT moves the focus out of them only in an active window, and just after a dialog has
     * closed there is none. No control would get the focus back then, and the window would ignore all keys.
     */
    private void discard(Composite controls) {
        if (controls.getDisplay().getFocusControl() == null
                && controls.getShell() == editor.getSite().getShell()
                && editor.getSite().getPage().getActivePart() == editor) {
            editor.setFocus();
        }
        controls.dispose();
    }

    /** Scrolls a control of the {@link #grid} to the top, or as near to it as the panel's length allows. */
    public void scrollTo(Control control) {
        scroller.setOrigin(0, control.getLocation().y);
    }

    /** Whether people edit a feature. Ids, records of imports and the like are changed only by operations. */
    public static boolean isEditable(EStructuralFeature feature) {
        return ModelAnnotations.isAuthored(feature)
                && ModelAnnotations.role(feature)
                        .map(ModelAnnotations.Role::isFreeText)
                        .orElse(true);
    }

    /** The editor whose document the panel changes. */
    public DocumentEditor<?> editor() {
        return editor;
    }

    /** The parent for further controls. It is replaced whenever {@link #show} creates the controls. */
    public Composite grid() {
        return grid;
    }

    /** Runs the refresher at each {@link #show}, for as long as the present controls last. */
    public void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /**
     * Adds rows that show only while a condition holds. They are hidden and not disposed of, so that the focus stays
     * where it is when an edit changes the condition.
     */
    public void rowsShownIf(BooleanSupplier condition, Runnable maker) {
        int first = grid.getChildren().length;
        maker.run();
        List<Control> controls = Stream.of(grid.getChildren()).skip(first).toList();
        controls.stream()
                .filter(control -> control.getLayoutData() == null)
                .forEach(GridDataFactory.swtDefaults()::applyTo);
        onRefresh(() -> {
            boolean isShown = condition.getAsBoolean();
            controls.forEach(control -> FormControls.setShown(control, isShown));
        });
    }

    /** Adds a heading that spans some columns. */
    public Label heading(String text, int columns) {
        return WidgetFactory.label(SWT.NONE)
                .text(LegacyActionTools.escapeMnemonics(text))
                .font(JFaceResources.getBannerFont())
                .layoutData(GridDataFactory.swtDefaults()
                        .span(columns, 1)
                        .indent(0, 8)
                        .create())
                .create(grid);
    }

    /** Adds a label of one column. */
    public Label label(String text) {
        return WidgetFactory.label(SWT.NONE).text(text).create(grid);
    }

    /** Sets the column span of the control that was added last. */
    public void span(int columns) {
        Control last = grid.getChildren()[grid.getChildren().length - 1];
        GridData place =
                last.getLayoutData() instanceof GridData own ? own : new GridData(SWT.FILL, SWT.CENTER, true, false);
        place.horizontalSpan = columns;
        last.setLayoutData(place);
    }

    /** Adds a button in a row of its own. If its action is refused, the hint line says why. */
    public Button button(String text, Runnable action) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .onSelect(event -> editor.runAction(action))
                .layoutData(GridDataFactory.swtDefaults()
                        .span(COLUMNS, 1)
                        .indent(0, 4)
                        .create())
                .create(grid);
    }

    /** Adds a row for a feature of an object in the document. */
    public void row(EObject object, EStructuralFeature feature) {
        field(
                ModelLabels.of(feature),
                object,
                feature,
                () -> object.eGet(feature),
                value -> editor.session()
                        .editIfValid(
                                "Set " + ModelLabels.of(feature),
                                () -> value.ifPresentOrElse(
                                        found -> object.eSet(feature, found), () -> object.eUnset(feature))));
        span(COLUMNS - 1);
    }

    /** Adds a label and one control. A list or a contained object gets a link to the form editor instead. */
    public void field(EStructuralFeature feature, Supplier<Object> value, Consumer<Optional<Object>> setter) {
        field(ModelLabels.of(feature), feature, value, setter);
    }

    /** Adds a field under a label of its own. */
    public void field(
            String label, EStructuralFeature feature, Supplier<Object> value, Consumer<Optional<Object>> setter) {
        field(label, editor.session().document().root(), feature, value, setter);
    }

    private void field(
            String label,
            EObject holder,
            EStructuralFeature feature,
            Supplier<Object> value,
            Consumer<Optional<Object>> setter) {
        label(LegacyActionTools.escapeMnemonics(label)).setToolTipText(EcoreUtil.getDocumentation(feature));
        if (feature.isMany() || feature instanceof EReference reference && reference.isContainment()) {
            Link link = new Link(grid, SWT.NONE);
            link.addListener(
                    SWT.Selection,
                    event -> Editors.openAsForm(
                            editor.session().openProject(), editor.session().document()));
            onRefresh(() -> link.setText("<a>"
                    + Wording.count(
                            value.get() instanceof List<?> values
                                    ? values.size()
                                    : Stream.ofNullable(value.get()).count(),
                            "value")
                    + "</a>"));
        } else {
            fields.add(new ValueField(
                    grid,
                    editor,
                    holder,
                    feature,
                    ValueField.FieldSize.TIGHT,
                    () -> Optional.ofNullable(value.get()),
                    setter));
        }
    }
}
