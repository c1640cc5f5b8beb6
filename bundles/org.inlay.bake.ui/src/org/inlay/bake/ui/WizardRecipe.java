package org.inlay.bake.ui;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.Recipe;
import org.inlay.ui.OpenProject;

/** A recipe that is not in the project yet. As everywhere in a wizard, text is taken while it is typed. */
final class WizardRecipe implements EditedRecipe {
    private final OpenProject open;
    private final Runnable changed;
    private final Recipe recipe = BakeFactory.eINSTANCE.createRecipe();
    private final Map<Text, Supplier<String>> fields = new LinkedHashMap<>();
    private long revision;

    /** The field whose text is being taken or replaced. */
    private Optional<Text> busyField = Optional.empty();

    /** @param changed runs after each change */
    WizardRecipe(OpenProject open, Runnable changed) {
        this.open = open;
        this.changed = changed;
    }

    @Override
    public OpenProject openProject() {
        return open;
    }

    @Override
    public Recipe recipe() {
        return recipe;
    }

    @Override
    public long revision() {
        return revision;
    }

    @Override
    public void edit(String label, Runnable change) {
        change.run();
        revision++;
        Optional<Text> typed = busyField;
        fields.forEach((field, getter) -> {
            if (!typed.equals(Optional.of(field))) {
                withBusyField(field, () -> field.setText(getter.get()));
            }
        });
        changed.run();
    }

    @Override
    public void runAction(Runnable action) {
        action.run();
    }

    @Override
    public Text createField(Composite parent, Supplier<String> getter, Consumer<String> setter) {
        Text field = WidgetFactory.text(SWT.BORDER).text(getter.get()).create(parent);
        field.addListener(SWT.Modify, event -> {
            if (busyField.isEmpty()) {
                withBusyField(field, () -> setter.accept(field.getText()));
            }
        });
        fields.put(field, getter);
        return field;
    }

    private void withBusyField(Text field, Runnable task) {
        Optional<Text> outer = busyField;
        busyField = Optional.of(field);
        try {
            task.run();
        } finally {
            busyField = outer;
        }
    }
}
