package org.inlay.assets.ui.catalogue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.AssetQuery;
import org.inlay.assets.TagScale;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.values.Decimal;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.FormControls;

/** The catalogue's panel for an {@link AssetQuery}: a type, and a wanted value and a weight for any of the tags. */
final class QueryPanel {
    private static final int WIDTH = 300;
    private static final int VALUE_WIDTH = 110;
    private static final String NO_TYPE = "(no query)";

    private record CriterionFields(Combo value, Text weight) {}

    private final ScrolledComposite scroller;
    private final Runnable changed;
    private final Map<String, CriterionFields> tags = new LinkedHashMap<>();
    private Vocabulary vocabulary;
    private Combo type;

    QueryPanel(Composite parent, Runnable changed) {
        this.changed = changed;
        scroller = FormControls.scroller(parent);
        GridDataFactory.fillDefaults().hint(WIDTH, 1).applyTo(scroller);
    }

    /** Rebuilds the controls if the vocabulary has changed. */
    void setVocabulary(Vocabulary words) {
        if (!words.equals(vocabulary)) {
            vocabulary = words;
            Optional.ofNullable(scroller.getContent()).ifPresent(Control::dispose);
            scroller.setContent(create());
            // Long names and numbers widen the panel, so that the values stay readable.
            ((GridData) scroller.getLayoutData()).widthHint =
                    Math.max(WIDTH, scroller.getContent().computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
            scroller.requestLayout();
            scroller.setMinHeight(scroller.getContent().computeSize(WIDTH, SWT.DEFAULT).y);
        }
    }

    /** @throws Refusal if a value or a weight cannot be read */
    Optional<AssetQuery> query() {
        List<String> wishes = new ArrayList<>();
        tags.forEach((name, fields) -> {
            if (!fields.value.getText().isBlank()) {
                wishes.add(name + "=" + fields.value.getText()
                        + (fields.weight.getText().isBlank() ? "" : ":" + fields.weight.getText()));
            }
        });
        return type.getSelectionIndex() > 0
                ? Optional.of(AssetQuery.parse(vocabulary, type.getText(), wishes))
                : Optional.empty();
    }

    private Composite create() {
        Composite grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .margins(10, 8)
                .spacing(6, 6)
                .applyTo(grid);
        GridDataFactory filling =
                GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
        WidgetFactory.label(SWT.NONE)
                .text("Ask as a game would")
                .font(JFaceResources.getBannerFont())
                .layoutData(filling.copy().span(4, 1).create())
                .create(grid);
        WidgetFactory.label(SWT.NONE).text("Type").create(grid);
        type = new Combo(grid, SWT.READ_ONLY);
        Stream.concat(Stream.of(NO_TYPE), vocabulary.types().stream()).forEach(type::add);
        type.select(0);
        filling.copy().span(2, 1).applyTo(type);
        Label typeNumber = numberLabel(grid, Optional.empty());
        type.addListener(SWT.Selection, event -> {
            typeNumber.setText(
                    numberText(Optional.ofNullable(vocabulary.typeNumbers().get(type.getText()))));
            grid.layout();
            changed.run();
        });
        tags.clear();
        if (!vocabulary.tags().isEmpty()) {
            Stream.of("", "Value", "Weight", "")
                    .forEach(heading ->
                            WidgetFactory.label(SWT.NONE).text(heading).create(grid));
        }
        for (TagScale tag : vocabulary.tags()) {
            WidgetFactory.label(SWT.NONE).text(tag.name()).create(grid);
            Combo value = new Combo(grid, SWT.DROP_DOWN);
            tag.values().keySet().forEach(value::add);
            value.setToolTipText(RefusalDialogs.asSentence(tag.toString()));
            value.addModifyListener(event -> changed.run());
            filling.copy().hint(VALUE_WIDTH, SWT.DEFAULT).applyTo(value);
            tags.put(
                    tag.name(),
                    new CriterionFields(
                            value,
                            WidgetFactory.text(SWT.BORDER)
                                    .message(new Decimal(tag.weight()).toString())
                                    .onModify(event -> changed.run())
                                    .layoutData(GridDataFactory.fillDefaults()
                                            .hint(32, SWT.DEFAULT)
                                            .create())
                                    .create(grid)));
            numberLabel(grid, Optional.of(vocabulary.tagNumbers().get(tag.name())));
        }
        return grid;
    }

    private static Label numberLabel(Composite grid, Optional<Integer> number) {
        return WidgetFactory.label(SWT.NONE)
                .text(numberText(number))
                .tooltip("The permanent number in the pack")
                .create(grid);
    }

    private static String numberText(Optional<Integer> number) {
        return number.map(found -> "#" + found).orElse("");
    }
}
