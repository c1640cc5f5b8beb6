package org.inlay.assets.ui.catalogue;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.TagScale;
import org.inlay.assets.Vocabulary;
import org.inlay.ui.RefusalDialogs;

/** The dialog fields that set the type, tags and credits of several assets at once. */
final class AssetMetadataFields {
    private static final String REMOVE_TAG = "(take off)";

    private final Vocabulary vocabulary;
    private final Composite grid;
    private final Runnable changed;
    private final Combo type;
    private final Map<TagScale, Combo> tags = new LinkedHashMap<>();
    private final Text author;
    private final Text license;

    /** @param areNew whether the assets are being created, and so have no tags to remove */
    AssetMetadataFields(Composite parent, Vocabulary vocabulary, boolean areNew, Runnable changed) {
        this.vocabulary = vocabulary;
        this.changed = changed;
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 6).applyTo(grid);
        type = combo("Type", vocabulary.types().stream());
        type.setToolTipText("A type that the project does not have yet is declared");
        for (TagScale tag : vocabulary.tags()) {
            tags.put(
                    tag,
                    combo(
                            tag.name(),
                            Stream.concat(
                                    tag.values().keySet().stream(), areNew ? Stream.empty() : Stream.of(REMOVE_TAG))));
            tags.get(tag).setToolTipText(RefusalDialogs.asSentence(tag.toString()));
        }
        author = row("Author", () -> new Text(grid, SWT.BORDER));
        license = row("Licence", () -> new Text(grid, SWT.BORDER));
        scroller.setContent(grid);
        scroller.setExpandHorizontal(true);
        scroller.setShowFocusedControl(true);
        grid.pack();
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(320, Math.min(400, grid.getSize().y))
                .applyTo(scroller);
    }

    void suggestType(String name) {
        type.setText(name);
    }

    AssetEdits.AssetMetadata metadata() {
        Map<String, String> values = new LinkedHashMap<>();
        tags.forEach((tag, combo) -> {
            if (!combo.getText().isBlank()) {
                values.put(tag.name(), combo.getText().equals(REMOVE_TAG) ? "" : combo.getText());
            }
        });
        return new AssetEdits.AssetMetadata(type.getText().strip(), values, author.getText(), license.getText());
    }

    Optional<String> validationError() {
        AssetEdits.AssetMetadata labels = metadata();
        return Optional.of(labels.type())
                .filter(name -> !name.isEmpty())
                .flatMap(Vocabulary::whyInvalidName)
                .or(() -> labels.tags().entrySet().stream()
                        .filter(tag -> !tag.getValue().isEmpty())
                        .flatMap(tag ->
                                Vocabulary.whyInvalidValue(
                                        vocabulary.tag(tag.getKey()).orElseThrow(), tag.getValue())
                                        .stream())
                        .findFirst());
    }

    private Combo combo(String label, Stream<String> choices) {
        Combo combo = row(label, () -> new Combo(grid, SWT.DROP_DOWN));
        choices.forEach(combo::add);
        return combo;
    }

    private <T extends Control> T row(String label, Supplier<T> maker) {
        WidgetFactory.label(SWT.NONE).text(label).create(grid);
        T control = maker.get();
        GridDataFactory.fillDefaults().grab(true, false).applyTo(control);
        control.addListener(SWT.Modify, event -> changed.run());
        return control;
    }
}
