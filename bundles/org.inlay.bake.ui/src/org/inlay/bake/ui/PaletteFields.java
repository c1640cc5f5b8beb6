package org.inlay.bake.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.inlay.bake.formats.PaletteFiles;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.project.Recipes;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.values.Colour;

/** The fields for a recipe's colours: how many there are, or a given palette with its swatches. */
final class PaletteFields {
    private static final EAttribute PALETTE = Literals.OUTPUT_SETTINGS__PALETTE;
    private static final EAttribute FILE = Literals.OUTPUT_SETTINGS__PALETTE_FILE;
    private static final Colour FIRST_COLOUR = new Colour(0xFF808080);

    private final RecipeEdits edits;
    private final SwatchGrid swatches;

    PaletteFields(RecipePage page) {
        edits = page.edits();
        EAttribute count = Literals.OUTPUT_SETTINGS__COLOURS;
        Text limit = page.text("Most colours", count);
        limit.setMessage("no limit");
        page.text("Palette file", FILE).setMessage("none");
        swatches = new SwatchGrid(page.grid(), this::change);
        RecipePage.filling()
                .span(RecipePage.COLUMNS, 1)
                .hint(1, SwatchGrid.HEIGHT)
                .applyTo(swatches);
        Composite row = page.row(4, RecipePage.COLUMNS);
        page.button(row, "Load…", "Take the colours of an image or a palette file", PALETTE, this::load);
        page.button(row, "Add…", "Add a colour", PALETTE, this::add);
        Button remove = page.button(
                row,
                "Remove",
                "Remove the selected colour",
                PALETTE,
                () -> swatches.selection()
                        .ifPresent(index -> replace("Remove a Colour", colours -> colours.remove(index))));
        Button clear = page.button(
                row, "Clear", "Use no given palette", PALETTE, () -> replace("Clear the Palette", List::clear));
        page.note(PALETTE);
        page.onRefresh(() -> {
            List<Colour> given = colours();
            swatches.show(given);
            limit.setEnabled(given.isEmpty() || edits.reasonAt(count).isPresent());
            remove.setEnabled(!given.isEmpty());
            clear.setEnabled(edits.get(FILE) != null
                    || !Recipes.output(edits.recipe()).getPalette().isEmpty());
        });
    }

    /** Returns the recipe's own colours, and then those of its palette file. */
    private List<Colour> colours() {
        return opaque(edits.preview()
                .plan()
                .map(plan -> plan.style().colours().given())
                .orElse(List.of()));
    }

    private static List<Colour> opaque(List<Integer> colours) {
        return colours.stream().map(rgb -> new Colour(0xFF000000 | rgb)).toList();
    }

    private void add() {
        PickedColours.ask(swatches.getShell(), "Add a Colour", FIRST_COLOUR)
                .ifPresent(colour -> replace("Add a Colour", colours -> colours.add(colour)));
    }

    private void change(int index) {
        PickedColours.ask(swatches.getShell(), "Change the Colour", colours().get(index))
                .ifPresent(colour -> replace("Change a Colour", colours -> colours.set(index, colour)));
    }

    /** Changes the colours. Those of a palette file become the recipe's own, so that the file stays as it is. */
    private void replace(String label, Consumer<List<Colour>> change) {
        List<Colour> colours = new ArrayList<>(colours());
        change.accept(colours);
        store(label, colours, Optional.empty());
    }

    /** A file of the project is named, so that recipes can share it. The colours of any other are copied. */
    private void load() {
        FileDialog dialog = new FileDialog(swatches.getShell(), SWT.OPEN);
        dialog.setText("Load a Palette");
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(file -> {
            String name = file.getFileName().toString();
            List<Integer> read = PaletteFiles.read(
                    name,
                    new Folder(file.getParent())
                            .read(name, PaletteFiles.MAX_BYTES)
                            .orElseThrow(() -> Refusal.badInput("there is no file " + file)));
            Folder folder = edits.target().openProject().project().folder();
            Optional<String> path = Optional.of(file)
                    .filter(own -> own.startsWith(folder.root()))
                    .map(folder::pathOf);
            store("Load a Palette", path.isPresent() ? List.of() : opaque(read), path);
        });
    }

    private void store(String label, List<Colour> colours, Optional<String> file) {
        edits.apply(label, PALETTE, recipe -> {
            edits.put(recipe, PALETTE, Optional.of(colours));
            edits.put(recipe, FILE, file);
        });
    }
}
