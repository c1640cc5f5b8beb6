package org.inlay.bake.ui;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.bake.model.Recipe;
import org.inlay.ui.OpenProject;

/** The recipe that a {@link RecipeForm} changes: a document in its editor, or the draft of a wizard. */
interface EditedRecipe {
    OpenProject openProject();

    Recipe recipe();

    /** Returns a number that changes whenever the recipe does. */
    long revision();

    /** Changes the recipe, as one step of undo if there is any. */
    void edit(String label, Runnable change);

    /** Runs a control's action, after any text that is still pending in a field has been taken. */
    void runAction(Runnable action);

    /** Creates a text field that follows the recipe. */
    Text createField(Composite parent, Supplier<String> getter, Consumer<String> setter);
}
