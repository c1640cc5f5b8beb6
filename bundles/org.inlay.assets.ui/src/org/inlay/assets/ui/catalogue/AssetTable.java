package org.inlay.assets.ui.catalogue;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.OwnerDrawLabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.inlay.assets.AssetKind;
import org.inlay.assets.Assets;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ResourceThumbnails;
import org.inlay.ui.widgets.ThemePalette;
import org.inlay.ui.widgets.ThumbnailQueue;

/** The catalogue's table. A click on a heading sorts it. The table is virtual, so only visible rows have items. */
final class AssetTable {
    private static final int THUMBNAIL_SIZE = 40;
    private static final int DISTANCE_WIDTH = 90;

    /** @param distance the asset's distance from the query; empty if there is no query */
    record Row(Ref ref, String kind, String type, String tags, String source, OptionalDouble distance) {
        static Row of(Asset asset, Vocabulary vocabulary, OptionalDouble distance) {
            String type = Objects.toString(asset.getType(), "");
            return new Row(
                    Ref.to(asset),
                    AssetKind.of(asset).label(),
                    vocabulary
                            .type(type)
                            .map(name -> name + " #" + vocabulary.typeNumbers().get(name))
                            .orElse(type),
                    Assets.describeTags(asset),
                    Assets.describeSource(asset),
                    distance);
        }

        static Row unreadable(Ref ref) {
            return new Row(ref, "Unreadable", "", "", "", OptionalDouble.empty());
        }
    }

    private final LatestResultJob sortJob;
    private final TableViewer viewer;
    private final Table table;
    private final TableColumn distance;
    private Optional<Project> project = Optional.empty();
    private List<Row> rows = List.of();
    private Optional<Comparator<Row>> order = Optional.empty();

    AssetTable(Composite parent) {
        viewer = new TableViewer(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
        table = viewer.getTable();
        sortJob = new LatestResultJob(table, "Sorting assets");
        table.setHeaderVisible(true);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        TableViewerColumn pictures = new TableViewerColumn(viewer, SWT.NONE);
        pictures.getColumn().setWidth(THUMBNAIL_SIZE + 12);
        pictures.setLabelProvider(new ThumbnailLabelProvider());
        column("Name", 115, row -> row.ref.name());
        column("Kind", 105, Row::kind);
        column("Type", 150, Row::type);
        column("Tags", 175, Row::tags);
        column("Source", 125, Row::source);
        distance = column(
                "Distance",
                0,
                row -> row.distance.isEmpty() ? "" : String.format(Locale.ROOT, "%.3f", row.distance.getAsDouble()));
    }

    TableViewer viewer() {
        return viewer;
    }

    List<Ref> selection() {
        return Stream.of(viewer.getStructuredSelection().toArray())
                .map(row -> ((Row) row).ref)
                .toList();
    }

    /**
     * Shows rows in the given order, or sorted by the heading that was last clicked. A new ranking resets that sorting.
     */
    void show(Optional<Project> owner, List<Row> shown) {
        boolean isRanking = shown.stream().anyMatch(row -> row.distance.isPresent());
        if (isRanking && !shown.equals(rows)) {
            order = Optional.empty();
            table.setSortColumn(null);
        }
        distance.setWidth(isRanking ? DISTANCE_WIDTH : 0);
        distance.setResizable(isRanking);
        table.setColumnOrder(isRanking ? new int[] {0, 1, 6, 2, 3, 4, 5} : new int[] {0, 1, 2, 3, 4, 5, 6});
        project = owner;
        rows = shown;
        refresh();
    }

    private void refresh() {
        List<Row> all = rows;
        Optional<Comparator<Row>> wanted = order;
        sortJob.submit(
                wanted.isEmpty(),
                () -> wanted.map(by -> all.stream().sorted(by).toList()).orElse(all),
                this::setRows);
    }

    private void setRows(List<Row> sorted) {
        Set<Ref> selected = Set.copyOf(selection());
        viewer.setInput(sorted);
        viewer.setSelection(
                new StructuredSelection(sorted.stream()
                        .filter(row -> selected.contains(row.ref))
                        .toList()),
                false);
    }

    private TableColumn column(String heading, int width, Function<Row, String> text) {
        TableColumn column = FormControls.addColumn(viewer, heading, width, text);
        column.addListener(SWT.Selection, event -> {
            boolean descends = table.getSortColumn() == column && table.getSortDirection() == SWT.UP;
            // Numbers are padded, so that height=9 comes before height=10.
            Comparator<Row> ascending = Comparator.comparing(
                    row -> text.apply(row)
                            .replaceAll("(?<![\\d.])\\d", "00000000$0")
                            .replaceAll("0+(\\d{9})", "$1"),
                    String.CASE_INSENSITIVE_ORDER);
            order = Optional.of(descends ? ascending.reversed() : ascending);
            table.setSortColumn(column);
            table.setSortDirection(descends ? SWT.DOWN : SWT.UP);
            refresh();
        });
        return column;
    }

    private final class ThumbnailLabelProvider extends OwnerDrawLabelProvider {

        private final ThumbnailQueue queue = new ThumbnailQueue(table);

        @Override
        protected void measure(Event event, Object row) {
            event.height = THUMBNAIL_SIZE + 4;
        }

        @Override
        protected void erase(Event event, Object row) {
            // The table's own background and selection will do.
        }

        @Override
        protected void paint(Event event, Object row) {
            Rectangle box = new Rectangle(
                    event.x + 2, event.y + (event.height - THUMBNAIL_SIZE) / 2, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
            PixelImages.drawChecker(event.gc, box, ThemePalette.of(table));
            project.filter(owner -> row != null && queue.isReady(owner, ((Row) row).ref))
                    .flatMap(owner -> ResourceThumbnails.of(owner, ((Row) row).ref, 0))
                    .ifPresent(pixels -> PixelImages.drawFitted(event.gc, pixels, box));
        }
    }
}
