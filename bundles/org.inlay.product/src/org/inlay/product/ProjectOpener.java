package org.inlay.product;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Problem;
import org.inlay.product.state.WorkbenchState;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.DataFolders;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.widgets.ResourceThumbnails;

/** Opens and creates projects. The product has one open at a time. */
public final class ProjectOpener {
    private static final Set<String> FIRST_SHOWN = Set.of("animation", "sheet");
    private static final int CANDIDATES = 100;

    private static Optional<WorkbenchState> state = Optional.empty();

    private ProjectOpener() {}

    /** Loads on another thread what the first editor would otherwise wait for. */
    static void preload(Path root) {
        ProjectRegistry.preload(root, project -> {
            firstDocumentToShow(project).ifPresent(document -> ResourceThumbnails.of(project, document, 0));
            new com.ibm.icu.text.DecimalFormat("0%"); // GEF makes one, and the first loads ICU's locale data
        });
    }

    static void chooseAndOpen() {
        DirectoryDialog dialog = new DirectoryDialog(RefusalDialogs.shell());
        dialog.setText("Open a Project or an Engine's Data Folder");
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(ProjectOpener::open);
    }

    /** Opens a project. If the user agrees, first adopts an engine's folder or starts a project in an empty folder. */
    public static void open(Path chosen) {
        RefusalDialogs.attempt("Cannot Open " + chosen.getFileName(), () -> {
            // People tend to choose the game's folder rather than the Data folder in it.
            Folder folder = Stream.of(chosen, chosen.resolve("Data"))
                    .map(Folder::new)
                    .filter(candidate -> candidate.exists(Settings.FILE) || ProjectInit.canAdopt(candidate))
                    .findFirst()
                    .orElse(new Folder(chosen));
            if (folder.exists(Settings.FILE) || DataFolders.adopt(folder)) {
                switchTo(folder.root(), false);
            }
        });
    }

    static void create() {
        new NewProjectDialog()
                .ask()
                .ifPresent(root ->
                        RefusalDialogs.attempt("Cannot Open " + root.getFileName(), () -> switchTo(root, true)));
    }

    static void openSample() {
        new ProjectLocationDialog(
                "Open the Sample", "You get a copy of your own, to change as you like.", "Inlay Sample") {
            @Override
            protected void makeProject(Path root) {
                Branding.sample().apply(new Folder(root));
            }
        }.ask().ifPresent(ProjectOpener::open);
    }

    /** Saves the state of the open project's window, before its editors close. */
    static void saveState() {
        state.ifPresent(WorkbenchState::saveNow);
    }

    private static void switchTo(Path root, boolean isNew) {
        Optional<OpenProject> other = OpenProjects.current()
                .filter(open -> !open.project().folder().root().equals(root));
        boolean isOpenAlready = other.isEmpty() && OpenProjects.current().isPresent();
        state.ifPresent(WorkbenchState::stop);
        try {
            if (other.map(ProjectRegistry::unlink).orElse(true)) {
                OpenProject open = ProjectRegistry.link(root);
                UserSettings.remember(root);
                if (!isOpenAlready) {
                    IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
                    state = Optional.of(new WorkbenchState(window, open, UserSettings.windowState(root)));
                }
                if (isNew || isOpenAlready || !state.orElseThrow().restore()) {
                    showFirstEditor(open, isNew);
                }
                showSettingsError(open);
            }
        } finally {
            state.ifPresent(WorkbenchState::start);
        }
    }

    private static void showSettingsError(OpenProject open) {
        open.project().settings().problems().stream()
                .filter(Problem::isError)
                .findFirst()
                .ifPresent(error -> Editors.openAsText(open, error.location()));
    }

    private static void showFirstEditor(OpenProject open, boolean isNew) {
        FirstStepsPage.hide();
        if (isNew
                || open.project().types().all().stream()
                        .allMatch(type -> open.project().index().entries(type).isEmpty())) {
            FirstStepsPage.show();
            StartPage.hide();
        } else if (firstDocumentToShow(open.project())
                .flatMap(document -> Editors.open(open, document))
                .isPresent()) {
            StartPage.hide();
        }
    }

    /** Chooses the document to open first: of the first animations and sheets, the one with the most references. */
    private static Optional<Ref> firstDocumentToShow(Project project) {
        return project.types().all().stream()
                .filter(type -> FIRST_SHOWN.contains(type.name()))
                .flatMap(type -> project.index().entries(type).stream().limit(CANDIDATES))
                .map(Entry::ref)
                .max(Comparator.comparingInt(
                        document -> project.index().usagesIn(document).size()));
    }
}
