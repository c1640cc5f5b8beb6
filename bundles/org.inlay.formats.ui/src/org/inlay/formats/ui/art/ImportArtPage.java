package org.inlay.formats.ui.art;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.interop.ArtFormat;
import org.inlay.interop.PendingImport;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.ImportSource;
import org.inlay.interop.merging.ArtworkMerge;
import org.inlay.interop.merging.PreviousImport;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.ui.imports.ImportRunner;
import org.inlay.sprites.ui.wizards.AddSheetWizard;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.FileField;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.wizards.NewWizards;

/** Asks for a source, and previews the import. The source is read in the background whenever a choice changes. */
final class ImportArtPage extends WizardPage {
    private static final Map<String, String> LAYOUTS = new LinkedHashMap<>();
    private static final String LIKE = "Like an animation…";
    private static final int TYPING_MILLIS = 300;

    private record ReadResult(PendingImport pending, Report report) {}

    static {
        LAYOUTS.put("Recognise it", "");
        LAYOUTS.put("RPG Maker, one character", "rpgmaker-one");
        LAYOUTS.put("RPG Maker, eight characters", "rpgmaker-eight");
        LAYOUTS.put("LPC universal sheet", "lpc");
    }

    private final OpenProject open;
    private final ArtFormat expected;
    private Optional<Path> start = Optional.empty();
    private Optional<Job> reading = Optional.empty();
    private Optional<ReadResult> read = Optional.empty();
    /** Whether the source is one still PNG, which only the sheet wizard can cut into cells. */
    private boolean isSinglePicture;

    private FileField source;
    private Combo format;
    private Combo layout;
    private Text name;
    private Text author;
    private Text license;
    private SequenceTable sequences;
    private Text notes;

    /** @param expected the format of a source whose own format cannot be told */
    ImportArtPage(OpenProject open, ArtFormat expected) {
        super("art", "Import Art", Icons.of("banner"));
        this.open = open;
        this.expected = expected;
    }

    void startFrom(Path file) {
        start = Optional.of(file);
    }

