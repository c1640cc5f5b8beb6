package org.inlay.assets.ui.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.Assets;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.AssetsFactory;
import org.inlay.assets.model.AssetsPackage;
import org.inlay.assets.model.NamedValue;
import org.inlay.assets.model.TagDeclaration;
import org.inlay.assets.values.Decimal;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Atlas;
import org.inlay.ui.OpenProject;

/** Edits the asset settings in {@code inlay.yaml}: the types, the tags, and the pack. */
public final class VocabularyDialog extends OperationDialog {
    private static final List<EAttribute> NUMBERS = List.of(
            AssetsPackage.Literals.TAG_DECLARATION__MIN,
            AssetsPackage.Literals.TAG_DECLARATION__MAX,
            AssetsPackage.Literals.TAG_DECLARATION__PERIOD,
            AssetsPackage.Literals.TAG_DECLARATION__WEIGHT);

    /** @param original the tag's name when the dialog opened; empty for a new one */
    private record Row(String original, Text name, List<Text> numbers, Text values) {}

    private final AssetSettings settings;
    private final List<Row> rows = new ArrayList<>();
    private ScrolledComposite scroller;
    private Composite table;
    private Text types;
    private Text pack;
    private Spinner pageSize;
    private Spinner padding;
    private Spinner extrude;

    private VocabularyDialog(OpenProject project) {
        super(
                project,
                "Types and Tags",
                "A game asks for an asset by these. Clear a tag's name to remove it; a renamed tag is renamed in every asset.");
        this.settings = Assets.settings(project.project());
    }

    /** @throws Refusal if the settings have errors, which must be corrected as text */
    public static void edit(OpenProject project) {
        new VocabularyDialog(project).open();
    }

