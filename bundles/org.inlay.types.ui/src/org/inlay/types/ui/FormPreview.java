package org.inlay.types.ui;

import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.DefaultInstances;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Shows the form that a class gives, with the values that a new document starts with. It edits nothing. */
final class FormPreview {
    private static final int TEXT_LINES = 3;
    private static final int PICTURE = 28;

    private final ScrolledComposite scroller;
    private EClass shown;

    FormPreview(Composite parent) {
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL | SWT.BORDER);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
    }

    void show(EClass eClass) {
        if (eClass == shown) {
            return;
        }
        shown = eClass;
        Optional.ofNullable(scroller.getContent()).ifPresent(Control::dispose);
        Composite grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(14, 12)
                .spacing(12, 8)
                .applyTo(grid);
        WidgetFactory.label(SWT.NONE)
                .text("Preview: " + ModelLabels.of(eClass))
                .font(JFaceResources.getBannerFont())
                .layoutData(GridDataFactory.swtDefaults().span(2, 1).create())
                .create(grid);
        for (EStructuralFeature field : eClass.getEAllStructuralFeatures()) {
            WidgetFactory.label(SWT.NONE)
                    .text(ModelLabels.of(field))
                    .tooltip(EcoreUtil.getDocumentation(field))
                    .create(grid);
            Control control = createControl(grid, field);
            if (control.getLayoutData() == null) {
                GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(1, SWT.DEFAULT)
                        .applyTo(control);
            }
        }
        grid.setTabList(new Control[0]);
        scroller.setContent(grid);
        scroller.setMinHeight(grid.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    }

    private static Control createControl(Composite grid, EStructuralFeature field) {
        if (field instanceof EReference reference && reference.isContainment()) {
            return createButton(grid, "Add " + ModelLabels.of(field.getEType()));
        }
        if (field.isMany()) {
            return createButton(grid, field instanceof EReference ? "Add…" : "Add");
        }
        if (field instanceof EReference) {
            return createReference(grid);
        }
        if (field.getEType() instanceof EEnum choices) {
            Combo combo = new Combo(grid, SWT.READ_ONLY);
            choices.getELiterals().forEach(literal -> combo.add(literal.getLiteral()));
            combo.select(choices.getELiterals().indexOf(field.getDefaultValue()));
            return combo;
        }
        if (field.getDefaultValue() instanceof Boolean isChecked) {
            Button check = new Button(grid, SWT.CHECK);
            check.setSelection(isChecked);
            check.addListener(SWT.Selection, event -> check.setSelection(isChecked));
            return check;
        }
        boolean isBox = "true".equals(EcoreUtil.getAnnotation(field, "inlay", "multiline"));
        Text text = new Text(grid, SWT.BORDER | SWT.READ_ONLY | (isBox ? SWT.MULTI | SWT.WRAP : SWT.NONE));
        if (field.getDefaultValue() != null) {
            text.setText(EcoreUtil.convertToString(
                    (EDataType) field.getEType(), DefaultInstances.valueOf((EAttribute) field)));
        }
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, isBox ? TEXT_LINES * text.getLineHeight() : SWT.DEFAULT)
                .applyTo(text);
        return text;
    }

    private static Control createReference(Composite grid) {
        Composite row = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 0).applyTo(row);
        Canvas picture = new Canvas(row, SWT.NO_FOCUS);
        GridDataFactory.swtDefaults().hint(PICTURE, PICTURE).applyTo(picture);
        picture.addPaintListener(
                event -> PixelImages.drawChecker(event.gc, picture.getClientArea(), ThemePalette.of(picture)));
        WidgetFactory.label(SWT.NONE)
                .text("None")
                .layoutData(GridDataFactory.swtDefaults().grab(true, false).create())
                .create(row);
        createButton(row, "Choose…");
        return row;
    }

    private static Control createButton(Composite parent, String text) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .enabled(false)
                .layoutData(new GridData())
                .create(parent);
    }
}
