package org.inlay.sprites.ui.reskin;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.ICheckStateProvider;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.widgets.ResourceThumbnailLabelProvider;

/**
 * A check list of resources under a filter field. Checked resources stay listed whatever the filter. The table is
 * virtual, so only visible rows have items.
 */
final class ResourceCheckList {

    private static final int THUMBNAIL = 40;

    private final List<Ref> all;
    private final Set<Ref> checked;
    private final CheckboxTableViewer table;

    /** @param changed called when the user has checked or unchecked a row */
    ResourceCheckList(
            Composite parent, String heading, Project project, List<Ref> all, Collection<Ref> first, Runnable changed) {
        this.all = all;
        this.checked = new HashSet<>(first);
        Composite column = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(column);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(column);
        WidgetFactory.label(SWT.NONE).text(heading).create(column);
        Text filter = WidgetFactory.text(SWT.BORDER)
                .message("Filter by name")
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(column);

        table = CheckboxTableViewer.newCheckList(column, SWT.BORDER | SWT.VIRTUAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(260, 300).applyTo(table.getControl());
        table.setUseHashlookup(true);
        table.setContentProvider(ArrayContentProvider.getInstance());
        table.setLabelProvider(new ResourceThumbnailLabelProvider(
                table.getControl(), THUMBNAIL, () -> Optional.of(project), Ref::toString));
        table.setCheckStateProvider(new CheckStateProvider());
        table.setInput(all);
        table.addCheckStateListener(event -> {
            if (event.getChecked()) {
                checked.add((Ref) event.getElement());
            } else {
                checked.remove(event.getElement());
            }
            changed.run();
        });

        LatestResultJob search = new LatestResultJob(filter, "Searching resources");
        filter.addModifyListener(event -> {
            String wanted = Names.key(filter.getText().strip());
            Set<Ref> kept = Set.copyOf(checked);
            search.submit(
                    () -> all.stream()
                            .filter(ref -> kept.contains(ref)
                                    || Names.key(ref.toString()).contains(wanted))
                            .toList(),
                    table::setInput);
        });
    }

    boolean hasChecked() {
        return !checked.isEmpty();
    }

    /** Returns the checked resources in the order of the list. */
    List<Ref> checked() {
        return all.stream().filter(checked::contains).toList();
    }

    void setFocus() {
        table.getControl().setFocus();
    }

    private final class CheckStateProvider implements ICheckStateProvider {

        @Override
        public boolean isChecked(Object row) {
            return checked.contains(row);
        }

        @Override
        public boolean isGrayed(Object row) {
            return false;
        }
    }
}
