package org.inlay.ui.widgets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.ILazyContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.ResourceFilter.Matches;

/** The rows of the Resources view: a heading for each type, and its resources. Only the visible rows exist as items. */
public final class ResourceList {
    /** A type's row, with the number of its resources that pass the filter. */
    record HeadingRow(ResourceType type, int count, boolean expanded) {}

    /** The "Show More" row, with the number of a type's resources that are not listed yet. */
    record ShowMoreRow(ResourceType type, int count) {}

    /** The row that is shown when nothing passes the filter. */
    static final String NO_MATCH = "Nothing matches";

    /** The number of rows that a type shows at first. Each row slows the table down, even if it is not visible. */
    private static final int PAGE = 200;

    private static final int MORE_PAGES = 5;

    private final TableViewer viewer;
    private final LatestResultJob search;
    private final LatestResultJob unusedSearch;
    private final Predicate<ResourceType> listed;
    private final Consumer<Entry> opener;
    /** The types that the user has toggled from the default, which is documents expanded and parts collapsed. */
    private final Set<ResourceType> toggled = new HashSet<>();

    private Optional<OpenProject> open = Optional.empty();
    private List<Object> rows = List.of();
    private ResourceFilter filter = new ResourceFilter();
    private final Map<ResourceType, Integer> pages = new HashMap<>();

    /** The unused resources by type name, as of {@link #unusedRevision}. */
    private Map<String, List<Entry>> unused = Map.of();

    private Integer unusedRevision;
    private Integer askedRevision;
    private boolean reversed;
    private boolean onlyUnused;

