package org.inlay.ui.widgets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
import java.util.stream.Stream;
import org.eclipse.jface.viewers.ILazyContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.ResourceFilter.Matches;
import org.inlay.ui.widgets.ResourceRows.Folder;
import org.inlay.ui.widgets.ResourceRows.FolderRow;
import org.inlay.ui.widgets.ResourceRows.HeadingRow;
import org.inlay.ui.widgets.ResourceRows.ShowMoreRow;

/**
 * The resources of a {@link ResourceBrowser}, under a heading for each type, and their table. Only the visible rows
 * exist as items.
 */
public final class ResourceList {
    /** The row that is shown when nothing passes the filter. */
    static final String NO_MATCH = "Nothing matches";

    /** The number of rows that a type shows at first. Each row slows the table down, even if it is not visible. */
    private static final int PAGE = 200;

    private static final int MORE_PAGES = 5;

    /** A list of so few types was opened to choose among them, so it starts with its parts expanded too. */
    private static final int MAX_TYPES_ALL_EXPANDED = 2;

    private final TableViewer viewer;
    private final LatestResultJob search;
    private final UnusedResources unused;
    private final Predicate<ResourceType> listed;
    private final Consumer<Entry> opener;
    private final boolean listsEmptyTypes;
    /** The types that the user has toggled from the default, which is documents expanded and parts collapsed. */
    private final Set<ResourceType> toggled = new HashSet<>();

    /** The types that the user has collapsed among the matches of the present search. */
    private final Set<ResourceType> collapsedMatches = new HashSet<>();

    private Optional<OpenProject> open = Optional.empty();
    private List<Object> rows = List.of();
    private ResourceFilter filter = new ResourceFilter();
    private final Map<Folder, Integer> pages = new HashMap<>();
    private final Set<Folder> openFolders = new HashSet<>();
    private final Map<ResourceType, ResourceFolders> sorted = new HashMap<>();

    private Runnable rowsChanged = () -> {};
    private Optional<Predicate<Entry>> allowed = Optional.empty();
    private boolean reversed;
    private boolean onlyUnused;