    @Override
    void createFields(Composite area) {
        types = wideText(line(area, 2), "Types", String.join(", ", settings.getTypes()), "Tree, Rock, Music");
        scroller = new ScrolledComposite(area, SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(720, 220)
                .indent(0, 8)
                .applyTo(scroller);
        table = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(NUMBERS.size() + 2)
                .spacing(6, 4)
                .applyTo(table);
        Stream.of("Tag", "Min", "Max", "Period", "Weight", "Named values")
                .forEach(heading -> WidgetFactory.label(SWT.NONE).text(heading).create(table));
        scroller.setContent(table);
        scroller.setExpandHorizontal(true);
        scroller.setShowFocusedControl(true);
        settings.getTags().forEach(this::addRow);
        addRow(AssetsFactory.eINSTANCE.createTagDeclaration());
        Composite output = line(area, 8);
        pack = wideText(output, "Pack on save", Objects.toString(settings.getPack(), ""), "none, or Build/assets.zip");
        pageSize = spinner(output, "Page size", settings.getPageSize(), Atlas.Options.MAX_PAGE_SIZE);
        padding = spinner(output, "Padding", settings.getPadding(), Atlas.Options.MAX_BORDER);
        extrude = spinner(output, "Extrude", settings.getExtrude(), Atlas.Options.MAX_BORDER);
    }

    @Override
    Function<Project, ChangeSet> operation() {
        List<Row> kept =
                rows.stream().filter(row -> !row.name.getText().isBlank()).toList();
        List<TagDeclaration> tags = kept.stream().map(VocabularyDialog::read).toList();
        List<String> typeNames = items(types).distinct().toList();
        String packPath = pack.getText().isBlank() ? null : pack.getText().strip();
        int side = pageSize.getSelection();
        int gap = padding.getSelection();
        int rim = extrude.getSelection();
        Map<String, String> renamed = kept.stream()
                .filter(row -> !row.original.isEmpty()
                        && !row.original.equals(row.name.getText().strip()))
                .collect(Collectors.toMap(
                        row -> row.original, row -> row.name.getText().strip()));
        return saved -> {
            Draft draft = saved.draft();
            draft.editSection(Assets.SECTION, AssetSettings.class, edited -> {
                ECollections.setEList(edited.getTypes(), typeNames);
                ECollections.setEList(edited.getTags(), List.copyOf(EcoreUtil.copyAll(tags)));
                edited.setPack(packPath);
                edited.setPageSize(side);
                edited.setPadding(gap);
                edited.setExtrude(rim);
            });
            AssetEdits.renameTags(draft, renamed);
            return draft.changes("Change the types and tags");
        };
    }

    /**
     * Adds a row for a tag. Typing a name into the last row adds another, so there is always an empty row at the end.
     */
    private void addRow(TagDeclaration tag) {
        Text name = cell(Objects.toString(tag.getName(), ""), 110, "a new tag");
        List<Text> numbers = NUMBERS.stream()
                .map(number -> cell(Objects.toString(tag.eGet(number), ""), 50, ""))
                .toList();
        Text values = cell(
                tag.getValues().stream()
                        .map(value -> value.getName() + "=" + value.getNumber())
                        .collect(Collectors.joining(", ")),
                200,
                tag.getName() == null ? "none=0, full=1" : "");
        ((GridData) values.getLayoutData()).grabExcessHorizontalSpace = true;
        Row row = new Row(name.getText(), name, numbers, values);
        rows.add(row);
        name.addModifyListener(event -> {
            if (row == rows.get(rows.size() - 1)) {
                addRow(AssetsFactory.eINSTANCE.createTagDeclaration());
            }
        });
        table.setSize(table.getSize().x, table.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        scroller.layout(true, true);
    }

    private static TagDeclaration read(Row row) {
        TagDeclaration tag = AssetsFactory.eINSTANCE.createTagDeclaration();
        tag.setName(row.name.getText().strip());
        for (int i = 0; i < NUMBERS.size(); i++) {
            String text = row.numbers.get(i).getText();
            tag.eSet(
                    NUMBERS.get(i),
                    text.isBlank() ? null : number(text, "the " + NUMBERS.get(i).getName() + " of " + tag.getName()));
        }
        items(row.values).forEach(item -> {
            String[] parts = item.split("=", 2);
            NamedValue value = AssetsFactory.eINSTANCE.createNamedValue();
            value.setName(parts[0].strip());
            value.setNumber(
                    parts.length == 1
                            ? new Decimal(tag.getValues().size())
                            : number(parts[1], "the value " + value.getName()));
            tag.getValues().add(value);
        });
        return tag;
    }

    private static Decimal number(String text, String what) {
        if (!Decimal.isOne(text)) {
            throw Refusal.of(what + " must be a number, not " + Wording.quote(text));
        }
        return Decimal.parse(text);
    }

    private static Stream<String> items(Text list) {
        return Stream.of(list.getText().split(",")).map(String::strip).filter(item -> !item.isEmpty());
    }

    private Text cell(String text, int width, String example) {
        return WidgetFactory.text(SWT.BORDER)
                .text(text)
                .message(example)
                .layoutData(
                        GridDataFactory.fillDefaults().hint(width, SWT.DEFAULT).create())
                .create(table);
    }

    private static Composite line(Composite area, int columns) {
        return WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults()
                        .numColumns(columns)
                        .spacing(8, 0)
                        .create())
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .create(area);
    }

    private static Text wideText(Composite line, String label, String text, String example) {
        WidgetFactory.label(SWT.NONE).text(label).create(line);
        return WidgetFactory.text(SWT.BORDER)
                .text(text)
                .message(example)
                .layoutData(GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(190, SWT.DEFAULT)
                        .create())
                .create(line);
    }

    private static Spinner spinner(Composite line, String label, int value, int most) {
        WidgetFactory.label(SWT.NONE).text(label).create(line);
        Spinner spinner = WidgetFactory.spinner(SWT.BORDER).bounds(0, most).create(line);
        spinner.setSelection(value);
        return spinner;
    }
}
