package org.inlay.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.expressions.EvaluationResult;
import org.eclipse.core.expressions.Expression;
import org.eclipse.core.expressions.ExpressionInfo;
import org.eclipse.core.expressions.IEvaluationContext;
import org.eclipse.jface.action.IAction;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.menus.UIElement;

/** The actions of one editor or view, which are brought up to date together. */
public final class EditorActions {
    private final IWorkbenchPartSite site;
    private final Consumer<String> explainer;
    private final List<EditorAction> actions = new ArrayList<>();

    private final List<IHandlerActivation> handlers = new ArrayList<>();
    private boolean usable = true;

    /**
     * Creates the actions of a view or a page. A document editor already has its own.
     *
     * @param explainer shows why an action did not run when its key was pressed
     */
    public EditorActions(IWorkbenchPartSite site, Consumer<String> explainer) {
        this.site = site;
        this.explainer = explainer;
    }

    /** Adds an action. If it throws a refusal, a dialog shows the reason. */
    public EditorAction add(String text, Runnable action) {
        return register(new EditorAction(this, text, IAction.AS_PUSH_BUTTON, action));
    }

    /** Adds an action that shows as pressed while a condition holds. */
    public EditorAction toggle(String text, BooleanSupplier state, Consumer<Boolean> setter) {
        return register(new EditorAction(this, text, IAction.AS_CHECK_BOX, () -> setter.accept(!state.getAsBoolean()))
                .checkedWhen(state));
    }

    /** Set to false while the owner has nothing to act on. No action runs then, and no enablement is evaluated. */
    public void setUsable(boolean value) {
        usable = value;
        refresh();
    }

    boolean isUsable() {
        return usable;
    }

    /** Brings each action's enablement, tooltip and pressed state up to date. */
    public void refresh() {
        actions.forEach(EditorAction::refresh);
    }

    /** Tells the user why something was not done. */
    public void explain(String reason) {
        explainer.accept(reason);
    }

    /** Gives up the commands, for a pane that goes before its part does. */
    public void releaseCommands() {
        handlers.forEach(handler -> handler.getHandlerService().deactivateHandler(handler));
        handlers.clear();
    }

    void handle(String command, EditorAction action) {
        handlers.add(site.getService(IHandlerService.class)
                .activateHandler(command, new ActionCommandHandler(action), new TopPriorityExpression()));
        action.addPropertyChangeListener(change -> {
            if (change.getProperty().equals(IAction.TEXT)) {
                site.getService(ICommandService.class).refreshElements(command, null);
            }
        });
    }

    private EditorAction register(EditorAction action) {
        actions.add(action);
        return action;
    }

    /**
     * Always true. The workbench ranks handlers by the variables that their expressions use, so a handler with this
     * expression outranks those declared for all of Inlay's parts.
     */
    private static final class TopPriorityExpression extends Expression {
        @Override
        public EvaluationResult evaluate(IEvaluationContext context) {
            return EvaluationResult.TRUE;
        }

        @Override
        public void collectExpressionInfo(ExpressionInfo info) {
            info.addVariableNameAccess(ISources.ACTIVE_CURRENT_SELECTION_NAME);
        }
    }

    /** Stays enabled, so that pressing the key shows why the action cannot run. A text field keeps its editing keys. */
    private static final class ActionCommandHandler extends AbstractHandler implements IElementUpdater {
        private final EditorAction action;

        ActionCommandHandler(EditorAction action) {
            this.action = action;
        }

        @Override
        public Object execute(ExecutionEvent event) {
            if (!FocusedText.run(event.getCommand().getId())) {
                action.run();
            }
            return null;
        }

        @Override
        public void updateElement(UIElement element, @SuppressWarnings("rawtypes") Map parameters) {
            element.setText(action.getText());
        }
    }
}