    /** Creates an empty list of the types that pass a test. It calls the opener for a resource that the user opens. */
    ResourceList(Composite parent, Predicate<ResourceType> listed, Consumer<Entry> opener, boolean listsEmptyTypes) {
        this.listsEmptyTypes = listsEmptyTypes;
        this.listed = listed;
        this.opener = opener;
        viewer = new TableViewer(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
        Table table = viewer.getTable();
        search = new LatestResultJob(table, "Searching resources");
        unused = new UnusedResources(table, this::refresh);
        TableViewerColumn column = new TableViewerColumn(viewer, SWT.NONE);
        table.addListener(SWT.Resize, event -> column.getColumn().setWidth(table.getClientArea().width));
        viewer.setUseHashlookup(true);
        viewer.setContentProvider((ILazyContentProvider) index -> {
            if (index < rows.size()) {
                viewer.replace(rows.get(index), index);
            }
        });
        column.setLabelProvider(new ResourceRowRenderer(table, this));
        viewer.setInput(this);
        table.addListener(SWT.DefaultSelection, event -> openSelection());
        table.addListener(SWT.MouseUp, event -> {
            TableItem item = table.getItem(new Point(event.x, event.y));
            if (event.button == 1 && item != null) {
                activate(item.getData());
            }
        });
        table.addListener(SWT.KeyDown, this::keyPressed);
    }

    Project project() {
        return open.orElseThrow().project();
    }

    /** The resources, as entries, and the {@link ResourceRows other rows}. A change makes a new list. */
    List<Object> rows() {
        return rows;
    }

    /** Sets what runs when the rows, their pictures or the selection may have changed without the user's doing. */
    void onRowsChanged(Runnable listener) {
        rowsChanged = listener;
    }

    /** Finds the first row whose whole name is the filter text, so that a longer name above it is not chosen. */
    private OptionalInt exactMatch() {
        return IntStream.range(0, rows.size())
                .filter(index -> rows.get(index) instanceof Entry entry && filter.isWholeNameOf(entry))
                .findFirst();
    }

    /**
     * Enter and the arrow keys open and close a heading or a folder. Left on a resource closes the folder that it is
     * in.
     */
    private void keyPressed(Event event) {
        Object row = viewer.getStructuredSelection().getFirstElement();
        if (event.keyCode == SWT.CR || ResourceRows.isToggledBy(row, event.keyCode)) {
            activate(row);
        } else if (event.keyCode == SWT.ARROW_LEFT && row instanceof Entry entry) {
            folderAbove(entry).ifPresent(folder -> {
                openFolders.remove(folder);
                refresh();
                indexOf(folder).ifPresent(this::select);
            });
        }
    }

    /** Opens or closes a heading or a folder, or shows more rows. Does nothing for a resource. */
    void activate(Object row) {
        if (row instanceof HeadingRow heading) {
            toggle(filter.isEmpty() ? toggled : collapsedMatches, heading.type());
        } else if (row instanceof FolderRow folder) {
            toggle(openFolders, folder.folder());
        } else if (row instanceof ShowMoreRow more) {
            pages.merge(more.folder(), MORE_PAGES, (before, factor) -> before * factor);
            refresh();
        }
    }

    /** Finds a row by its {@link ResourceRows#identity identity}. */
    OptionalInt indexOf(Object wanted) {
        return IntStream.range(0, rows.size())
                .filter(index -> ResourceRows.identity(rows.get(index)).equals(wanted))
                .findFirst();
    }

    private void select(int index) {
        viewer.getTable().setSelection(index);
        viewer.getTable().notifyListeners(SWT.Selection, new Event());
    }

    Folder folderOf(Entry entry) {
        ResourceType type = project().types().get(entry.ref().type());
        return new Folder(type, ResourceFolders.folderOf(type, entry));
    }

    /** Returns the folder under whose row a resource is listed. While there is a filter, folders have no rows. */
    Optional<Folder> folderAbove(Entry entry) {
        return Optional.of(folderOf(entry))
                .filter(folder -> filter.isEmpty() && !folder.path().isEmpty());
    }

    /** Reverses the order of the types, so that those that are built on others come first. */
    public void reverseTypes() {
        reversed = true;
    }

    /** Leaves out the resources that fail a test. */
    public void showOnly(Predicate<Entry> test) {
        allowed = Optional.of(test);
        refresh();
    }

    /** Whether the resources that are in use are hidden. */
    public boolean showsOnlyUnused() {
        return onlyUnused;
    }

    /** Hides or shows the resources that are in use. */
    public void showOnlyUnused(boolean value) {
        onlyUnused = value;
        unused.forget();
        refresh();
    }

    /** The viewer of the rows. Use {@link #selection} for the resources among them. */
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

    /** Calls the opener for the selected resources. */
    public void openSelection() {
        selection().forEach(opener);
    }

    /** Selects nothing, and tells no listener. */
    public void deselectAll() {
        viewer.getTable().deselectAll();
        rowsChanged.run();
    }

    /** Waits for the search, and selects the resource that matches it best. Returns false if there is none. */
    boolean selectBestMatch() {
        if (!RefusalDialogs.attempt("Search", search::awaitResult)
                || viewer.getTable().isDisposed()) {
            return false;
        }
        OptionalInt best = IntStream.concat(
                        exactMatch().stream(),
                        IntStream.range(0, rows.size()).filter(index -> rows.get(index) instanceof Entry))
                .findFirst();
        best.ifPresent(this::select);
        return best.isPresent();
    }

    /** Lists the resources of a project, or none. */
    public void show(Optional<OpenProject> project) {
        open = project;
        unused.forget();
        toggled.clear();
        openFolders.clear();
        sorted.clear();
        pages.clear();
        if (!filter.isEmpty()) {
            showRows(List.of()); // hides the old project's rows during the search
        }
        refresh();
    }

    /**
     * Keeps the rows whose name or folder contains the text, or whose engine id equals it. {@code #12} matches only the
     * id, and {@code tile#12} or {@code tile/gr} searches only one type, and {@code water/sh} only one folder. When the
     * text is cleared, the folders of the selected resources open.
     */
    public void filter(String text) {
        filter = filter.with(text);
        collapsedMatches.clear();
        pages.clear();
        selection().forEach(entry -> folderAbove(entry).ifPresent(openFolders::add));
        refresh();
        viewer.getTable().setTopIndex(0);
        if (filter.isEmpty()) {
            viewer.getTable().showSelection();
        }
    }

    /** Updates the rows. With a filter, that happens in the background, so they appear a moment later. */
    public void refresh() {
        List<Matches> all = open.map(this::candidates).orElse(List.of());
        List<ResourceType> types = all.stream().map(Matches::type).toList();
        if (rows.stream().anyMatch(row -> row instanceof HeadingRow heading && !types.contains(heading.type()))) {
            showRows(List.of()); // the rows of a type that is gone cannot stay during the search
        }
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
            unused.update(project, types);
        }
        Index index = project.project().index();
        return types.stream()
                .map(type -> new Matches(
                        type,
                        onlyUnused
                                ? unused.of(type)
                                : allowed.map(test -> index.entries(type).stream()
                                                .filter(test)
                                                .toList())
                                        .orElse(index.entries(type)),
                        index.find(filter.asRef(type)).filter(allowed.orElse(any -> true))))
                .toList();
    }

