package org.inlay.product;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.inlay.product.help.ManualHandler;
import org.inlay.ui.internal.InstalledWizards;
import org.inlay.ui.internal.ProjectMenu;
import org.inlay.ui.internal.formats.FormatMenu;
import org.inlay.ui.internal.refactoring.QuickFixHandler;
import org.inlay.ui.internal.references.OpenResourceHandler;
import org.inlay.ui.internal.references.ReferencesView;
import org.inlay.ui.internal.references.ResourceCommands;

/** The menu bar. Its menus have their own ids, which keeps out the platform's contributions to the standard menus. */
final class InlayActionBarAdvisor extends ActionBarAdvisor {

    private final IWorkbenchWindow window;

    InlayActionBarAdvisor(IActionBarConfigurer configurer) {
        super(configurer);
        this.window = configurer.getWindowConfigurer().getWindow();
    }

    @Override
    protected void makeActions(IWorkbenchWindow opened) {
        opened.getService(IContextService.class).activateContext("org.inlay.product.window");
    }

    @Override
    protected void fillMenuBar(IMenuManager bar) {
        MenuManager file = menu(bar, "&File");
        file.add(InstalledWizards.menu());
        group(
                file,
                command(ProductCommands.NEW_PROJECT, "New &Project…"),
                command(ProductCommands.OPEN_FOLDER, "&Open Folder…"));
        group(file, standard(ActionFactory.CLOSE), standard(ActionFactory.CLOSE_ALL));
        group(file, standard(ActionFactory.SAVE), standard(ActionFactory.SAVE_ALL));
        group(file, FormatMenu.IMPORT.create(), FormatMenu.EXPORT.create());
        group(file, standard(ActionFactory.QUIT));

        MenuManager edit = menu(bar, "&Edit");
        // The workbench keeps the labels that the previous editor gave these items, until it is told to ask again.
        edit.addMenuListener(shown -> Stream.of(edit.getItems())
                .filter(CommandContributionItem.class::isInstance)
                .map(item -> ((CommandContributionItem) item).getCommand())
                .filter(Objects::nonNull)
                .forEach(command -> window.getService(ICommandService.class).refreshElements(command.getId(), null)));
        group(edit, standard(ActionFactory.UNDO), standard(ActionFactory.REDO));
        group(edit, standard(ActionFactory.CUT), standard(ActionFactory.COPY), standard(ActionFactory.PASTE));
        group(edit, standard(ActionFactory.DELETE), standard(ActionFactory.SELECT_ALL));

        group(
                edit,
                command(IWorkbenchCommandConstants.FILE_RENAME, "Re&name…"),
                command(IWorkbenchCommandConstants.FILE_MOVE, "&Move…"),
                command(ResourceCommands.REPLACE_WITH, "Replace &With…"));
        group(edit, command(QuickFixHandler.COMMAND, "&Quick Fix"));

        MenuManager navigate = menu(bar, "&Navigate");
        group(
                navigate,
                command(OpenResourceHandler.COMMAND, "Open &Resource…"),
                command(ResourceCommands.OPEN_DECLARATION, "Open &Declaration"));
        group(
                navigate,
                command(ResourceCommands.FIND_USAGES, "Find &Usages"),
                command(ResourceCommands.SHOW_REFERENCES, "Show Re&ferences"));

        MenuManager project = menu(bar, "&Project");
        project.setRemoveAllWhenShown(true);
        project.addMenuListener(ProjectMenu::fill);

        MenuManager view = menu(bar, "&View");
        group(view, command(ProductCommands.START_PAGE, "&Start Page"));
        group(
                view,
                view("&Resources", "org.inlay.ui.resources"),
                view("&Outline", IPageLayout.ID_OUTLINE),
                view("&Files", "org.inlay.ui.files"),
                view("Refere&nces", ReferencesView.ID),
                view("&Changes", "org.inlay.versions.ui.changes"),
                view("&History", "org.inlay.versions.ui.history"),
                view("&Problems", "org.inlay.ui.problems"),
                view("Prop&erties", IPageLayout.ID_PROP_SHEET));
        fillWindowMenu(menu(bar, "&Window"));

        MenuManager help = menu(bar, "&Help");
        group(help, command(ManualHandler.COMMAND, "&Manual"));
        group(help, command(ProductCommands.ABOUT, "&About Inlay"));
    }

    private void fillWindowMenu(MenuManager menu) {
        UserPreferences.choosePages();
        group(
                menu,
                command(IWorkbenchCommandConstants.WINDOW_MAXIMIZE_ACTIVE_VIEW_OR_EDITOR, "&Maximise or Restore"),
                command(ProductCommands.RESET_LAYOUT, "&Reset Layout…"));
        Menu application = Display.getCurrent().getSystemMenu();
        if (application == null) {
            group(menu, command(IWorkbenchCommandConstants.WINDOW_PREFERENCES, "&Preferences…"));
            return;
        }
        // Only macOS has an application menu. The product lacks the platform's fragment that connects its items.
        for (MenuItem item : application.getItems()) {
            if (item.getID() == SWT.ID_PREFERENCES) {
                item.addListener(
                        SWT.Selection,
                        event -> PreferencesUtil.createPreferenceDialogOn(null, null, null, null)
                                .open());
            } else if (item.getID() == SWT.ID_ABOUT) {
                item.addListener(SWT.Selection, event -> ProductCommands.about());
            }
        }
    }

    private IContributionItem view(String label, String id) {
        CommandContributionItemParameter item = new CommandContributionItemParameter(
                window, null, IWorkbenchCommandConstants.VIEWS_SHOW_VIEW, SWT.PUSH);
        item.parameters = Map.of(IWorkbenchCommandConstants.VIEWS_SHOW_VIEW_PARM_ID, id);
        item.label = label;
        return new CommandContributionItem(item);
    }

    /** A menu item for a workbench command, which follows the handler of the active part. */
    private IContributionItem standard(ActionFactory factory) {
        return new CommandContributionItem(
                new CommandContributionItemParameter(window, factory.getId(), factory.getCommandId(), SWT.PUSH));
    }

    private IContributionItem command(String id, String label) {
        return ResourceCommands.item(window, id, label);
    }

    private static MenuManager menu(IMenuManager bar, String text) {
        MenuManager menu =
                new MenuManager(text, "org.inlay.menu." + text.substring(1).toLowerCase(Locale.ROOT));
        bar.add(menu);
        return menu;
    }

    private static void group(MenuManager menu, IContributionItem... items) {
        menu.add(new Separator());
        Stream.of(items).forEach(menu::add);
    }
}
