package org.inlay.sprites.ui.repaint;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.sprites.repaint.Repaint.AffectedSprite;
import org.inlay.sprites.ui.wizards.GridPreview;
import org.inlay.sprites.values.Cell;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.wizards.RefactoringInputPage;
import org.inlay.ui.wizards.RefactoringPlan;

/**
 * Shows what a repaint has done to each sprite's art, and lets the user place the sprites whose new cell is ambiguous.
 */
final class RepaintPage extends RefactoringInputPage {
    private static final int PANE_WIDTH = 410;
    private static final int PANE_HEIGHT = 290;

    private final Repaint repaint;
    private final Map<Ref, Cell> moves;
    private GridPreview before;
    private GridPreview after;
    private TableViewer table;

    RepaintPage(OpenProject open, Repaint repaint) {
        super(open, "Follow the Art");
        this.repaint = repaint;
        this.moves = new LinkedHashMap<>(repaint.moves());
    }

    @Override
    protected void fill(Composite grid) {
        ((GridLayout) grid.getLayout()).makeColumnsEqualWidth = true;
        paragraph(
                grid,
                "The image of " + repaint.sheet() + " was repainted, and the art of "
                        + Wording.count(moves.size(), "sprite")
                        + " was found elsewhere. Every sprite keeps its id and its users. To place one yourself, select it and click a cell of the new image.");
        Stream.of("Before", "Now")
                .forEach(text -> WidgetFactory.label(SWT.NONE).text(text).create(grid));
        before = createPreview(grid, repaint.oldImage());
        after = createPreview(grid, repaint.newImage());
        after.onClick(cell -> selected().ifPresent(sprite -> {
            moves.put(sprite.sprite(), cell);
            table.refresh(sprite);
            update();
        }));
        table = new TableViewer(grid, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        table.getTable().setHeaderVisible(true);
        wide().grab(true, true).hint(1, 190).applyTo(table.getControl());
        Index index = openProject().project().index();
        createColumn(
                "Sprite",
                150,
                sprite -> index.find(sprite.sprite())
                        .map(Entry::preferredRef)
                        .orElse(sprite.sprite())
                        .name());
        createColumn("Its art", 250, RepaintPage::describe);
        createColumn(
                "It will",
                240,
                sprite -> moves.containsKey(sprite.sprite())
                        ? "move to " + moves.get(sprite.sprite())
                        : "stay on " + sprite.from());
        createColumn(
                "Users",
                70,
                sprite -> Long.toString(index.usagesOf(sprite.sprite()).stream()
                        .map(Usage::user)
                        .distinct()
                        .count()));
        table.setContentProvider(ArrayContentProvider.getInstance());
        // Sprites that need a decision come first.
        table.setInput(repaint.sprites().stream()
                .sorted(Comparator.comparing(sprite -> moves.containsKey(sprite.sprite())))
                .toList());
        table.addSelectionChangedListener(event -> update());
        table.getTable().select(0);
        update();
    }

    private static String describe(AffectedSprite sprite) {
        return switch (sprite.change().kind()) {
            case UNCHANGED -> "is unchanged";
            case MOVED -> "has moved";
            case IDENTICAL -> "looks like other cells";
            case EDITED -> "was painted over";
            case VANISHED -> "has vanished";
        };
    }

    private void update() {
        selected().ifPresent(sprite -> {
            before.mark(Optional.of(sprite.from()), List.of());
            after.mark(
                    Optional.of(moves.getOrDefault(sprite.sprite(), sprite.from())),
                    sprite.change().places());
        });
        Map<Ref, Cell> chosen = new LinkedHashMap<>(moves);
        markComplete(project -> {
            ChangeSet changes = repaint.accept(project, chosen);
            return new RefactoringPlan(
                    changes,
                    chosen.entrySet().stream()
                            .map(move -> move.getKey() + " moves to " + move.getValue())
                            .toList(),
                    project.after(changes).problemsOf(repaint.sheet()).stream()
                            .filter(Problem::isError)
                            .toList());
        });
    }

    private Optional<AffectedSprite> selected() {
        return Optional.ofNullable(
                (AffectedSprite) table.getStructuredSelection().getFirstElement());
    }

    private GridPreview createPreview(Composite grid, Pixels image) {
        GridPreview pane = new GridPreview(grid);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(PANE_WIDTH, PANE_HEIGHT)
                .applyTo(pane);
        pane.show(Optional.of(image), repaint.cell());
        return pane;
    }

    private void createColumn(String title, int width, Function<AffectedSprite, String> text) {
        FormControls.addColumn(table, title, width, text);
    }
}
