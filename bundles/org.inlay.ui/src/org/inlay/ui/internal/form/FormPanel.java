package org.inlay.ui.internal.form;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;

/** A narrow, scrolling panel with the form of one object, followed by those of the objects that it contains. */
public final class FormPanel {
    private final DocumentEditor<?> editor;
    private final FormEdits edits;
    private final Predicate<EStructuralFeature> isShown;
    private final ScrolledComposite scroller;
    private final Map<EObject, ObjectForm> forms = new LinkedHashMap<>();

    /** @param parent a composite with a grid layout */
    public FormPanel(Composite parent, DocumentEditor<?> editor, Predicate<EStructuralFeature> isShown) {
        this.editor = editor;
        this.isShown = isShown;
        edits = new FormEdits(editor.session(), added -> {});
        scroller = FormControls.scroller(parent);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(scroller);
    }

    /** Shows an object. The controls are reused if they fit, which keeps the focus. */
    public void show(EObject subject) {
        List<EObject> objects = withContents(subject).toList();
        if (!objects.equals(List.copyOf(forms.keySet()))
                || !objects.stream().allMatch(object -> forms.get(object).fits(object))) {
            forms.clear();
            Optional.ofNullable(scroller.getContent()).ifPresent(Control::dispose);
            Composite column = new Composite(scroller, SWT.NONE);
            GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(column);
            objects.forEach(object -> addSection(column, object, object != subject));
            scroller.setContent(column);
            scroller.setMinHeight(column.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        }
        forms.values().forEach(ObjectForm::refresh);
    }

    private Stream<EObject> withContents(EObject object) {
        return Stream.concat(
                Stream.of(object),
                object.eContents().stream()
                        .filter(child -> ModelAnnotations.isAuthored(child.eContainmentFeature())
                                && isShown.test(child.eContainmentFeature()))
                        .flatMap(this::withContents));
    }

    private void addSection(Composite column, EObject object, boolean isRemovable) {
        WidgetFactory.label(SWT.NONE)
                .text(ModelLabels.of(object.eClass()))
                .font(JFaceResources.getBannerFont())
                .layoutData(GridDataFactory.swtDefaults()
                        .grab(true, false)
                        .span(isRemovable ? 1 : 2, 1)
                        .indent(ObjectForm.NARROW_MARGIN, 8)
                        .create())
                .create(column);
        if (isRemovable) {
            ActionControls.addTool(
                    new ToolBar(column, SWT.FLAT),
                    Icons.of("delete"),
                    "Remove " + ModelLabels.of(object.eClass()),
                    () -> editor.runAction(() -> edits.remove(object)));
        }
        ObjectForm form = new ObjectForm(column, editor, edits, object, isShown, true);
        GridDataFactory.fillDefaults().grab(true, false).span(2, 1).applyTo(form.control());
        forms.put(object, form);
    }
}
