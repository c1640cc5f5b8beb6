package org.inlay.ui.widgets;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ImageDescriptor;
import org.inlay.ui.Refusals;

/** An action that knows why it cannot run, and then says so in its tooltip. Made by {@link Verbs}. */
public final class Verb extends Action {
    private final Verbs owner;
    private final Runnable action;
    private Supplier<Optional<String>> obstacle = Optional::empty;
    private BooleanSupplier state;
    private String hint;
    private ImageDescriptor icon;

    Verb(Verbs owner, String text, int style, Runnable action) {
        super(text, style);
        this.owner = owner;
        this.action = action;
        this.hint = text.replace("…", "");
    }

    /** Returns the reason if the condition holds, for use with {@link #unless}. */
    public static Optional<String> when(boolean condition, String reason) {
        return condition ? Optional.of(reason) : Optional.empty();
    }

    public Verb icon(ImageDescriptor image) {
        icon = image;
        setImageDescriptor(image);
        setDisabledImageDescriptor(Icons.disabled(image));
        return this;
    }

    /** Sets the tooltip that shows while the action is enabled. */
    public Verb hint(String text) {
        hint = text;
        return this;
    }

    /** Makes this action handle a workbench command, with its keys and menu item, while the owning part is active. */
    public Verb command(String id) {
        setActionDefinitionId(id);
        owner.handle(id, this);
        return this;
    }

    /** @param reason supplies a sentence on why the action cannot run now, or empty if it can */
    public Verb unless(Supplier<Optional<String>> reason) {
        obstacle = reason;
        return this;
    }

    Verb checkedWhen(BooleanSupplier checked) {
        state = checked;
        return this;
    }

    /** Runs the action, or else tells the user why not. */
    @Override
    public void run() {
        obstacle()
                .ifPresentOrElse(
                        owner::explain, () -> Refusals.attempt(getText().replace("…", ""), action));
        owner.refresh();
    }

    void refresh() {
        Optional<String> reason = obstacle();
        setEnabled(reason.isEmpty());
        setToolTipText(
                reason.map(why -> getText().replace("…", "") + ": " + why).orElse(hint));
        if (state != null && owner.isUsable()) {
            setChecked(state.getAsBoolean());
            setImageDescriptor(icon != null && isChecked() ? Icons.pressed(icon) : icon);
        }
    }

    private Optional<String> obstacle() {
        return owner.isUsable() ? obstacle.get() : Optional.of("The document cannot be read.");
    }
}
