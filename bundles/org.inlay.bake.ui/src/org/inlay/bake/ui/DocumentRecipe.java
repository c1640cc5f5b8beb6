package org.inlay.bake.ui;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.bake.model.Recipe;
import org.inlay.ui.OpenProject;
import org.inlay.ui.editor.DocumentEditor;

/** The recipe in an editor. */
record DocumentRecipe(DocumentEditor<Recipe> editor) implements EditedRecipe {
    @Override
    public OpenProject openProject() {
        return editor.session().openProject();
    }

    @Override
    public Recipe recipe() {
        return (Recipe) editor.session().document().root();
    }

    @Override
    public long revision() {
        return editor.session().revision();
    }

    @Override
    public void edit(String label, Runnable change) {
        editor.session().editIfValid(label, change);
    }

    @Override
    public void runAction(Runnable action) {
        editor.runAction(action);
    }

    @Override
    public Text createField(Composite parent, Supplier<String> getter, Consumer<String> setter) {
        return editor.createRefusableField(parent, SWT.NONE, getter, setter);
    }
}
