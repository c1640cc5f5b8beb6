package org.inlay.ui.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.dialogs.ContainerSelectionDialog;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.internal.formats.FormatMenu;
import org.inlay.ui.internal.references.ResourceCommands;
import org.inlay.ui.internal.settings.SettingsHandler;

/**
 * The commands on the current project. They form the product's Project menu and, in another Eclipse, the perspective's
 * Inlay menu.
 */
public final class ProjectMenu extends CompoundContributionItem {
    /** The categories of the commands that the menu lists, in one group each. */
    private static final List<String> CATEGORIES =
            List.of("org.inlay.ui.overviewCommands", "org.inlay.ui.projectCommands", "org.inlay.ui.setupCommands");

    public static void fill(IMenuManager menu) {
        items().forEach(menu::add);
    }

    @Override
    protected IContributionItem[] getContributionItems() {
        List<IContributionItem> items = new ArrayList<>(List.of(
                InstalledWizards.menu(), FormatMenu.IMPORT.create(), FormatMenu.EXPORT.create(), new Separator()));
        for (IContainer folder : DataFolders.allBuilt()) {
            IAction choice = action(
                    LegacyActionTools.escapeMnemonics(
                                    folder.getFullPath().makeRelative().toString()) + "\t",
                    IAction.AS_RADIO_BUTTON,
                    () -> OpenProjects.makeCurrent(ProjectRegistry.at(folder)));
            choice.setChecked(OpenProjects.current().map(OpenProject::container).equals(Optional.of(folder)));
            items.add(new ActionContributionItem(choice));
        }
        items.add(new ActionContributionItem(
                action("&Add a Data Folder…", IAction.AS_PUSH_BUTTON, ProjectMenu::addFolder)));
        items.addAll(items());
        return items.toArray(IContributionItem[]::new);
    }

    private static List<IContributionItem> items() {
        MenuManager engine = new MenuManager("&Engine");
        engine.add(item(EngineCommands.TAKE_EDITS, "&Take the Engine's Edits"));
        engine.add(item(EngineCommands.OVERWRITE_EDITS, "&Overwrite the Engine's Edits…"));
        engine.add(item(EngineCommands.COMPACT, "&Compact Ids…"));
        List<IContributionItem> items = new ArrayList<>(List.of(
                new Separator(),
                item(BuildCommands.BUILD, "&Build Now"),
                item(BuildCommands.FIX, "&Fix Problems…"),
                engine));
        for (String category : CATEGORIES) {
            items.add(new Separator());
            commandItems(category).forEach(items::add);
        }
        items.add(item(SettingsHandler.COMMAND, null));
        return items;
    }

    private static void addFolder() {
        ContainerSelectionDialog dialog = new ContainerSelectionDialog(
                RefusalDialogs.shell(), null, false, "A project of Inlay's, an engine's Data folder, or an empty one:");
        dialog.setTitle("Add a Data Folder");
        dialog.showClosedProjects(false);
        if (dialog.open() == Window.OK
                && dialog.getResult().length > 0
                && ResourcesPlugin.getWorkspace().getRoot().findMember((IPath) dialog.getResult()[0])
                        instanceof IContainer folder) {
            DataFolders.add(folder);
        }
    }

    private static IAction action(String text, int style, Runnable work) {
        return new Action(text, style) {
            @Override
            public void run() {
                if (style == AS_PUSH_BUTTON || isChecked()) {
                    RefusalDialogs.attempt(
                            LegacyActionTools.removeMnemonics(text)
                                    .replace("…", "")
                                    .strip(),
                            work);
                }
            }
        };
    }

    /** Builds the menu items from the extension registry, so that no command has to be loaded. */
    private static Stream<IContributionItem> commandItems(String category) {
        return Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.commands"))
                .filter(element -> category.equals(element.getAttribute("categoryId")))
                .sorted(Comparator.comparing(element -> element.getAttribute("name")))
                .map(element -> item(element.getAttribute("id"), null));
    }

    private static IContributionItem item(String command, String label) {
        return ResourceCommands.item(WorkbenchParts.window(), command, label);
    }
}
