package org.inlay.merge.ui;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.MergePlan;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.model.Side;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.editor.ReadOnlyEditorPage;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;
import org.inlay.versions.Commit;
import org.inlay.versions.ProjectRepository;

/**
 * Shows what a merge will do, takes a side for each conflict, and finishes it. Nothing is written before Finish. The
 * page plans again whenever the files or git's state may have changed, and keeps the choices while the merge is the
 * same.
 */
public final class MergePage extends ReadOnlyEditorPage {
    static final ImageDescriptor ICON = Icons.of(MergePage.class, "merge");
    static final String ID = "org.inlay.merge.ui.page";

    /** The result of planning: a review, or else why there is none. */
    private record Reading(Optional<MergeReview> review, Optional<String> failure, Optional<Commit> head) {}

    /** What the user was told after Finish. It holds until the next commit, though git may show no merge any more. */
    private record Outcome(String text, Optional<Commit> head) {}

    private final OpenProject open = OpenProjects.requireCurrent();
    private final Map<String, Side> choices = new HashMap<>();
    private final Map<Side, Button> takeAll = new EnumMap<>(Side.class);
    private final StackLayout layout = new StackLayout();
    private Composite pages;
    private Composite work;
    private Composite messagePage;
    private Label message;
    private Label title;
    private Label status;
    private MergeItemList list;
    private MergeItemPane details;
    private LatestResultJob planning;
    private MergeReview review;
    private Optional<Commit> head = Optional.empty();
    private Optional<Outcome> outcome = Optional.empty();

    /** What became of the last Finish that left work to do. */
    private String remark = "";

    static boolean isOpen() {
        return WorkbenchParts.page().findEditors(null, ID, IWorkbenchPage.MATCH_ID).length > 0;
    }

    static void show(OpenProject open) {
        OpenProjects.makeCurrent(open);
        IWorkbenchPage page = WorkbenchParts.page();
        for (IEditorReference reference : page.findEditors(null, ID, IWorkbenchPage.MATCH_ID)) {
            if (reference.getEditor(false) instanceof MergePage shown && shown.open == open) {
                shown.replan();
            } else {
                page.closeEditors(new IEditorReference[] {reference}, false);
            }
        }
        open(ID, "Merge", ICON);
    }

