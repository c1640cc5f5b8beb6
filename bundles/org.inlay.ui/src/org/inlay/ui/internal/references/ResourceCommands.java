package org.inlay.ui.internal.references;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.services.IServiceLocator;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.refactoring.Refactorings;

/** Handles the commands that work on the {@link ResourceSelection} of whichever part is active. */
public final class ResourceCommands extends AbstractHandler {
    /** The context in which these commands' key bindings are active, and override those of other plug-ins. */
    public static final String SCOPE = "org.inlay.ui.scope";

    public static final String OPEN_DECLARATION = "org.inlay.ui.openDeclaration";
    public static final String FIND_USAGES = "org.inlay.ui.findUsages";
    public static final String SHOW_REFERENCES = "org.inlay.ui.showReferences";
    public static final String REPLACE_WITH = "org.inlay.ui.replaceWith";

    /** Adds the commands to a part's context menu, and makes their keys work in the part. */
    public static void addTo(IMenuManager menu, IWorkbenchPartSite site) {
        site.getService(IContextService.class).activateContext(SCOPE);
        menu.add(new Separator());
        Stream.of(OPEN_DECLARATION, FIND_USAGES, SHOW_REFERENCES).forEach(id -> menu.add(item(site, id, null)));
        menu.add(new Separator());
        menu.add(item(site, IWorkbenchCommandConstants.FILE_RENAME, "Rename…"));
        menu.add(item(site, IWorkbenchCommandConstants.FILE_MOVE, "Move…"));
        menu.add(item(site, REPLACE_WITH, "Replace With…"));
    }

    /**
     * Creates a menu item for a command.
     *
     * @param label null for the command's name
     */
    public static IContributionItem item(IServiceLocator services, String command, String label) {
        CommandContributionItemParameter parameter =
                new CommandContributionItemParameter(services, null, command, SWT.PUSH);
        parameter.label = label;
        return new CommandContributionItem(parameter);
    }

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        Optional<ResourceSelection> subjects =
                Optional.ofNullable(HandlerUtil.getActivePart(event)).flatMap(ResourceSelection::of);
        String command = event.getCommand().getId();
        try {
            RefusalDialogs.attempt(
                    event.getCommand().getName(),
                    () -> run(command, subjects.orElseThrow(() -> Refusal.of("select a resource first"))));
        } catch (NotDefinedException e) {
            throw new ExecutionException(command, e);
        }
        return null;
    }

    private static void run(String command, ResourceSelection subjects) {
        OpenProject open = subjects.open();
        switch (command) {
            case OPEN_DECLARATION -> {
                Ref first = subjects.refs().get(0);
                open.project().index().find(first).orElseThrow(() -> Refusal.badInput("there is no " + first));
                Editors.open(open, first);
            }
            case FIND_USAGES -> UsagesQuery.show(open, subjects.refs());
            case SHOW_REFERENCES -> ReferencesView.show(subjects);
            case IWorkbenchCommandConstants.FILE_RENAME -> Refactorings.rename(open, subjects.refs());
            case IWorkbenchCommandConstants.FILE_MOVE -> Refactorings.move(open, subjects.refs());
            case REPLACE_WITH -> Refactorings.replace(open, subjects.single());
            default -> throw new IllegalArgumentException(command);
        }
    }
}
