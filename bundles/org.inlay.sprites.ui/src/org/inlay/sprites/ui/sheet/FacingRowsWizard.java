package org.inlay.sprites.ui.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Micros;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.PreviewCanvas;
import org.inlay.ui.wizards.CreationPage;

/** Make Animation for sprites of several rows: each row can become a facing. */
final class FacingRowsWizard extends Wizard {
    /** The orders that sheets often have. The first that fits is proposed. */
    private static final List<List<Facing>> ORDERS = Stream.of(
                    "South West East North",
                    "North West South East",
                    "South East North West",
                    "South West North East",
                    "North East South West",
                    "South Southwest West Northwest North Northeast East Southeast",
                    "South Southeast East Northeast North Northwest West Southwest",
                    "North Northeast East Southeast South Southwest West Northwest",
                    "South West East North Southwest Southeast Northwest Northeast")
            .map(order -> Stream.of(order.split(" ")).map(Facing::get).toList())
            .toList();

    private static final String TITLE = "Make Animation";
    private static final int COLUMNS = 4;
    private static final int PREVIEW_HEIGHT = 84;

    private final List<Sprite> sprites;
    private final List<List<Sprite>> rows;
    private final Micros frameTime;
    private final Page page;

    FacingRowsWizard(OpenProject open, List<Sprite> sprites, Micros frameTime) {
        this.sprites = sprites;
        this.rows = rowsOf(sprites);
        this.frameTime = frameTime;
        setWindowTitle(TITLE);
        page = new Page(open);
        addPage(page);
    }

    /** Whether the sprites lie in several rows, and in no more than there are facings. */
    static boolean suits(List<Sprite> sprites) {
        int count = rowsOf(sprites).size();
        return count > 1 && count <= Facing.VALUES.size();
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }

    private static List<List<Sprite>> rowsOf(List<Sprite> sprites) {
        return List.copyOf(sprites.stream()
                .sorted(Comparator.comparingInt(Sprite::getColumn))
                .collect(Collectors.groupingBy(Sprite::getRow, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** The words with which all the sprites' names begin, so that the name does not belong to one row or frame. */
    private static String sharedName(List<Sprite> sprites) {
        List<List<String>> names = sprites.stream()
                .map(sprite -> List.of(Ref.to(sprite).name().split("[@_]")))
                .toList();
        List<String> first = names.get(0);
        return IntStream.range(0, first.size())
                .takeWhile(word -> names.stream()
                        .allMatch(name -> word < name.size() && name.get(word).equals(first.get(word))))
                .mapToObj(first::get)
                .collect(Collectors.joining("_"));
    }

    /** Asks for the name and for each row's facing. */
    private final class Page extends CreationPage {
        private final List<Combo> facings = new ArrayList<>();
        private Button byRow;

        Page(OpenProject open) {
            super(open, open.project().types().get(SpriteTypes.ANIMATION), TITLE);
        }

        @Override
        public void createControl(Composite parent) {
            Composite grid = createGrid(parent);
            createName(grid);
            List<List<Facing>> orders =
                    ORDERS.stream().filter(order -> order.size() == rows.size()).toList();
            byRow = WidgetFactory.button(SWT.CHECK)
                    .text("A &facing for each row")
                    .onSelect(event -> update())
                    .layoutData(GridDataFactory.fillDefaults().span(2, 1).create())
                    .create(grid);
            // Rows of unequal length are more likely one run that wraps.
            byRow.setSelection(!orders.isEmpty()
                    && rows.stream().map(List::size).distinct().count() == 1);
            if (!orders.isEmpty()) {
                WidgetFactory.label(SWT.NONE).text("&Order").create(grid);
                Combo order = new Combo(grid, SWT.READ_ONLY);
                GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).applyTo(order);
                orders.forEach(
                        each -> order.add(each.stream().map(Facing::getLiteral).collect(Collectors.joining(", "))));
                order.select(0);
                order.addListener(SWT.Selection, event -> {
                    byRow.setSelection(true);
                    propose(orders.get(order.getSelectionIndex()));
                });
            }
            Composite previews = new Composite(grid, SWT.NONE);
            GridLayoutFactory.fillDefaults()
                    .numColumns(COLUMNS)
                    .equalWidth(true)
                    .applyTo(previews);
            GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(previews);
            SpritePainter painter = new SpritePainter(project());
            rows.forEach(row -> createRow(previews, row, painter));
            propose(orders.isEmpty() ? ORDERS.get(ORDERS.size() - 1) : orders.get(0));
            suggestName(sharedName(sprites));
            setControl(grid);
        }

        @Override
        protected Optional<String> whyNotFinish() {
            Set<Facing> chosen = chosen().keySet();
            return EditorAction.reasonIf(chosen.isEmpty(), "give at least one row a facing")
                    .or(() -> EditorAction.reasonIf(
                            Playback.of(project()).needsSouth() && !chosen.contains(Facing.SOUTH),
                            "one row must face South, to which the game falls back"));
        }

        @Override
        protected ChangeSet changes(Project project, String name) {
            return SheetEdits.animate(project, name, chosen(), frameTime);
        }

        private void createRow(Composite parent, List<Sprite> row, SpritePainter painter) {
            Composite cell = new Composite(parent, SWT.NONE);
            GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(cell);
            GridDataFactory.fillDefaults().grab(true, true).applyTo(cell);
            PreviewCanvas preview = new PreviewCanvas(cell, "");
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(1, PREVIEW_HEIGHT)
                    .applyTo(preview);
            preview.show(row.size(), index -> painter.sprite(row.get(index)), frameTime.value());
            Combo facing = new Combo(cell, SWT.READ_ONLY);
            GridDataFactory.fillDefaults().applyTo(facing);
            Facing.VALUES.forEach(each -> facing.add(each.getLiteral()));
            facing.add("Leave out");
            facing.addListener(SWT.Selection, event -> update());
            facings.add(facing);
        }

        private void propose(List<Facing> order) {
            IntStream.range(0, rows.size()).forEach(i -> facings.get(i).select(Facing.VALUES.indexOf(order.get(i))));
            update();
        }

        private void update() {
            facings.forEach(facing -> facing.setEnabled(byRow.getSelection()));
            setDescription((byRow.getSelection()
                            ? "Each row plays from left to right"
                            : "It plays " + Wording.count(sprites.size(), "sprite") + ", facing South")
                    + ", at " + frameTime + " a frame.");
            validate();
        }

        /** Rows with the same facing play one after the other. */
        private Map<Facing, List<Ref>> chosen() {
            if (!byRow.getSelection()) {
                return Map.of(Facing.SOUTH, sprites.stream().map(Ref::to).toList());
            }
            Map<Facing, List<Ref>> chosen = new LinkedHashMap<>();
            for (int i = 0; i < rows.size(); i++) {
                Facing facing = Facing.get(facings.get(i).getText());
                if (facing != null) {
                    chosen.computeIfAbsent(facing, key -> new ArrayList<>())
                            .addAll(rows.get(i).stream().map(Ref::to).toList());
                }
            }
            return chosen;
        }
    }
}