    /** @param listed the types to show */
    public ResourceList(Composite parent, Predicate<ResourceType> listed, Consumer<Entry> opener) {
        this.listed = listed;
        this.opener = opener;
        viewer = new TableViewer(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
        Table table = viewer.getTable();
        search = new LatestResultJob(table, "Searching resources");
        unusedSearch = new LatestResultJob(table, "Finding unused resources");
        TableViewerColumn column = new TableViewerColumn(viewer, SWT.NONE);
        table.addListener(SWT.Resize, event -> column.getColumn().setWidth(table.getClientArea().width));
        viewer.setUseHashlookup(true);
        viewer.setContentProvider((ILazyContentProvider) index -> {
            if (index < rows.size()) {
                viewer.replace(rows.get(index), index);
            }
        });
        column.setLabelProvider(
                new ResourceRowRenderer(table, () -> open.orElseThrow().project()));
        viewer.setInput(this);
        table.addListener(SWT.DefaultSelection, event -> openSelection());
        table.addListener(SWT.MouseUp, event -> {
            TableItem item = table.getItem(new Point(event.x, event.y));
            if (event.button == 1 && item != null && item.getData() instanceof HeadingRow heading) {
                toggle(heading);
            } else if (event.button == 1 && item != null && item.getData() instanceof ShowMoreRow more) {
                showMore(more);
            }
        });
        table.addListener(SWT.KeyDown, event -> {
            if (viewer.getStructuredSelection().getFirstElement() instanceof HeadingRow heading
                    && (event.keyCode == SWT.CR
                            || event.keyCode == (heading.expanded() ? SWT.ARROW_LEFT : SWT.ARROW_RIGHT))) {
                toggle(heading);
            } else if (viewer.getStructuredSelection().getFirstElement() instanceof ShowMoreRow more
                    && (event.keyCode == SWT.CR || event.keyCode == SWT.ARROW_RIGHT)) {
                showMore(more);
            }
        });
        viewer.addDragSupport(
                DND.DROP_COPY, new Transfer[] {LocalSelectionTransfer.getTransfer()}, new DragSourceAdapter() {
                    @Override
                    public void dragStart(DragSourceEvent event) {
                        event.doit = !selection().isEmpty();
                        LocalSelectionTransfer.getTransfer()
                                .setSelection(new StructuredSelection(selection().stream()
                                        .map(Entry::preferredRef)
                                        .toList()));
                    }
                });
        // The table's own drag image is a whole row, which would hide the drop location.
        ((DragSource) table.getData(DND.DRAG_SOURCE_KEY)).setDragSourceEffect(null);
    }

    /** Finds the first row whose whole name is the filter text, so that a longer name above it is not chosen. */
    private OptionalInt exactMatch() {
        return IntStream.range(0, rows.size())
                .filter(index -> rows.get(index) instanceof Entry entry && filter.isWholeNameOf(entry))
                .findFirst();
    }

    /** Reverses the order of the types, so that those that are built on others come first. */
    public void reverseTypes() {
        reversed = true;
    }

    public boolean showsOnlyUnused() {
        return onlyUnused;
    }

    public void showOnlyUnused(boolean value) {
        onlyUnused = value;
        unusedRevision = null;
        refresh();
    }

    public TableViewer viewer() {
        return viewer;
    }

    /** The selected resources, from top to bottom. */
    public List<Entry> selection() {
        return IntStream.of(viewer.getTable().getSelectionIndices())
                .sorted()
                .mapToObj(rows::get)
                .filter(Entry.class::isInstance)
                .map(Entry.class::cast)
                .toList();
    }

    public void openSelection() {
        selection().forEach(opener);
    }

    public void focusFirst() {
        if (!RefusalDialogs.attempt("Search", search::awaitResult)
                || viewer.getTable().isDisposed()) {
            return;
        }
        IntStream.concat(
                        exactMatch().stream(),
                        IntStream.range(0, rows.size()).filter(index -> rows.get(index) instanceof Entry))
                .findFirst()
                .ifPresent(index -> {
                    viewer.getTable().setSelection(index);
                    viewer.getTable().notifyListeners(SWT.Selection, new Event());
                    viewer.getTable().setFocus();
                });
    }

    public void show(Optional<OpenProject> project) {
        open = project;
        unusedSearch.cancel();
        unused = Map.of();
        unusedRevision = null;
        toggled.clear();
        pages.clear();
        if (!filter.isEmpty()) {
            showRows(List.of()); // hides the old project's rows during the search
        }
        refresh();
    }

    /**
     * Keeps the rows whose name contains the text, or whose engine id equals it. {@code #12} matches only the id, and
     * {@code tile#12} or {@code tile/gr} searches only one type.
     */
    public void filter(String text) {
        filter = filter.with(text);
        pages.clear();
        refresh();
        viewer.getTable().setTopIndex(0);
    }

    /** Updates the rows. With a filter, that happens in the background, so they appear a moment later. */
    public void refresh() {
        List<Matches> all = open.map(this::candidates).orElse(List.of());
        ResourceFilter wanted = filter;
        search.submit(wanted.isEmpty(), () -> wanted.apply(all), this::showRows);
    }

    /** Returns the entries to filter, in the order of the headings. */
    private List<Matches> candidates(OpenProject project) {
        List<ResourceType> types = new ArrayList<>(
                project.project().types().all().stream().filter(listed).toList());
        if (reversed) {
            Collections.reverse(types);
        }
        if (onlyUnused) {
            findUnused(project, types);
        }
        Index index = project.project().index();
        return types.stream()
                .map(type -> new Matches(
                        type,
                        onlyUnused ? unused.getOrDefault(type.name(), List.of()) : index.entries(type),
                        index.find(filter.asRef(type))))
                .toList();
    }

    private void showRows(List<Matches> all) {
        List<Object> fresh = new ArrayList<>();
        for (Matches matches : all) {
            ResourceType type = matches.type();
            boolean expanded = toggled.contains(type) == (type.isPart() && filter.isEmpty() && all.size() > 1);
            if (filter.isEmpty() || !matches.entries().isEmpty()) {
                fresh.add(new HeadingRow(type, matches.entries().size(), expanded));
                fresh.addAll(expanded ? page(matches) : List.of());
            }
        }
        if (fresh.isEmpty() && open.isPresent()) {
            fresh.add(NO_MATCH);
        }
        Table table = viewer.getTable();
        if (!fresh.equals(rows)) {
            Set<Object> selected = IntStream.of(table.getSelectionIndices())
                    .mapToObj(rows::get)
                    .map(ResourceList::identity)
                    .collect(Collectors.toSet());
            table.deselectAll();
            rows = fresh;
            viewer.setItemCount(rows.size());
            table.clearAll();
            table.select(IntStream.range(0, rows.size())
                    .filter(index -> !selected.isEmpty() && selected.contains(identity(rows.get(index))))
                    .toArray());
            if (table.getSelectionCount() < selected.size()) {
                table.notifyListeners(SWT.Selection, new Event());
            }
        }
        table.redraw();
    }

    /** Returns the rows of one type. An exact name match is included even if it lies beyond the page. */
    private List<Object> page(Matches matches) {
        List<Entry> entries = matches.entries();
        int shown = Math.min(entries.size(), PAGE * pages.getOrDefault(matches.type(), 1));
        List<Object> page = new ArrayList<>(entries.subList(0, shown));
        if (shown < entries.size()) {
            matches.named().filter(named -> !page.contains(named)).ifPresent(named -> page.add(0, named));
            page.add(new ShowMoreRow(matches.type(), entries.size() - shown));
        }
        return page;
    }

    private void showMore(ShowMoreRow more) {
        pages.merge(more.type(), MORE_PAGES, (before, factor) -> before * factor);
        refresh();
    }

    /** Finds the unused resources in the background, since that reads every reference. */
    private void findUnused(OpenProject project, List<ResourceType> types) {
        Integer revision = project.savedRevision();
        if (!revision.equals(unusedRevision) && !(revision.equals(askedRevision) && unusedSearch.isResultPending())) {
            askedRevision = revision;
            unusedSearch.submit(
                    () -> Usages.unused(project.copy(), types).stream()
                            .collect(Collectors.groupingBy(entry -> entry.ref().type())),
                    found -> {
                        unused = found;
                        unusedRevision = revision;
                        refresh();
                    });
        }
    }

    private void toggle(HeadingRow heading) {
        if (!toggled.remove(heading.type())) {
            toggled.add(heading.type());
        }
        refresh();
    }

    private static Object identity(Object row) {
        return row instanceof Entry entry ? entry.ref() : row instanceof HeadingRow heading ? heading.type() : row;
    }
}
