package org.inlay.assets.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.TagScale;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Tag;
import org.inlay.assets.ui.catalogue.NewAssetsPage;
import org.inlay.assets.ui.catalogue.VocabularyDialog;
import org.inlay.assets.values.Decimal;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.FormControls;

/** The asset editor's side panel: source, kind, type, a row for each tag of the project, and the credits. */
final class AssetPanel {
    private static final int WIDTH = 270;

    private final AssetEditor editor;
    private final ScrolledComposite scroller;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final Map<String, Control> tagControls = new HashMap<>();
    private Composite grid;
    private List<Object> layoutKey = List.of();

    AssetPanel(Composite parent, AssetEditor editor) {
        this.editor = editor;
        scroller = FormControls.scroller(parent);
        GridDataFactory.fillDefaults().span(1, 2).hint(WIDTH, 1).applyTo(scroller);
    }

    /** Updates the values. The controls are rebuilt only if different ones are needed, so the focus usually stays. */
    void refresh() {
        Vocabulary vocabulary = Vocabulary.of(editor.session().project());
        List<String> strays = asset().getTags().stream()
                .map(Tag::getName)
                .filter(name -> vocabulary.tag(name).isEmpty())
                .toList();
        List<Object> now = List.of(vocabulary, strays, AssetKind.of(asset()).hasSource(), isImage());
        if (!now.equals(layoutKey)) {
            layoutKey = now;
            create(vocabulary, strays);
        }
        refreshers.forEach(Runnable::run);
    }

    void focus(String tag) {
        Optional.ofNullable(tagControls.get(Names.key(tag))).ifPresent(Control::setFocus);
    }

