package org.inlay.merge.ui;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPartService;
import org.eclipse.ui.IWorkbenchPartReference;
import org.inlay.core.files.Folder;
import org.inlay.core.files.WorkTree;
import org.inlay.merge.git.GitMerge;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectBanner;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;

/**
 * The banner that offers to finish or to mend a merge. It never takes the focus, and hides while the Merge page is
 * open.
 */
public final class MergeOffer implements ProjectBanner {
    @Override
    public Control create(Composite parent, OpenProject open) {
        Composite banner = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).margins(8, 6).applyTo(banner);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(banner);

        Folder folder = open.project().folder();
        LatestResultJob job = new LatestResultJob(banner, "Looking for a merge");
        Runnable look = () -> {
            // Without a repository no job starts, and JGit is not loaded.
            if (WorkTree.containing(folder.root()).isEmpty()) {
                show(banner, open, Optional.empty());
            } else {
                MergeCheck check = MergeCheck.of(open);
                job.submit(() -> check.run(folder), merge -> show(banner, open, merge));
            }
        };
        show(banner, open, Optional.empty());
        GitChanges.watch(banner, open, look);
        followMergePage(banner, open);
        look.run();
        return banner;
    }

    private static void show(Composite banner, OpenProject open, Optional<GitMerge> merge) {
        if (merge.equals(banner.getData())) {
            return;
        }
        banner.setData(merge);
        Stream.of(banner.getChildren()).forEach(Control::dispose);
        merge.ifPresent(found -> fill(banner, open, found));
        showOrHide(banner);
    }

    private static void followMergePage(Composite banner, OpenProject open) {
        IPartListener2 listener = new IPartListener2() {
            @Override
            public void partOpened(IWorkbenchPartReference part) {
                follow(part);
            }

            @Override
            public void partClosed(IWorkbenchPartReference part) {
                follow(part);
            }

            private void follow(IWorkbenchPartReference part) {
                if (MergePage.ID.equals(part.getId())) {
                    // A page that is closing is still listed.
                    open.runLater(() -> {
                        if (!banner.isDisposed()) {
                            showOrHide(banner);
                        }
                    });
                }
            }
        };
        IPartService parts = WorkbenchParts.window().getPartService();
        parts.addPartListener(listener);
        banner.addDisposeListener(event -> parts.removePartListener(listener));
    }

    private static void showOrHide(Composite banner) {
        boolean hasOffer = banner.getChildren().length > 0;
        FormControls.setShown(banner, hasOffer && !MergePage.isOpen());
        banner.layout();
        banner.getParent().layout();
    }

    private static void fill(Composite banner, OpenProject open, GitMerge merge) {
        WidgetFactory.label(SWT.NONE).image(Icons.image(MergePage.ICON)).create(banner);

        WidgetFactory.label(SWT.NONE)
                .text(
                        merge.isUnderWay()
                                ? "Git has stopped in a " + merge.kind() + ". Inlay can finish it."
                                : "The last " + merge.kind() + " needs mending.")
                .create(banner);

        WidgetFactory.button(SWT.PUSH)
                .text("Review…")
                .onSelect(event -> MergePage.show(open))
                .create(banner);
        WidgetFactory.button(SWT.PUSH)
                .text("Not Now")
                .onSelect(event -> {
                    MergeCheck.of(open).decline(merge);
                    GitChanges.announce(open);
                })
                .create(banner);
    }
}
