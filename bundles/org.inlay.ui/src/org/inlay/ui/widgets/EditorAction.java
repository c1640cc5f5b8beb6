package org.inlay.ui.widgets;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ExternalActionManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.inlay.ui.RefusalDialogs;

/** An action that knows why it cannot run, and then says so in its tooltip. Made by {@link EditorActions}. */
public final class EditorAction extends Action {
    private final EditorActions owner;
    private final Runnable action;
    private Supplier<Optional<String>> disabledReason = Optional::empty;
    private BooleanSupplier state;
    private String hint;
    private ImageDescriptor icon;

    EditorAction(EditorActions owner, String text, int style, Runnable action) {
        super(text, style);
        this.owner = owner;
        this.action = action;
        this.hint = text.replace("…", "");
    }

    /** Returns the reason if the condition holds, for use with {@link #disabledWhen}. */
    public static Optional<String> reasonIf(boolean condition, String reason) {
        return condition ? Optional.of(reason) : Optional.empty();
    }

    /** Sets the icon, from which those for the disabled and the pressed state are derived. */
    public EditorAction icon(ImageDescriptor image) {
        icon = image;
        setImageDescriptor(image);
        setDisabledImageDescriptor(Icons.disabled(image));
        return this;
    }

    /** Sets the tooltip that shows while the action is enabled. */
    public EditorAction hint(String text) {
        hint = text;
        return this;
    }

    /**
     * Makes this action handle a workbench command while the owning part is active. The tooltip and the menu item show
     * the command's key; of several commands, the first one's.
     */
    public EditorAction command(String id) {
        if (getActionDefinitionId() == null) {
            setActionDefinitionId(id);
        }
        owner.handle(id, this);
        return this;
    }

    /** The tooltip. A tool bar adds the key only while its context is active, so at other times it is added here. */
    @Override
    public String getToolTipText() {
        String text = super.getToolTipText();
        String command = getActionDefinitionId();
        boolean isAddedByToolBar = command == null
                || ExternalActionManager.getInstance().getCallback().getAcceleratorText(command) != null;
        return text == null || isAddedByToolBar ? text : Keys.after(text, command);
    }

    /**
     * Disables the action for as long as there is a reason.
     *
     * @param reason supplies a sentence on why the action cannot run now, or empty if it can
     */
    public EditorAction disabledWhen(Supplier<Optional<String>> reason) {
        disabledReason = reason;
        return this;
    }

    EditorAction checkedWhen(BooleanSupplier checked) {
        state = checked;
        return this;
    }

    /** Runs the action, or else tells the user why not. */
    @Override
    public void run() {
        disabledReason()
                .ifPresentOrElse(
                        owner::explain, () -> RefusalDialogs.attempt(getText().replace("…", ""), action));
        owner.refresh();
    }

    void refresh() {
        Optional<String> reason = disabledReason();
        setEnabled(reason.isEmpty());
        setToolTipText(
                reason.map(why -> getText().replace("…", "") + ": " + why).orElse(hint));
        if (state != null && owner.isUsable()) {
            setChecked(state.getAsBoolean());
            setImageDescriptor(icon != null && isChecked() ? Icons.pressed(icon) : icon);
        }
    }

    private Optional<String> disabledReason() {
        return owner.isUsable() ? disabledReason.get() : Optional.of("The document cannot be read.");
    }
}