    private void create(Vocabulary vocabulary, List<String> strays) {
        Optional.ofNullable(grid).ifPresent(Composite::dispose);
        refreshers.clear();
        tagControls.clear();
        grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 8)
                .spacing(8, 6)
                .applyTo(grid);
        createSource();
        choice(
                "Type",
                vocabulary.types(),
                () -> Objects.toString(asset().getType(), ""),
                type -> edit("Set Type", () -> asset().setType(type)));
        addSeparator();
        vocabulary.tags().forEach(this::createTag);
        for (String stray : strays) {
            label(stray);
            Button remove =
                    editor.button(grid, "Take Off", () -> edit("Remove Tag", () -> Assets.setTag(asset(), stray, "")));
            remove.setToolTipText("The project declares no such tag");
            tagControls.put(Names.key(stray), remove);
        }
        GridDataFactory.swtDefaults()
                .span(2, 1)
                .align(SWT.END, SWT.CENTER)
                .applyTo(editor.button(
                        grid,
                        "Types and Tags…",
                        () -> VocabularyDialog.edit(editor.session().openProject())));
        addSeparator();
        text(
                "Author",
                () -> Objects.toString(asset().getAuthor(), ""),
                text -> edit("Set Author", () -> asset().setAuthor(text.isBlank() ? null : text)));
        text(
                "Licence",
                () -> Objects.toString(asset().getLicense(), ""),
                text -> edit("Set Licence", () -> asset().setLicense(text.isBlank() ? null : text)));
        scroller.setContent(grid);
        scroller.setMinHeight(grid.computeSize(WIDTH, SWT.DEFAULT).y);
    }

    private void createSource() {
        boolean hasSource = AssetKind.of(asset()).hasSource();
        text(
                        "Source",
                        () -> Assets.describeSource(asset()),
                        text -> editSource("Set Source", () -> asset().setSource(text.isBlank() ? null : text.strip())))
                .setEditable(hasSource);
        GridDataFactory.swtDefaults()
                .span(2, 1)
                .align(SWT.END, SWT.CENTER)
                .applyTo(editor.button(grid, "Choose…", hasSource ? this::chooseFile : this::chooseResource));
        boolean isImage = isImage();
        List<AssetKind> kinds = Stream.of(AssetKind.values())
                .filter(kind -> kind.hasSource() || isImage && kind == AssetKind.SPRITESHEET)
                .toList();
        List<String> labels = kinds.stream().map(AssetKind::label).toList();
        choice("Kind", labels, () -> AssetKind.of(asset()).label(), label -> setKind(kinds.get(labels.indexOf(label))))
                .setEnabled(hasSource);
    }

    private boolean isImage() {
        return Set.of(AssetKind.BITMAP, AssetKind.TILESET).contains(AssetKind.of(asset()));
    }

    private void setKind(AssetKind kind) {
        if (kind != AssetKind.SPRITESHEET) {
            editSource("Set Kind", () -> asset().setContent(kind.create()));
            return;
        }
        Project project = editor.session().project();
        // Later, since the change disposes of the list that is still handling its event.
        editor.session().openProject().runLater(() -> {
            refresh();
            RefusalDialogs.attempt(
                    "Spritesheet from Image",
                    () -> editor.cutIntoSprites(project.folder()
                            .root()
                            .resolve(AssetSources.of(project).path(asset()))));
        });
    }

    private void createTag(TagScale scale) {
        Supplier<String> value =
                () -> Assets.tag(asset(), scale.name()).map(Tag::getValue).orElse("");
        Consumer<String> setter = text -> {
            if (!text.isBlank()) {
                scale.parseInRange(text);
            }
            edit("Set Tag", () -> Assets.setTag(asset(), scale.name(), text));
        };
        Control control;
        if (scale.values().isEmpty()) {
            Text text = text(scale.name(), value, setter);
            text.setMessage(
                    scale.period().isPresent()
                            ? "an angle of " + new Decimal(scale.period().getAsDouble())
                            : new Decimal(scale.min()) + " to " + new Decimal(scale.max()));
            control = text;
        } else {
            control = choice(
                    scale.name(),
                    Stream.concat(Stream.of(""), scale.values().keySet().stream())
                            .toList(),
                    value,
                    setter);
        }
        tagControls.put(Names.key(scale.name()), control);
    }

    private void chooseFile() {
        OpenProject open = editor.session().openProject();
        editor.askForFile("Choose the Source")
                .filter(file -> Operations.save(open, editor.session().document()))
                .ifPresent(file -> Operations.run(open, saved -> AssetEdits.replaceSource(saved, editor.ref(), file)));
    }

    private void chooseResource() {
        NewAssetsPage.pickResource(editor.session().openProject())
                .ifPresent(ref -> edit(
                        "Set Source",
                        () -> Assets.setReferencedResource(
                                asset(), editor.session().project().reference(ref))));
    }

    /** Makes an edit that disconnects a text asset's buffer. It is refused while the text is unsaved. */
    private void editSource(String label, Runnable change) {
        if (editor.attachedText().filter(ITextFileBuffer::isDirty).isPresent()) {
            throw new IllegalArgumentException("save the text first");
        }
        edit(label, change);
    }

    private Text text(String label, Supplier<String> getter, Consumer<String> setter) {
        label(label);
        Text text = editor.text(grid, getter, setter);
        FormControls.fieldLayout().applyTo(text);
        return text;
    }

    /** Creates a drop-down list. The current value is shown even if it is not among the choices. */
    private Combo choice(String label, List<String> choices, Supplier<String> getter, Consumer<String> setter) {
        label(label);
        Combo combo = new Combo(grid, SWT.READ_ONLY);
        FormControls.fieldLayout().applyTo(combo);
        Runnable refresher = () -> {
            String[] items = Stream.concat(choices.stream(), Stream.of(getter.get()))
                    .distinct()
                    .toArray(String[]::new);
            FormControls.setItems(combo, items);
            combo.select(combo.indexOf(getter.get()));
        };
        refreshers.add(refresher);
        combo.addListener(SWT.Selection, event -> {
            try {
                Optional.of(combo.getText())
                        .filter(chosen -> !chosen.equals(getter.get()))
                        .ifPresent(setter);
            } catch (IllegalArgumentException e) {
                refresher.run();
                editor.frame().explain(RefusalDialogs.asSentence(e.getMessage()));
            }
        });
        return combo;
    }

    private void label(String text) {
        WidgetFactory.label(SWT.NONE)
                .text(LegacyActionTools.escapeMnemonics(text))
                .create(grid);
    }

    private void addSeparator() {
        FormControls.fieldLayout().span(2, 1).applyTo(new Label(grid, SWT.SEPARATOR | SWT.HORIZONTAL));
    }

    private void edit(String label, Runnable change) {
        editor.session().edit(label, change);
    }

    private Asset asset() {
        return editor.asset();
    }
}