    private void showRows(List<Matches> all) {
        List<Object> fresh = new ArrayList<>();
        // A resource with the very name comes before the types that only have longer names, such as a sheet's sprites.
        for (Matches matches : all.stream()
                .sorted(Comparator.comparing(each -> each.named().isEmpty()))
                .toList()) {
            ResourceType type = matches.type();
            boolean expanded = filter.isEmpty()
                    ? toggled.contains(type) == (type.isPart() && all.size() > MAX_TYPES_ALL_EXPANDED)
                    : !collapsedMatches.contains(type);
            if (listsEmptyTypes && filter.isEmpty() || !matches.entries().isEmpty()) {
                fresh.add(new HeadingRow(type, matches.entries().size(), expanded));
                fresh.addAll(expanded ? rowsOf(matches) : List.of());
            }
        }
        if (fresh.isEmpty() && open.isPresent()) {
            fresh.add(NO_MATCH);
        }
        Table table = viewer.getTable();
        if (!fresh.equals(rows)) {
            Set<Object> selected = IntStream.of(table.getSelectionIndices())
                    .mapToObj(rows::get)
                    .map(ResourceRows::identity)
                    .collect(Collectors.toSet());
            table.deselectAll();
            rows = fresh;
            viewer.setItemCount(rows.size());
            table.clearAll();
            table.select(IntStream.range(0, rows.size())
                    .filter(index -> !selected.isEmpty() && selected.contains(ResourceRows.identity(rows.get(index))))
                    .toArray());
            if (table.getSelectionCount() < selected.size()) {
                table.notifyListeners(SWT.Selection, new Event());
            }
        }
        table.redraw();
        rowsChanged.run();
    }

    /**
     * Returns the rows of one type: its subfolders and then its other resources or, with a filter, all that pass. An
     * exact name match is included even if it lies beyond the page.
     */
    private List<Object> rowsOf(Matches matches) {
        ResourceType type = matches.type();
        if (!filter.isEmpty()) {
            List<Object> page = page(new Folder(type, ""), List.of(), matches.entries());
            matches.named().filter(named -> !page.contains(named)).ifPresent(named -> page.add(0, named));
            return page;
        }
        ResourceFolders contents = sorted.compute(
                type,
                (same, known) -> known != null && known.all() == matches.entries()
                        ? known
                        : ResourceFolders.of(type, matches.entries()));
        List<FolderRow> folders = new ArrayList<>();
        contents.folders()
                .forEach((path, entries) -> folders.add(new FolderRow(
                        new Folder(type, path), entries.size(), openFolders.contains(new Folder(type, path)))));
        List<Object> all = new ArrayList<>();
        for (Object row : page(new Folder(type, ""), folders, contents.loose())) {
            all.add(row);
            if (row instanceof FolderRow folder && folder.expanded()) {
                all.addAll(page(
                        folder.folder(),
                        List.of(),
                        contents.folders().get(folder.folder().path())));
            }
        }
        return all;
    }

    private List<Object> page(Folder folder, List<FolderRow> subfolders, List<Entry> entries) {
        List<Object> page = Stream.<Object>concat(subfolders.stream(), entries.stream())
                .limit(PAGE * pages.getOrDefault(folder, 1))
                .collect(Collectors.toCollection(ArrayList::new));
        int rest = subfolders.size() + entries.size() - page.size();
        if (rest > 0) {
            page.add(new ShowMoreRow(folder, rest));
        }
        return page;
    }

    private <T> void toggle(Set<T> set, T member) {
        if (!set.remove(member)) {
            set.add(member);
        }
        refresh();
    }
}
