package org.inlay.ui.internal.formats;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.Importer;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.internal.references.ResourceCommands;

/**
 * The Import and Export menus, with an item for each installed format. A command with the id
 * {@code org.inlay.import.FORMAT} or {@code org.inlay.export.FORMAT} names the item and handles it. Any other format
 * gets a dialog for its options.
 */
public enum FormatMenu {
    IMPORT("Import", () -> Importer.installed().keySet(), ImportDialog::new),
    EXPORT("Export", () -> Exporter.installed().keySet(), ExportDialog::new);

    private final String verb;
    private final Supplier<Set<String>> installed;
    private final BiFunction<OpenProject, String, Dialog> dialog;

    FormatMenu(String verb, Supplier<Set<String>> installed, BiFunction<OpenProject, String, Dialog> dialog) {
        this.verb = verb;
        this.installed = installed;
        this.dialog = dialog;
    }

    /** Opens the dialog of the format that a command's id names. */
    public static void openDialog(String command, OpenProject open) {
        FormatMenu menu = command.startsWith(IMPORT.commandId("")) ? IMPORT : EXPORT;
        menu.dialog.apply(open, command.substring(menu.commandId("").length())).open();
    }

    /** Creates the menu, which is filled whenever it opens. */
    public MenuManager create() {
        MenuManager menu = new MenuManager("&" + verb);
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(shown -> formats().forEach(format -> shown.add(item(format))));
        return menu;
    }

    /** The installed formats, sorted by their labels. */
    public List<String> formats() {
        return installed.get().stream()
                .sorted(Comparator.comparing(this::label, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** A format's name for users, such as "PixiJS". */
    public String label(String format) {
        return commandName(format)
                .map(name -> name.replaceAll("^" + verb + " |…$", ""))
                .orElseGet(() -> ModelLabels.ofName(format));
    }

    private IContributionItem item(String format) {
        String text = LegacyActionTools.escapeMnemonics(label(format)) + "…";
        return commandName(format).isPresent()
                ? ResourceCommands.item(WorkbenchParts.window(), commandId(format), text)
                : new ActionContributionItem(new Action(text) {
                    @Override
                    public void run() {
                        RefusalDialogs.attempt(
                                verb, () -> openDialog(commandId(format), OpenProjects.requireCurrent()));
                    }
                });
    }

    private Optional<String> commandName(String format) {
        try {
            return Optional.of(PlatformUI.getWorkbench()
                    .getService(ICommandService.class)
                    .getCommand(commandId(format))
                    .getName());
        } catch (NotDefinedException e) {
            return Optional.empty();
        }
    }

    private String commandId(String format) {
        return "org.inlay." + verb.toLowerCase(Locale.ROOT) + "." + format;
    }
}