    @Override
    public void createControl(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .margins(10, 8)
                .spacing(10, 6)
                .applyTo(grid);
        label(grid, "&Source");
        Composite row = WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults().create())
                .layoutData(GridDataFactory.fillDefaults().span(3, 1).create())
                .create(grid);
        source = new FileField(row, ArtFormat.extensions(), this::guessFormatAndName).orFolder();
        format = combo(grid, "&Format", Stream.of(ArtFormat.values()).map(ArtFormat::label), this::reread);
        format.select(expected.ordinal());
        layout = combo(grid, "La&yout", Stream.concat(LAYOUTS.keySet().stream(), Stream.of(LIKE)), this::chooseLayout);
        name = text(grid, "&Name");
        name.addModifyListener(event -> validate());
        label(grid, "&Credits");
        Composite credits = WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults().numColumns(2).create())
                .layoutData(filling())
                .create(grid);
        author = WidgetFactory.text(SWT.BORDER)
                .message("Author")
                .layoutData(filling())
                .create(credits);
        license = WidgetFactory.text(SWT.BORDER)
                .message("Licence")
                .layoutData(filling())
                .create(credits);
        sequences = new SequenceTable(grid);
        GridDataFactory.fillDefaults()
                .span(4, 1)
                .grab(true, true)
                .hint(780, 260)
                .applyTo(sequences.control());
        notes = WidgetFactory.text(SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL | SWT.BORDER)
                .layoutData(
                        GridDataFactory.fillDefaults().span(4, 1).hint(1, 66).create())
                .create(grid);
        grid.addDisposeListener(event -> reading.ifPresent(Job::cancel));
        setControl(grid);
        start.ifPresentOrElse(source::set, this::reread);
    }

    /** Runs the import. A refusal is shown on the page, which stays open. */
    boolean finish() {
        if (isSinglePicture) {
            AddSheetWizard wizard = new AddSheetWizard();
            wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
            wizard.startFrom(source.path().orElseThrow());
            open.runLater(() -> NewWizards.open(wizard));
            return true;
        }
        PendingImport pendingImport = read.orElseThrow().pending;
        Optional<String> chosen = chosenName();
        Map<String, String> options = options();
        options.putAll(Map.of(
                "author",
                author.getText(),
                "license",
                license.getText(),
                ArtworkMerge.ROLES_OPTION,
                SequenceRole.formatAll(sequences.changedRoles())));
        try {
            Optional<List<Ref>> made = ImportRunner.run(
                    open, "Import " + source.path().orElseThrow().getFileName(), (draft, side) -> {
                        Map<String, String> all = new HashMap<>(options);
                        all.putAll(side);
                        return pendingImport.applyTo(draft, chosen, all);
                    });
            made.flatMap(refs -> refs.stream().findFirst())
                    .ifPresent(first -> open.runLater(() -> Editors.open(open, first)));
            return made.isPresent();
        } catch (Refusal refusal) {
            setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
            return false;
        }
    }

    private ArtFormat format() {
        return ArtFormat.values()[format.getSelectionIndex()];
    }

    /** Returns the typed name, or empty for a folder, where each file gives its own name. */
    private Optional<String> chosenName() {
        return Optional.of(name.getText().strip()).filter(text -> name.isEnabled());
    }

    private Map<String, String> options() {
        Map<String, String> options = new HashMap<>();
        Optional.of(LAYOUTS.getOrDefault(layout.getText(), layout.getText()))
                .filter(chosen -> format() == ArtFormat.CHARACTER && !chosen.isEmpty())
                .ifPresent(chosen -> options.put("layout", chosen));
        return options;
    }

    private void guessFormatAndName() {
        source.path().filter(Files::exists).ifPresent(path -> {
            format.select(ArtFormat.detect(path).orElse(expected).ordinal());
            name.setText(PendingImport.previousImportCandidate(open.project(), format(), path, Optional.empty())
                    .options()
                    .getOrDefault(PreviousImport.NAME_OPTION, ImportSource.nameFor(path)));
        });
        reread();
    }

    private void chooseLayout() {
        if (layout.getText().equals(LIKE)) {
            layout.select(0);
            ResourcePicker.pick(open, SpriteTypes.ANIMATION, "Laid Out Like").ifPresent(ref -> {
                layout.add(ref.toString());
                layout.select(layout.getItemCount() - 1);
            });
        }
        reread();
    }

    private void reread() {
        reading.ifPresent(Job::cancel);
        reading = Optional.empty();
        List<Control> siblings = List.of(layout.getParent().getChildren());
        Stream.of(layout, siblings.get(siblings.indexOf(layout) - 1))
                .forEach(control -> control.setVisible(format() == ArtFormat.CHARACTER));
        name.setEnabled(format() == ArtFormat.IMAGES
                || source.path().filter(Files::isDirectory).isEmpty());
        show(Optional.empty());
        source.path().filter(Files::exists).ifPresent(path -> {
            Project saved = open.scannedCopy();
            ArtFormat chosen = format();
            Map<String, String> options = options();
            Job job = Job.create("Reading " + path.getFileName(), (ICoreRunnable) monitor -> {
                Job self = Job.getJobManager().currentJob();
                try {
                    Report report = new Report();
                    ReadResult result = new ReadResult(
                            PendingImport.read(saved, chosen, path, Optional.empty(), options, report), report);
                    deliver(self, () -> show(Optional.of(result)));
                } catch (Refusal refusal) {
                    deliver(
                            self,
                            () -> setErrorMessage(RefusalDialogs.asSentence(
                                    refusal.getMessage().replace(path.getParent() + File.separator, ""))));
                }
            });
            reading = Optional.of(job);
            setDescription("Reading…");
            job.schedule(TYPING_MILLIS);
        });
    }

    private void deliver(Job job, Runnable result) {
        open.runLater(() -> {
            if (!notes.isDisposed() && reading.equals(Optional.of(job))) {
                result.run();
            }
        });
    }

    private void show(Optional<ReadResult> result) {
        read = result;
        sequences.show(
                result.map(found -> found.pending.artworks()).orElse(List.of()),
                format() != ArtFormat.TILED,
                result.map(found -> SequenceRole.parseAll(
                                previousImport().options().getOrDefault(ArtworkMerge.ROLES_OPTION, "")))
                        .orElse(Map.of()));
        notes.setText(result.map(found -> found.report.problems().stream()
                        .map(problem -> RefusalDialogs.asSentence(problem.message()))
                        .collect(Collectors.joining("\n")))
                .map(text -> text.isEmpty() ? "Nothing is left out." : text)
                .orElse(""));
        isSinglePicture = result.filter(this::isNewSinglePicture).isPresent();
        name.setEnabled(name.getEnabled() && !isSinglePicture);
        Stream.of(author, license).forEach(field -> field.setEnabled(!isSinglePicture));
        validate();
    }

    private boolean isNewSinglePicture(ReadResult found) {
        return format() == ArtFormat.IMAGES
                && source.path()
                        .filter(Files::isRegularFile)
                        .filter(new AddSheetWizard()::accepts)
                        .isPresent()
                && found.pending.artworks().stream()
                                .mapToInt(artwork -> artwork.cels().size())
                                .sum()
                        == 1
                && previousImport().isEmpty();
    }

    private PreviousImport previousImport() {
        return read.orElseThrow().pending.previousImport(open.project(), chosenName(), options());
    }

    private void validate() {
        if (isSinglePicture) {
            setErrorMessage(null);
            setPageComplete(true);
            setDescription("This is a single picture. Finish goes on to New Sheet, which cuts it into cells.");
            return;
        }
        Optional<String> objection =
                read.flatMap(found -> found.pending.whyNameIsRefused(open.project(), chosenName(), options()));
        setErrorMessage(objection.map(RefusalDialogs::asSentence).orElse(null));
        setPageComplete(read.isPresent() && objection.isEmpty());
        setDescription(
                read.map(found -> summary(found.pending.artworks())
                                + previousImport().resources().stream()
                                        .findFirst()
                                        .map(old -> " This brings " + Ref.to(old)
                                                + " up to date, and keeps its ids and users.")
                                        .orElse(""))
                        .orElse(
                                "Choose a file of Aseprite, Tiled, LDtk or TexturePacker, a character sheet, a GIF, or a folder of frames."));
    }

    private static String summary(List<Artwork> artworks) {
        Map<String, ToIntFunction<Artwork>> counts = new LinkedHashMap<>();
        counts.put("picture", artwork -> artwork.cels().size());
        counts.put("sequence", artwork -> artwork.sequences().size());
        counts.put("terrain", artwork -> artwork.terrains().size());
        counts.put("map", artwork -> artwork.maps().size());
        counts.put(
                "object",
                artwork -> artwork.maps().stream()
                        .mapToInt(map -> MapObjects.all(map.model()).size())
                        .sum());
        return counts.entrySet().stream()
                .filter(count -> artworks.stream().mapToInt(count.getValue()).sum() > 0)
                .map(count -> Wording.count(
                        artworks.stream().mapToInt(count.getValue()).sum(), count.getKey()))
                .collect(Collectors.joining(", ", "It has ", "."));
    }

    private static Combo combo(Composite grid, String label, Stream<String> items, Runnable chosen) {
        label(grid, label);
        Combo combo = new Combo(grid, SWT.READ_ONLY);
        combo.setLayoutData(filling());
        items.forEach(combo::add);
        combo.select(0);
        combo.addListener(SWT.Selection, event -> chosen.run());
        return combo;
    }

    private static Text text(Composite grid, String label) {
        label(grid, label);
        return WidgetFactory.text(SWT.BORDER).layoutData(filling()).create(grid);
    }

    private static void label(Composite grid, String text) {
        WidgetFactory.label(SWT.NONE).text(text).create(grid);
    }

    static GridData filling() {
        return FormControls.fieldLayout().create();
    }
}
