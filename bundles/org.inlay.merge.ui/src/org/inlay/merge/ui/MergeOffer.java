package org.inlay.merge.ui;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.files.Folder;
import org.inlay.merge.git.GitMerge;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectBanner;
import org.inlay.ui.widgets.Icons;

/** The banner that offers to finish or to mend a merge. It never takes the focus. */
public final class MergeOffer implements ProjectBanner {
    @Override
    public Control create(Composite parent, OpenProject open) {
        Composite banner = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 6).applyTo(banner);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(banner);
        MergeCheck check = MergeCheck.of(open);
        Folder folder = open.project().folder();
        LatestResultJob job = new LatestResultJob(banner, "Looking for a merge");
        Runnable look = () -> job.submit(() -> check.run(folder), merge -> {
            if (!merge.equals(banner.getData())) {
                show(banner, open, merge);
            }
        });
        show(banner, open, Optional.empty());
        GitChanges.watch(banner, open, look);
        look.run();
        return banner;
    }

    private static void show(Composite banner, OpenProject open, Optional<GitMerge> merge) {
        banner.setData(merge);
        Stream.of(banner.getChildren()).forEach(Control::dispose);
        merge.ifPresent(found -> fill(banner, open, found));
        ((GridData) banner.getLayoutData()).exclude = merge.isEmpty();
        banner.setVisible(merge.isPresent());
        banner.getParent().layout(true, true);
    }

    private static void fill(Composite banner, OpenProject open, GitMerge merge) {
        WidgetFactory.label(SWT.NONE)
                .image(Icons.image(MergePage.ICON))
                .layoutData(GridDataFactory.swtDefaults()
                        .align(SWT.BEGINNING, SWT.BEGINNING)
                        .create())
                .create(banner);
        WidgetFactory.label(SWT.WRAP)
                .text(
                        merge.isUnderWay()
                                ? "Git has stopped in a " + merge.kind() + ". Inlay can finish it."
                                : "The last " + merge.kind() + " needs mending.")
                .layoutData(GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(100, SWT.DEFAULT)
                        .create())
                .create(banner);
        Composite buttons = new Composite(banner, SWT.NONE);
        RowLayoutFactory.fillDefaults().applyTo(buttons);
        GridDataFactory.fillDefaults().span(2, 1).hint(100, SWT.DEFAULT).applyTo(buttons);
        WidgetFactory.button(SWT.PUSH)
                .text("Review…")
                .onSelect(event -> MergePage.show(open))
                .create(buttons);
        WidgetFactory.button(SWT.PUSH)
                .text("Not Now")
                .onSelect(event -> {
                    MergeCheck.of(open).decline(merge);
                    GitChanges.announce(open);
                })
                .create(buttons);
    }
}
