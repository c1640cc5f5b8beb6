package org.inlay.ui.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.IWizard;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetListener;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPluginContribution;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.IWizardDescriptor;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.wizards.FileWizard;
import org.inlay.ui.wizards.NamingWizard;
import org.inlay.ui.wizards.NewWizards;

/**
 * Provides a New wizard for every type of document. A type may register its own with the workbench as
 * {@code org.inlay.new.TYPE}; any other gets one that asks for a name. Other wizards in Inlay's category come last in
 * the menu.
 */
public final class InstalledWizards {
    private static final String ID_PREFIX = "org.inlay.new.";
    private static final String CATEGORY = "org.inlay.ui.wizards";

    private InstalledWizards() {}

    /** A New menu, which is filled for the current project whenever it opens. */
    public static MenuManager menu() {
        MenuManager menu = new MenuManager("&New");
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(InstalledWizards::fill);
        return menu;
    }

    private static void fill(IMenuManager menu) {
        for (ResourceType type : documentTypes()) {
            addItem(menu, type.label(), Icons.of(type), open -> wizardFor(open, type));
        }
        menu.add(new Separator());
        otherWizards()
                .forEach(further ->
                        addItem(menu, further.getLabel(), further.getImageDescriptor(), open -> create(further, open)));
    }

    private static Stream<IWizardDescriptor> otherWizards() {
        return Stream.of(PlatformUI.getWorkbench()
                        .getNewWizardRegistry()
                        .findCategory(CATEGORY)
                        .getWizards())
                .filter(wizard -> !wizard.getId().startsWith(ID_PREFIX));
    }

    private static void addItem(
            IMenuManager menu, String label, ImageDescriptor icon, Function<OpenProject, IWizard> wizard) {
        IAction item = new Action(label + "…", icon) {
            @Override
            public void run() {
                OpenProjects.current().map(wizard).ifPresent(NewWizards::open);
            }
        };
        menu.add(item);
        item.setEnabled(OpenProjects.current().isPresent());
    }

    /** Opens the New wizard of a type in the current project. */
    public static void open(String type) {
        OpenProjects.current()
                .map(open -> wizardFor(open, open.project().types().get(type)))
                .ifPresent(NewWizards::open);
    }

    /** Makes a control accept files that are dropped from the desktop. */
    public static void acceptDrops(Control control) {
        DropTarget target = new DropTarget(control, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(fileDrop());
    }

    /** Returns a drop listener that starts the matching wizard for each dropped file. */
    public static DropTargetListener fileDrop() {
        return NewWizards.fileDrop(InstalledWizards::startFrom);
    }

    private static void startFrom(List<Path> files) {
        List<FileWizard> wizards = new ArrayList<>();
        files.forEach(file -> RefusalDialogs.attempt("Cannot Add", () -> {
            FileWizard fresh = wizardFor(file);
            FileWizard wizard = wizards.stream()
                    .filter(other -> other.takesSeveral() && other.getClass() == fresh.getClass())
                    .findFirst()
                    .orElse(fresh);
            wizard.startFrom(file);
            if (wizard == fresh) {
                wizards.add(fresh);
            }
        }));
        wizards.forEach(NewWizards::open);
    }

    private static FileWizard wizardFor(Path file) {
        OpenProject open = OpenProjects.current()
                .orElseThrow(() -> Refusal.of("open a project first, then drop " + file.getFileName() + " on it"));
        return Stream.concat(
                        documentTypes().stream().map(type -> wizardFor(open, type)),
                        otherWizards().map(further -> create(further, open)))
                .flatMap(candidate ->
                        candidate instanceof FileWizard fit && fit.accepts(file) ? Stream.of(fit) : Stream.empty())
                .max(Comparator.comparingInt(FileWizard::priority))
                .orElseThrow(() -> Refusal.of("no kind of resource is made from a file like " + file.getFileName()));
    }

    private static List<ResourceType> documentTypes() {
        return OpenProjects.current()
                .map(open -> open.project().types())
                .orElseGet(ResourceTypes::installed)
                .all()
                .stream()
                .filter(type -> !type.isPart())
                .toList();
    }

    private static IWizard wizardFor(OpenProject open, ResourceType type) {
        IWizardDescriptor own = PlatformUI.getWorkbench().getNewWizardRegistry().findWizard(ID_PREFIX + type.name());
        if (own == null
                || own instanceof IPluginContribution origin
                        && !ProjectEditors.appliesToType(origin.getPluginId(), type)) {
            return new NamingWizard(
                    open,
                    type,
                    "New " + type.label(),
                    "new_" + type.name(),
                    (project, name) -> ResourceEdits.create(project, type, name));
        }
        return create(own, open);
    }

    private static IWizard create(IWizardDescriptor own, OpenProject open) {
        try {
            IWorkbenchWizard wizard = own.createWizard();
            wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(open));
            return wizard;
        } catch (CoreException e) {
            throw Refusal.badInput("the wizard for " + own.getLabel() + " cannot start: " + e.getMessage());
        }
    }
}
