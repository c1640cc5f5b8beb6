package org.inlay.ui.widgets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jface.bindings.BindingManager;
import org.eclipse.jface.bindings.TriggerSequence;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;

/**
 * Connects controls and hints to the workbench's key bindings. An editor declares commands, a context and bindings in
 * its {@code plugin.xml}, handles each command with {@link EditorAction#command}, and calls {@link #activate}.
 */
public final class Keys {
    /** The context of {@link #ADD}, {@link #CHOOSE} and {@link #CANCEL}. It is active on every canvas. */
    public static final String CANVAS = "org.inlay.ui.canvas";

    /** The context of the one key of {@link #ADD} that text fields do not need. It may be active in a whole editor. */
    public static final String ADDING = "org.inlay.ui.adding";

    /** The context of a tree of entries. It has the keys of a canvas, and {@link #REMOVE}. */
    public static final String ENTRIES = "org.inlay.ui.entries";

    /** The command that adds whatever the editor lists. */
    public static final String ADD = "org.inlay.ui.add";

    /** The command that chooses a value for the selection, or completes a gesture. */
    public static final String CHOOSE = "org.inlay.ui.choose";

    /** The command that drops a selection or leaves a mode. */
    public static final String CANCEL = "org.inlay.ui.cancel";

    /** The command that removes the selected entry of a tree. */
    public static final String REMOVE = "org.inlay.ui.remove";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\w.]+)}");

    private Keys() {}

    /**
     * Activates a context while one of the controls has the focus, so that its keys never reach into a text field. It
     * does nothing in a dialog, where the context would bring the window's keys with it.
     */
    public static void activate(String context, Control... controls) {
        IContextService contexts = PlatformUI.getWorkbench().getService(IContextService.class);
        for (Control control : controls) {
            List<IContextActivation> active = new ArrayList<>();
            Listener listener = event -> {
                contexts.deactivateContexts(active);
                active.clear();
                if (event.type == SWT.FocusIn && !(control.getShell().getData() instanceof Dialog)) {
                    active.add(contexts.activateContext(context));
                }
            };
            IntStream.of(SWT.FocusIn, SWT.FocusOut, SWT.Dispose).forEach(type -> control.addListener(type, listener));
        }
    }

    /** Returns the key that the user has for a command, in any context. Of several, it returns the shortest. */
    public static Optional<String> of(String command) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        ParameterizedCommand plain = new ParameterizedCommand(
                workbench.getService(ICommandService.class).getCommand(command), null);
        return Stream.of(workbench.getService(BindingManager.class).getActiveBindingsDisregardingContextFor(plain))
                .map(TriggerSequence::format)
                .min(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()));
    }

    /** Returns a text followed by the command's key in brackets, if it has one. */
    public static String after(String text, String command) {
        return of(command).map(key -> text + " (" + key + ")").orElse(text);
    }

    /**
     * Fills in the keys of a hint. {@code {M1}} becomes Ctrl, or Cmd on a Mac. A command's id in braces becomes its
     * key, or its name if it has no key.
     */
    public static String inText(String hint) {
        return PLACEHOLDER.matcher(hint).replaceAll(found -> Matcher.quoteReplacement(wordFor(found.group(1))));
    }

    private static String wordFor(String id) {
        if (id.equals("M1")) {
            return SWT.MOD1 == SWT.COMMAND ? "Cmd" : "Ctrl";
        }
        return of(id).orElseGet(() -> nameOf(id));
    }

    private static String nameOf(String command) {
        try {
            return PlatformUI.getWorkbench()
                    .getService(ICommandService.class)
                    .getCommand(command)
                    .getName();
        } catch (NotDefinedException e) {
            throw new IllegalArgumentException("no command has the id " + command, e);
        }
    }
}
