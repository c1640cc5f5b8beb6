package org.inlay.ui.internal.refactoring;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.ListViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.Relocation;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.RefactoringInputPage;
import org.inlay.ui.wizards.RefactoringPlan;

/** Asks for the folder that documents move to, and lists the folders that already hold documents of their types. */
final class MovePage extends RefactoringInputPage {
    private final List<Entry> entries;

    MovePage(OpenProject open, List<Entry> entries) {
        super(open, "Move");
        this.entries = entries;
    }

    @Override
    protected void fill(Composite grid) {
        Project project = openProject().project();
        List<Ref> refs = entries.stream().map(Entry::ref).toList();
        paragraph(
                grid,
                "Move " + Wording.shortList(refs, 3)
                        + " to a folder of the project, which may be a new one. Names, ids and references stay as they are.");
        Text field = field(grid, "&Folder", folderOf(entries.get(0)), folder -> {
            if (entries.stream().map(MovePage::folderOf).allMatch(folder::equals)) {
                markIncomplete(Optional.empty());
            } else {
                markComplete(saved -> new RefactoringPlan(Relocation.move(saved, refs, folder)));
            }
        });
        ListViewer known = new ListViewer(grid, SWT.BORDER | SWT.SINGLE | SWT.V_SCROLL);
        wide().grab(true, true).hint(1, 140).applyTo(known.getControl());
        List<List<Entry>> ofTheirTypes = refs.stream()
                .map(Ref::type)
                .distinct()
                .map(type -> project.index().entries(project.types().get(type)))
                .toList();
        new LatestResultJob(known.getControl(), "Listing folders")
                .<Object[]>submit(
                        () -> ofTheirTypes.stream()
                                .flatMap(List::stream)
                                .map(MovePage::folderOf)
                                .distinct()
                                .sorted()
                                .toArray(),
                        known::add);
        known.addSelectionChangedListener(
                event -> Stream.of(known.getList().getSelection()).forEach(field::setText));
        field.setFocus();
        field.setSelection(field.getCharCount());
    }

    private static String folderOf(Entry entry) {
        int slash = entry.file().lastIndexOf('/');
        return slash < 0 ? "." : entry.file().substring(0, slash);
    }
}
