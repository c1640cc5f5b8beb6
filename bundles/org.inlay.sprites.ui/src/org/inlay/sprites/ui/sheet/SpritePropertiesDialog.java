package org.inlay.sprites.ui.sheet;

import java.util.List;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.ui.map.PropertiesForm;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.SidePanel;

/** Edits what maps and games read from some sprites. Each change is an edit of the sheet, which its editor can undo. */
final class SpritePropertiesDialog extends Dialog {
    private static final int WIDTH = 420;
    private static final int HEIGHT = 280;

    private final SheetEditor editor;
    private final List<Sprite> sprites;

    SpritePropertiesDialog(SheetEditor editor, List<Sprite> sprites) {
        super(RefusalDialogs.shell());
        this.editor = editor;
        this.sprites = sprites;
    }

    @Override
    public boolean close() {
        editor.runAction(() -> {});
        return super.close();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Sprite Properties");
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, IDialogConstants.CLOSE_LABEL, false);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        SidePanel panel = new SidePanel(area, editor, WIDTH);
        GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT).applyTo(area.getChildren()[0]);
        PropertiesForm form = new PropertiesForm(panel, sprites.get(0));
        Runnable show = () -> panel.show(form.layoutKey(), () -> createRows(panel, form));
        show.run();
        editor.session().openProject().onChange(area, changed -> {
            if (sprites.get(0).eResource() == editor.session().document()) {
                show.run();
            } else {
                super.close();
            }
        });
        return area;
    }

    /** A row shows the first sprite's value, and sets that of all. */
    private void createRows(SidePanel panel, PropertiesForm form) {
        Sprite first = sprites.get(0);
        panel.heading(
                Ref.to(first).name()
                        + (sprites.size() == 1 ? "" : " and " + Wording.count(sprites.size() - 1, "more sprite")),
                SidePanel.COLUMNS);
        for (EStructuralFeature feature : List.of(
                SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
                SpritesPackage.Literals.SPRITE__WEIGHT,
                SpritesPackage.Literals.SPRITE__PLAYS)) {
            panel.field(
                    feature,
                    () -> first.eGet(feature),
                    value -> editor.session()
                            .editIfValid(
                                    "Set " + ModelLabels.of(feature),
                                    () -> sprites.forEach(sprite -> value.ifPresentOrElse(
                                            found -> sprite.eSet(feature, found), () -> sprite.eUnset(feature)))));
            panel.span(SidePanel.COLUMNS - 1);
        }
        form.create();
        if (sprites.size() > 1) {
            panel.button(
                    "Give These Properties to All " + sprites.size(),
                    () -> editor.session()
                            .edit(
                                    "Copy Properties",
                                    () -> sprites.stream().skip(1).forEach(this::copyProperties)));
        }
    }

    /** The sprite keeps its properties of other names. */
    private void copyProperties(Sprite sprite) {
        for (Property property : sprites.get(0).getProperties()) {
            sprite.getProperties().removeIf(own -> Names.key(own.getName()).equals(Names.key(property.getName())));
            sprite.getProperties().add(EcoreUtil.copy(property));
        }
    }
}
