package org.inlay.assets.ui.catalogue;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.Assets;
import org.inlay.assets.DeclarationKind;
import org.inlay.assets.VocabularyEdits;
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

    private record Row(Text name, List<Text> numbers, Text values) {}

    private final AssetSettings settings;
    private final List<Row> rows = new ArrayList<>();
    private DeclarationTable types;
    private DeclarationTable tags;
    private Text pack;
    private Spinner pageSize;
    private Spinner padding;
    private Spinner extrude;
    private Button trim;
    private Button powerOfTwo;

    private VocabularyDialog(OpenProject project) {
        super(
                project,
                "Types and Tags",
                "A game asks for an asset by these. Clear a name to remove it. What you rename keeps its number, and is renamed in every asset.");
        this.settings = Assets.settings(project.project());
    }

    /** @throws Refusal if the settings have errors, which must be corrected as text */
    public static void edit(OpenProject project) {
        new VocabularyDialog(project).open();
    }

    @Override
    void createFields(Composite area) {
        Composite tables = line(area, 2);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tables);
        types = new DeclarationTable(tables, DeclarationKind.TYPE, settings, List.of("Type"));
        GridDataFactory.fillDefaults().grab(false, true).hint(240, 290).applyTo(types.control());
        settings.getTypes().forEach(type -> types.addRow(type.name(), () -> {}));
        addEmptyType();
        tags = new DeclarationTable(
                tables,
                DeclarationKind.TAG,
                settings,
                List.of("Tag", "Min", "Max", "Period", "Weight", "Named values"));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(760, 290)
                .indent(16, 0)
                .applyTo(tags.control());
        settings.getTags().forEach(this::addRow);
        addRow(AssetsFactory.eINSTANCE.createTagDeclaration());
        Composite output = line(area, 10);
        pack = wideText(output, "Pack on save", Objects.toString(settings.getPack(), ""), "none, or Build/assets.zip");
        pageSize = spinner(output, "Page size", settings.getPageSize(), Atlas.Options.MAX_PAGE_SIZE);
        padding = spinner(output, "Padding", settings.getPadding(), Atlas.Options.MAX_BORDER);
        extrude = spinner(output, "Extrude", settings.getExtrude(), Atlas.Options.MAX_BORDER);
        trim = WidgetFactory.button(SWT.CHECK).text("Trim").create(output);
        trim.setSelection(settings.isTrim());
        powerOfTwo = WidgetFactory.button(SWT.CHECK).text("Power of two").create(output);
        powerOfTwo.setSelection(settings.isPowerOfTwo());
    }

    @Override
    Function<Project, ChangeSet> operation() {
        List<TagDeclaration> declared = rows.stream()
                .filter(row -> !row.name.getText().isBlank())
                .map(VocabularyDialog::read)
                .toList();
        List<String> typeNames = types.names();
        String packPath = pack.getText().isBlank() ? null : pack.getText().strip();
        int side = pageSize.getSelection();
        int gap = padding.getSelection();
        int rim = extrude.getSelection();
        boolean isTrimmed = trim.getSelection();
        boolean isPowerOfTwo = powerOfTwo.getSelection();
        Map<DeclarationKind, Map<String, String>> renamed =
                new EnumMap<>(Map.of(DeclarationKind.TYPE, types.renamed(), DeclarationKind.TAG, tags.renamed()));
        return saved -> {
            Draft draft = saved.draft();
            VocabularyEdits.replace(draft, typeNames, declared, renamed);
            VocabularyEdits.edit(draft, edited -> {
                edited.setPack(packPath);
                edited.setPageSize(side);
                edited.setPadding(gap);
                edited.setExtrude(rim);
                edited.setTrim(isTrimmed);
                edited.setPowerOfTwo(isPowerOfTwo);
            });

            return draft.changes("Change the types and tags");
        };
    }

    private void addEmptyType() {
        types.addRow("", this::addEmptyType);
    }

    private void addRow(TagDeclaration tag) {
        Text name = tags.addRow(
                Objects.toString(tag.getName(), ""), () -> addRow(AssetsFactory.eINSTANCE.createTagDeclaration()));
        List<Text> numbers = NUMBERS.stream()
                .map(number -> tags.addCell(Objects.toString(tag.eGet(number), ""), 50, ""))
                .toList();
        Text values = tags.addCell(
                tag.getValues().stream()
                        .map(value -> value.getName() + "=" + value.getNumber())
                        .collect(Collectors.joining(", ")),
                180,
                tag.getName() == null ? "none=0, full=1" : "");
        ((GridData) values.getLayoutData()).grabExcessHorizontalSpace = true;
        rows.add(new Row(name, numbers, values));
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
        if (!Decimal.isNumber(text)) {
            throw Refusal.of(what + " must be a number, not " + Wording.quote(text));
        }
        return Decimal.parse(text);
    }

    private static Stream<String> items(Text list) {
        return Stream.of(list.getText().split(",")).map(String::strip).filter(item -> !item.isEmpty());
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
