package org.inlay.merge.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.AbstractTreeViewer;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.inlay.ui.widgets.Icons;

/** The rows of a merge under their headings, with the side that each conflict takes. */
final class MergeItemList {
    private final Composite area;
    private final TreeViewer viewer;
    private List<MergeItem> items = List.of();

    /** @param taken gives the name of the side that a conflict takes */
    MergeItemList(Composite parent, Function<MergeItem, Optional<String>> taken, Runnable onSelect) {
        area = new Composite(parent, SWT.NONE);
        TreeColumnLayout columns = new TreeColumnLayout();
        area.setLayout(columns);
        viewer = new TreeViewer(area, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
        viewer.setContentProvider(new Rows());
        viewer.setAutoExpandLevel(AbstractTreeViewer.ALL_LEVELS);
        viewer.getTree().setHeaderVisible(true);
        TreeViewerColumn what = new TreeViewerColumn(viewer, SWT.NONE);
        what.getColumn().setText("What");
        what.setLabelProvider(new ColumnLabelProvider() {
            @Override
            public String getText(Object row) {
                return row instanceof MergeItem item ? item.text() : ((MergeItem.Group) row).title();
            }

            @Override
            public Image getImage(Object row) {
                return row instanceof MergeItem item
                        ? icon(item, taken.apply(item).isPresent())
                        : null;
            }

            @Override
            public String getToolTipText(Object row) {
                return row instanceof MergeItem item ? item.text() : null;
            }
        });
        ColumnViewerToolTipSupport.enableFor(viewer);
        TreeViewerColumn side = new TreeViewerColumn(viewer, SWT.NONE);
        side.getColumn().setText("Takes");
        side.setLabelProvider(ColumnLabelProvider.createTextProvider(
                row -> row instanceof MergeItem item ? taken.apply(item).orElse("") : ""));
        columns.setColumnData(what.getColumn(), new ColumnWeightData(4, 100));
        columns.setColumnData(side.getColumn(), new ColumnWeightData(1, 70));
        viewer.addSelectionChangedListener(event -> onSelect.run());
    }

    /** Shows other rows. The selection stays if its row does, and otherwise goes to the first. */
    void show(List<MergeItem> next) {
        if (next.equals(items)) {
            viewer.refresh();
            return;
        }
        Optional<String> key = selected().map(MergeItem::key);
        items = next;
        viewer.setInput(items);
        items.stream()
                .filter(item -> key.equals(Optional.of(item.key())))
                .findFirst()
                .or(() -> items.stream().findFirst())
                .ifPresent(item -> viewer.setSelection(new StructuredSelection(item), true));
    }

    Optional<MergeItem> selected() {
        return viewer.getStructuredSelection().getFirstElement() instanceof MergeItem item
                ? Optional.of(item)
                : Optional.empty();
    }

    boolean setFocus() {
        return viewer.getTree().setFocus();
    }

    private static Image icon(MergeItem item, boolean isDecided) {
        boolean needsUser =
                item.group() == MergeItem.Group.LEFT || item.conflict().isPresent() && !isDecided;
        return Icons.image(Icons.of(needsUser ? "warning" : "done"));
    }

    private final class Rows implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return items.stream().map(MergeItem::group).distinct().toArray();
        }

        @Override
        public Object[] getChildren(Object parent) {
            return items.stream().filter(item -> item.group() == parent).toArray();
        }

        @Override
        public Object getParent(Object row) {
            return row instanceof MergeItem item ? item.group() : null;
        }

        @Override
        public boolean hasChildren(Object row) {
            return row instanceof MergeItem.Group;
        }
    }
}
