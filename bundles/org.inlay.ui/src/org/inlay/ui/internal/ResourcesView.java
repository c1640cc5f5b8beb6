package org.inlay.ui.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.part.ViewPart;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.internal.refactoring.Refactorings;
import org.inlay.ui.internal.references.ResourceCommands;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.ResourceBrowser;
import org.inlay.ui.widgets.ResourceList;
import org.inlay.ui.widgets.TextClipboard;
import org.inlay.ui.wizards.NamingWizard;
import org.inlay.ui.wizards.NewWizards;

/** All resources of the current project, by type, with live thumbnails. */
public final class ResourcesView extends ViewPart implements ResourceSelectionProvider {
    static final String ID = "org.inlay.ui.resources";

    private ResourceBrowser browser;
    private Text filter;
    private ResourceList list;
    private EditorActions actions;

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        browser = new ResourceBrowser(
                parent,
                ResourceBrowser.Place.VIEW,
                type -> true,
                entry -> OpenProjects.current().ifPresent(open -> Editors.open(open, entry.ref())));
        filter = browser.searchField();
        list = browser.list();
        GridDataFactory.fillDefaults().grab(true, false).applyTo(new BuildStatusLine(parent).control());

        filter.addListener(SWT.DefaultSelection, event -> {
            if (event.detail != SWT.ICON_CANCEL && !filter.getText().isEmpty()) {
                browser.focusFirst();
                list.openSelection();
            }
        });

        getSite().setSelectionProvider(list.viewer());
        contributeActions();
        browser.controls().forEach(InstalledWizards::acceptDrops);
        Runnable start = () -> {
            list.show(OpenProjects.current());
            filter.setText("");
        };
        ProjectRegistry.onSwitch(parent, start);
        start.run();
        OpenProjects.trackCurrent(filter.getParent(), () -> {
            list.refresh();
            actions.refresh();
        });
        if (OpenProjects.current().isEmpty()) {
            DataFolders.allBuilt().stream()
                    .flatMap(folder -> OpenProjects.containing(folder.getFile(IPath.forPosix(Settings.FILE))).stream())
                    .findFirst()
                    .ifPresent(OpenProjects::makeCurrent);
        }
    }

    @Override
    public void setFocus() {
        browser.setFocus();
    }

    @Override
    public List<Entry> selectedResources() {
        return list.selection();
    }

    private void contributeActions() {
        actions = new EditorActions(
                getSite(), reason -> MessageDialog.openInformation(getSite().getShell(), "Resources", reason));
        EditorAction open = actions.add("Open", list::openSelection).disabledWhen(this::whyNoSelection);
        EditorAction asText = actions.add(
                        "Open as Text",
                        () -> list.selection().forEach(entry -> Editors.openAsText(project(), entry.location())))
                .disabledWhen(this::whyNoSelection);
        EditorAction duplicate = actions.add("Duplicate…", this::duplicate)
                .icon(Icons.of("duplicate"))
                .disabledWhen(this::whyNotDuplicate);
        EditorAction copy = actions.add(
                        "Copy",
                        () -> TextClipboard.copy(list.selection().stream()
                                .map(entry -> entry.preferredRef().toString())
                                .toList()))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(this::whyNoSelection);
        // Stays enabled while a resource is in use: the refusal lists the users, and saving an editor may remove them.
        EditorAction delete = actions.add(
                        "Delete…",
                        () -> Refactorings.delete(
                                project(),
                                list.selection().stream().map(Entry::ref).toList()))
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(this::whyNoSelection);

        EditorAction create = actions.add("New…", this::showNewMenu)
                .icon(Icons.of("add"))
                .disabledWhen(() -> EditorAction.reasonIf(OpenProjects.current().isEmpty(), "Open a project first."));

        EditorAction unused = actions.toggle("Only Unused", list::showsOnlyUnused, on -> {
                    list.showOnlyUnused(on);
                    filter.setMessage(on ? "Unused only" : ResourceBrowser.HINT);
                })
                .icon(Icons.of("unused"))
                .hint("Show only what nothing uses");
        Stream.of(create, duplicate, delete, unused).forEach(browser::addTool);
        Operations.addUndoTo(getSite(), getViewSite().getActionBars());

        MenuManager menu = new MenuManager();
        menu.add(InstalledWizards.menu());
        menu.add(new Separator());
        Stream.of(open, asText).forEach(menu::add);
        menu.add(new GroupMarker("open"));
        ResourceCommands.addTo(menu, getSite());
        menu.add(new Separator());
        Stream.of(copy, duplicate, delete).forEach(menu::add);
        Control table = list.viewer().getControl();
        Menu popup = menu.createContextMenu(table);
        browser.controls().forEach(form -> form.setMenu(popup));
        getSite().registerContextMenu(menu, list.viewer());
        table.addDisposeListener(event -> menu.dispose());
        list.viewer().addSelectionChangedListener(event -> actions.refresh());
    }

    private void showNewMenu() {
        MenuManager menu = InstalledWizards.menu();
        Menu popup = menu.createContextMenu(filter);
        popup.addListener(SWT.Hide, event -> event.display.asyncExec(menu::dispose));
        popup.setVisible(true);
    }

    private void duplicate() {
        Ref original = list.selection().get(0).ref();
        ResourceType type = project().project().types().get(original.type());
        NewWizards.open(new NamingWizard(
                        project(),
                        type,
                        "Duplicate " + type.label(),
                        original.name() + "_copy",
                        (saved, name) -> ResourceEdits.duplicate(saved, original, name))
                .describedAs("The copy of the saved " + original + " gets new engine ids."));
    }

    private Optional<String> whyNoSelection() {
        return EditorAction.reasonIf(list.selection().isEmpty(), "Select a resource first.");
    }

    private Optional<String> whyNotDuplicate() {
        if (list.selection().size() != 1) {
            return Optional.of("Select one resource first.");
        }
        ResourceType type =
                project().project().types().get(list.selection().get(0).ref().type());
        return EditorAction.reasonIf(
                type.isPart(), "A " + type + " is part of its " + type.documentType() + "; duplicate that instead.");
    }

    private static OpenProject project() {
        return OpenProjects.current().orElseThrow();
    }
}