    @Override
    public void createPartControl(Composite parent) {
        pages = new Composite(parent, SWT.NONE);
        pages.setLayout(layout);
        createWork();
        messagePage = new Composite(pages, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(32, 32).applyTo(messagePage);
        message = new Label(messagePage, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(message);
        say("Reading the merge…");
        planning = new LatestResultJob(pages, "Planning the merge");
        GitChanges.watch(pages, open, this::replan);
        OpenProjects.trackCurrent(messagePage, () -> {
            if (!open.isOpen()) {
                pages.getDisplay()
                        .asyncExec(() -> Optional.ofNullable(getSite().getPage())
                                .ifPresent(page -> page.closeEditor(this, false)));
            }
        });
        replan();
    }

    @Override
    public void setFocus() {
        if (!list.setFocus()) {
            messagePage.setFocus();
        }
    }

    private void createWork() {
        work = new Composite(pages, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(10, 8).applyTo(work);
        title = new Label(work, SWT.WRAP);
        title.setFont(JFaceResources.getBannerFont());
        GridDataFactory line = FormControls.fieldLayout();
        line.applyTo(title);
        for (Side side : Side.values()) {
            takeAll.put(
                    side,
                    WidgetFactory.button(SWT.PUSH)
                            .layoutData(new GridData())
                            .onSelect(event -> choose(conflicts(), Optional.of(side)))
                            .create(work));
        }
        SashForm sash = new SashForm(work, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(1, 1).applyTo(sash);
        list = new MergeItemList(
                sash,
                item -> Optional.ofNullable(choices.get(item.key()))
                        .map(side -> review.names().of(side).brief()),
                () -> details.show(review, list.selected(), choices));
        details = new MergeItemPane(
                sash, getSite(), side -> choose(list.selected().stream().toList(), side));
        sash.setWeights(36, 64);
        Composite footer = new Composite(work, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(footer);
        line.copy().span(3, 1).applyTo(footer);
        status = new Label(footer, SWT.WRAP);
        line.applyTo(status);
        WidgetFactory.button(SWT.PUSH)
                .text("Finish")
                .layoutData(GridDataFactory.swtDefaults().hint(110, SWT.DEFAULT).create())
                .onSelect(event -> RefusalDialogs.attempt("Cannot Finish", this::finish))
                .create(footer);
    }

    private List<MergeItem> conflicts() {
        return review.items().stream()
                .filter(item -> item.conflict().isPresent())
                .toList();
    }

    private void choose(List<MergeItem> items, Optional<Side> side) {
        items.forEach(item -> choices.compute(item.key(), (key, earlier) -> side.orElse(null)));
        remark = "";
        showReview();
        replan();
    }

    private void replan() {
        Folder folder = open.project().folder();
        Map<String, Side> chosen = Map.copyOf(choices);
        Optional<GitMerge> chosenFor = Optional.ofNullable(review).map(MergeReview::merge);
        planning.submit(() -> read(folder, chosenFor, chosen), this::show);
    }

    private static Reading read(Folder folder, Optional<GitMerge> chosenFor, Map<String, Side> chosen) {
        try (ProjectRepository repository = ProjectRepository.open(folder)) {
            return new Reading(
                    MergeReview.read(folder.root(), merge -> chosenFor.equals(Optional.of(merge)) ? chosen : Map.of()),
                    Optional.empty(),
                    repository.head());
        } catch (Refusal refusal) {
            String reason = RefusalDialogs.describe(refusal);
            return new Reading(Optional.empty(), Optional.of(reason), Optional.empty());
        }
    }

    private void show(Reading reading) {
        head = reading.head();
        Optional<MergeReview> needed = reading.review().filter(MergeReview::isNeeded);
        if (needed.isPresent()) {
            if (review != null && !review.merge().equals(needed.get().merge())) {
                choices.clear();
                remark = "";
            }
            outcome = Optional.empty();
            review = needed.get();
            showReview();
            return;
        }
        say(reading.failure()
                .or(() -> reading.review()
                        .filter(found -> found.merge().isUnderWay())
                        .map(found -> MergeWording.nextStep(found.plan())))
                .or(() -> outcome.filter(last -> last.head().equals(head)).map(Outcome::text))
                .orElse("No merge is under way, and the branch has none to mend."));
    }

    private void showReview() {
        title.setText(LegacyActionTools.escapeMnemonics(MergeWording.title(review)));
        takeAll.forEach((side, button) -> {
            button.setText("Take All from "
                    + LegacyActionTools.escapeMnemonics(review.names().of(side).brief()));
            button.setVisible(!conflicts().isEmpty());
        });
        status.setText(remark
                + MergeWording.outlook(conflicts().stream()
                        .filter(item -> !choices.containsKey(item.key()))
                        .count()));
        list.show(review.items());
        details.show(review, list.selected(), choices);
        turnTo(work);
    }

    private void say(String text) {
        message.setText(LegacyActionTools.escapeMnemonics(text));
        turnTo(messagePage);
    }

    private void turnTo(Composite page) {
        boolean hasTurned = layout.topControl != null && layout.topControl != page;
        layout.topControl = page;
        pages.layout(true, true);
        if (hasTurned
                && getSite().getPage().getActivePart() == this
                && pages.getDisplay().getActiveShell() == pages.getShell()) {
            setFocus();
        }
    }

    private void finish() {
        GitMerge seen = review.merge();
        planning.awaitResult();
        if (layout.topControl != work || !review.merge().equals(seen)) {
            return;
        }
        Optional<Commit> before = head;
        Optional<MergePlan> applied = MergeFinisher.finish(open, review, Map.copyOf(choices));
        if (pages.isDisposed()) {
            return;
        }
        remark = applied.isEmpty()
                ? "The files have changed meanwhile, so nothing was written. Look again, and then finish. "
                : applied.get().conflicts().isEmpty() ? "" : "All else is written and staged. ";
        applied.ifPresent(plan -> {
            choices.clear();
            if (plan.conflicts().isEmpty()) {
                outcome = Optional.of(new Outcome(MergeWording.nextStep(plan), before));
                say(outcome.get().text());
            }
        });
        replan();
    }
}
