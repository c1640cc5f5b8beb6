package org.inlay.assets.ui.catalogue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.ListViewer;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.AssetKind;
import org.inlay.assets.Assets;
import org.inlay.assets.SpritesheetImage;
import org.inlay.assets.Vocabulary;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.Icons;

/**
 * The page of the Add Assets wizard: the files and resources to add, and the type, tags and credits that they all get.
 */
public final class NewAssetsPage extends WizardPage {
    private static final List<AssetKind> IMAGE_KINDS =
            List.of(AssetKind.BITMAP, AssetKind.TILESET, AssetKind.SPRITESHEET);

    /** An entry of the list, with its file if that is an image, and the function that creates its asset. */
    private record Item(String text, Optional<Path> image, BiFunction<Draft, AssetEdits.AssetMetadata, Ref> factory) {
        Item(String text, BiFunction<Draft, AssetEdits.AssetMetadata, Ref> factory) {
            this(text, Optional.empty(), factory);
        }
    }

    private final OpenProject open;
    private final List<Item> items = new ArrayList<>();
    private final SpriteGridPage gridPage = new SpriteGridPage();
    private final Map<Path, SpritesheetImage> images = new HashMap<>();
    private String suggestedType = "";
    private ListViewer list;
    private Combo imageKind;
    private AssetMetadataFields fields;

    NewAssetsPage(OpenProject open) {
        super("assets", "Add Assets", Icons.of("banner"));
        this.open = open;
        setDescription(
                "Each becomes an asset with this type and these tags. A file from outside the project is copied in.");
    }

    /** Asks the user for the sheet, animation or map that an asset is to refer to. */
    public static Optional<Ref> pickResource(OpenProject open) {
        return ResourcePicker.pick(
                open,
                type -> Set.of(SpriteTypes.SHEET, SpriteTypes.ANIMATION, SpriteTypes.MAP)
                        .contains(type.name()),
                "Choose a Sheet, Animation or Map");
    }

    void suggestType(String type) {
        suggestedType = type;
    }

    void add(List<Path> places) {
        for (Path file : AssetEdits.listFiles(places)) {
            AssetKind kind = AssetKind.forFile(file.getFileName().toString());
            items.add(
                    kind == AssetKind.BITMAP
                            ? new Item(
                                    file.getFileName() + "  (image)",
                                    Optional.of(file),
                                    (draft, labels) -> addImage(draft, file, labels))
                            : new Item(
                                    file.getFileName() + "  (" + kind + ")",
                                    (draft, labels) -> AssetEdits.add(draft, file, Optional.empty(), kind, labels)));
        }
    }

    SpriteGridPage gridPage() {
        return gridPage;
    }

    boolean makesSpritesheets() {
        return chosenImageKind() == AssetKind.SPRITESHEET && items.stream().anyMatch(item -> item.image.isPresent());
    }

    @Override
    public IWizardPage getNextPage() {
        return makesSpritesheets() ? gridPage : null;
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 10)
                .spacing(16, 0)
                .applyTo(page);
        Composite left = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).applyTo(left);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(left);
        list = new ListViewer(left, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().span(4, 1).grab(true, true).hint(1, 200).applyTo(list.getControl());
        list.setContentProvider(ArrayContentProvider.getInstance());
        list.setLabelProvider(LabelProvider.createTextProvider(item -> ((Item) item).text));
        list.setInput(items);
        button(left, "&Files…", this::browse);
        button(
                left,
                "Sheet, Animation or &Map…",
                () -> pickResource(open)
                        .ifPresent(ref -> items.add(
                                new Item(ref.toString(), (draft, labels) -> AssetEdits.add(draft, ref, labels)))));
        button(
                left,
                "Empty &Text",
                () -> items.add(new Item(
                        "An empty text",
                        (draft, labels) -> AssetEdits.addText(
                                draft, draft.freeName(Assets.type(draft.project()), "new_text"), labels))));
        button(
                left,
                "&Remove",
                () -> List.of(list.getStructuredSelection().toArray()).forEach(items::remove));
        WidgetFactory.label(SWT.NONE).text("&Images become").create(left);
        imageKind = new Combo(left, SWT.READ_ONLY);
        GridDataFactory.swtDefaults().span(3, 1).applyTo(imageKind);
        IMAGE_KINDS.forEach(kind -> imageKind.add(kind.label() + "s"));
        imageKind.select(0);
        imageKind.addListener(SWT.Selection, event -> validate());
        fields = new AssetMetadataFields(page, Vocabulary.of(open.project()), true, this::validate);
        fields.suggestType(suggestedType);
        setControl(page);
        validate();
    }

    /**
     * Creates the assets, then opens a single asset in its editor or shows several in the catalogue. A refusal is shown
     * on the page, which stays open.
     */
    boolean finish() {
        List<Ref> made = new ArrayList<>();
        try {
            if (Operations.run(open, project -> {
                        Draft draft = project.draft();
                        made.clear();
                        items.forEach(item -> made.add(item.factory.apply(draft, fields.metadata())));
                        return draft.changes("Add " + Wording.shortList(made, 3));
                    })
                    .isEmpty()) {
                return false;
            }
        } catch (Refusal refusal) {
            ((WizardPage) getContainer().getCurrentPage())
                    .setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
            return false;
        }
        open.runLater(made.size() == 1 ? () -> Editors.open(open, made.get(0)) : AssetCataloguePage::show);
        return true;
    }

    private AssetKind chosenImageKind() {
        return IMAGE_KINDS.get(imageKind.getSelectionIndex());
    }

    private Ref addImage(Draft draft, Path file, AssetEdits.AssetMetadata labels) {
        return makesSpritesheets()
                ? AssetEdits.addSpritesheet(draft, images.get(file), gridPage.cellOf(images.get(file)), labels)
                : AssetEdits.add(draft, file, Optional.empty(), chosenImageKind(), labels);
    }

    /** Hands the images that become spritesheets to the next page. Returns why one cannot be read, if it cannot. */
    private Optional<String> readSpritesheets() {
        try {
            gridPage.setImages(items.stream()
                    .filter(item -> chosenImageKind() == AssetKind.SPRITESHEET)
                    .flatMap(item -> item.image.stream())
                    .map(file -> images.computeIfAbsent(file, unread -> SpritesheetImage.read(open.project(), unread)))
                    .toList());
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    private void button(Composite parent, String text, Runnable action) {
        WidgetFactory.button(SWT.PUSH)
                .text(text)
                .layoutData(GridDataFactory.fillDefaults().create())
                .onSelect(event -> {
                    action.run();
                    list.refresh();
                    validate();
                })
                .create(parent);
    }

    private void browse() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | SWT.MULTI);
        dialog.setText("Choose Files");
        if (dialog.open() != null) {
            add(Stream.of(dialog.getFileNames())
                    .map(Path.of(dialog.getFilterPath())::resolve)
                    .toList());
        }
    }

    private void validate() {
        Optional<String> objection = fields.validationError().or(this::readSpritesheets);
        boolean needsType = !items.isEmpty() && fields.metadata().type().isEmpty();
        setErrorMessage(objection.orElse(null));
        setMessage(needsType ? "Choose their type, or type a new one, such as Tree." : null);
        setPageComplete(objection.isEmpty() && !items.isEmpty() && !needsType);
    }
}
