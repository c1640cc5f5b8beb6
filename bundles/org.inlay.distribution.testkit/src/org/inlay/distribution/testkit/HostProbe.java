package org.inlay.distribution.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.ltk.ui.refactoring.resource.RenameResourceWizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.WorkbenchException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.wizards.RefactoringInputPage;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests that run in another Eclipse, which has installed Inlay from the update site. See {@link ProbeRunner}. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class HostProbe {
    private static final String OTHER_NATURE = "org.inlay.distribution.testkit.other";

    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    @Order(1)
    void nothingOfInlaysIsInAMenuUntilItsPerspectiveIsShown() throws CoreException {
        IProject project = create("plain");
        ISelectionProvider explorer =
                ide.view("org.eclipse.ui.navigator.ProjectExplorer").getSite().getSelectionProvider();
        explorer.setSelection(new StructuredSelection(project));
        assertThat(contributors(ide.shell().getMenuBar()))
                .hasSizeGreaterThan(50)
                .noneMatch(item -> item.toLowerCase(Locale.ROOT).contains("inlay"));
        assertThat(contributors(((TreeViewer) explorer).getTree().getMenu()))
                .isNotEmpty()
                .noneMatch(item -> item.toLowerCase(Locale.ROOT).contains("inlay"));

        showPerspective();
        assertThat(contributors(ide.shell().getMenuBar())).anyMatch(item -> item.startsWith("Inlay org.inlay.ui.menu"));
    }

    @Test
    @Order(2)
    void aFolderOfAnyProjectIsBuiltEditedAndRefactoredBesideItsOtherNatures() throws CoreException {
        IProject project = create("game");
        TestProject data = TestProject.blank(project.getLocation().toPath().resolve("client/Data"))
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@0, bat@1");
        new TestProject(project.getLocation().toPath()).write("web/app.js.map", "{}");
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        showPerspective();
        ide.whenDialog("Add a Data Folder", dialog -> {
            Tree tree = Widgets.all(dialog, Tree.class).get(0);
            TreeItem[] items = tree.getItems();
            for (String name : List.of("game", "client", "Data")) {
                Event event = new Event();
                TreeItem item = Stream.of(items)
                        .filter(found -> found.getText().equals(name))
                        .findFirst()
                        .orElseThrow();
                event.item = item;
                tree.notifyListeners(SWT.Expand, event);
                item.setExpanded(true);
                tree.setSelection(item);
                tree.notifyListeners(SWT.Selection, event);
                items = item.getItems();
            }
            Widgets.click(dialog, "OK");
        });
        ide.menu("Inlay", "Add a Data Folder…");
        ide.await("the build", () -> data.read(TestProject.ANIMATIONS).contains("[1,2]"));
        assertThat(project.getDescription().getNatureIds()).containsExactly(OTHER_NATURE, "org.inlay.ui.nature");

        IDE.openEditor(ide.page(), project.getFile("client/Data/Animations/fly.anim"));
        CanvasDriver editor = ide.activeEditor();
        BaseEditPart<?> southLane = editor.contents().childParts().stream()
                .filter(lane -> !lane.childParts().isEmpty())
                .findFirst()
                .orElseThrow();
        editor.click(editor.pointOn(southLane.childParts().get(0)));
        editor.press(SWT.DEL);
        editor.save();
        assertThat(data.read(TestProject.ANIMATIONS)).contains("[2]");
        assertThat(IDE.openEditor(ide.page(), project.getFile("web/app.js.map")))
                .isInstanceOf(ITextEditor.class);

        ide.whenDialog("Rename Resource", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("owl.png");
            Widgets.click(dialog, "OK");
        });
        RefactoringInputPage.open(new RenameResourceWizard(project.getFile("client/Data/Spritesheet/bat.png")));
        assertThat(data.read("Animations/fly.anim")).contains("[owl@1]");

        ide.awaitBuild();
        project.close(null);
        ide.await(
                "the project to be let go",
                () -> OpenProjects.current().isEmpty() && ide.page().getEditorReferences().length <= 1);
    }

    private void showPerspective() throws WorkbenchException {
        PlatformUI.getWorkbench()
                .showPerspective("org.inlay.ui.perspective", ide.page().getWorkbenchWindow());
        ide.settle();
    }

    private static IProject create(String name) throws CoreException {
        IProjectDescription description = ResourcesPlugin.getWorkspace().newProjectDescription(name);
        description.setNatureIds(new String[] {OTHER_NATURE});
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
        project.create(description, null);
        project.open(null);
        return project;
    }

    /** Lists each item at any depth, as its text followed by the id and class of its contribution. */
    private static List<String> contributors(Menu menu) {
        menu.notifyListeners(SWT.Show, new Event());
        List<String> found = new ArrayList<>();
        for (MenuItem item : menu.getItems()) {
            if (!item.isDisposed()) {
                found.add(Widgets.withoutMnemonics(item.getText())
                        + (item.getData() instanceof IContributionItem source
                                ? " " + source.getId() + " " + source.getClass()
                                : ""));
                found.addAll(item.getMenu() == null ? List.of() : contributors(item.getMenu()));
            }
        }
        menu.notifyListeners(SWT.Hide, new Event());
        return found;
    }
}
