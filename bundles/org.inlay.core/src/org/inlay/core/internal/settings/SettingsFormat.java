package org.inlay.core.internal.settings;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Settings;
import org.inlay.core.engine.Engine;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.project.OutputEntry;
import org.inlay.core.internal.project.OutputOption;
import org.inlay.core.internal.project.ProjectFactory;
import org.inlay.core.internal.project.ProjectPackage;
import org.inlay.core.internal.project.SettingsFile;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.output.ListedOutput;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Reads and writes {@code inlay.yaml}. */
public final class SettingsFormat {
    /** The format of a project that uses no later feature. Every version of Inlay opens it. */
    public static final int FIRST_FORMAT = 1;

    private static final int FORMAT_WITHOUT_IDS = 2;
    private static final int FORMAT_WITH_OUTPUTS = 2;
    private static final String UNKNOWN_ENGINE = "?";

    /** The newest format that this code reads and writes. */
    private static final int FORMAT = 2;

    static final ModelFile FILE = new ModelFile(new ResourceTypes(List.of()), Map.of(), Settings.FILE, false);

    /** The first marker of a conflict, and all from the end of our side to the last marker. */
    private static final Pattern NOT_OURS = Pattern.compile("(?md)^<{7}.*\n|^[|=]{7}(?s:.*?)^>{7}.*\n?");

    private SettingsFormat() {}

    /** @throws Refusal if the file is missing, broken or of a newer format */
    public static Settings read(Folder folder) {
        return settings(folder, parse(bytesIn(folder)));
    }

    /**
     * Returns a preview with our side of each conflict in the file. Empty if it has none, or that side cannot be read.
     */
    public static Optional<Folder> withOurSide(Folder folder) {
        // Latin-1 keeps every byte as it is.
        return folder.read(Settings.FILE)
                .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1))
                .filter(text -> DecodedText.conflictMarker(text).isPresent())
                .map(text -> NOT_OURS.matcher(text).replaceAll("").getBytes(StandardCharsets.ISO_8859_1))
                .map(ours ->
                        folder.after(new ChangeSet("Merge", List.of(FileChange.write(folder, Settings.FILE, ours)))))
                .filter(preview -> declaredTypes(preview).isPresent());
    }

    /**
     * Returns settings that hold nothing but the file's errors. Empty if it has none.
     *
     * @throws Refusal if the file is missing or of a newer format
     */
    public static Optional<Settings> substitute(Folder folder) {
        try {
            read(folder);
            return Optional.empty();
        } catch (Refusal refusal) {
            if (refusal.problems().isEmpty()) {
                throw refusal;
            }
            Engine unknown = new Engine(
                    UNKNOWN_ENGINE, "Unknown", false, Engine.get("none").target());
            int tileSize = ProjectFactory.eINSTANCE.createSettingsFile().getTileSize();
            return Optional.of(new Settings(unknown, tileSize, List.of(), List.of(), refusal.problems()));
        }
    }

    public static boolean isSubstitute(Settings settings) {
        return settings.engine().id().equals(UNKNOWN_ENGINE);
    }

    private static byte[] bytesIn(Folder folder) {
        return folder.read(Settings.FILE)
                .orElseThrow(() -> Refusal.badInput(
                        Files.isDirectory(folder.root())
                                ? folder.root() + " is not an Inlay project, since it has no " + Settings.FILE
                                        + "; adopt it with \"inlay init\""
                                : "there is no folder " + folder.root()));
    }

    private static Settings settings(Folder folder, ModelReadResult reading) {
        SettingsFile file = (SettingsFile) reading.root();
        if (file.getFormat() > FORMAT) {
            throw Refusal.badInput(folder.root().resolve(Settings.FILE) + " is in format " + file.getFormat()
                    + ", and this Inlay reads format " + FORMAT + "; use a newer Inlay");
        }
        List<Problem> problems = new ArrayList<>(reading.problems());
        Optional<Engine> engine = Engine.find(file.getEngine());
        if (reading.isComplete()) {
            if (file.getFormat() < FIRST_FORMAT) {
                problems.add(error(
                        reading,
                        ProjectPackage.Literals.SETTINGS_FILE__FORMAT,
                        "there is no format " + file.getFormat() + "; the first is 1"));
            }
            if (engine.isEmpty()) {
                problems.add(error(
                        reading, ProjectPackage.Literals.SETTINGS_FILE__ENGINE, Engine.whyUnknown(file.getEngine())));
            }
            if (file.getTileSize() < 1 || file.getTileSize() > Settings.MAX_TILE_SIZE) {
                problems.add(error(
                        reading,
                        ProjectPackage.Literals.SETTINGS_FILE__TILE_SIZE,
                        "the tile size must be from 1 to " + Settings.MAX_TILE_SIZE));
            }
        }
        file.getPinned().stream()
                .filter(pin -> Ref.parse(pin).isEmpty())
                .forEach(pin -> problems.add(error(
                        reading,
                        ProjectPackage.Literals.SETTINGS_FILE__PINNED,
                        Wording.quote(pin) + " cannot be read: expected type#id or type/name")));
        if (!file.getOutputs().isEmpty() && file.getFormat() < FORMAT_WITH_OUTPUTS) {
            problems.add(Problem.warning(
                    locate(reading, ProjectPackage.Literals.SETTINGS_FILE__FORMAT),
                    "settings",
                    "an Inlay that reads only format 1 would not write the outputs; write \"format: 2\""));
        }
        if (problems.stream().anyMatch(Problem::isError)) {
            throw Refusal.badInput("the project cannot be opened until " + Settings.FILE + " is corrected", problems);
        }
        return new Settings(
                engine.orElseThrow(),
                file.getTileSize(),
                file.getPinned().stream()
                        .flatMap(pin -> Ref.parse(pin).stream())
                        .toList(),
                file.getOutputs().stream().map(entry -> output(reading, entry)).toList(),
                problems);
    }

    private static ListedOutput output(ModelReadResult reading, OutputEntry entry) {
        Map<String, String> options = new TreeMap<>();
        entry.getOptions().forEach(option -> options.put(option.getName(), option.getValue()));
        return new ListedOutput(
                entry.getFormat(),
                entry.getTo(),
                Collections.unmodifiableMap(options),
                reading.locate(entry).orElse(Location.startOf(Settings.FILE)));
    }

    /**
     * See {@link Settings#changesIn}. The splicer matches a list's entries by their content, so each output is removed
     * or changed in a step of its own. Otherwise its comments and unknown keys could pass to a neighbour.
     */
    public static FileChange withValues(Folder folder, Settings wanted) {
        byte[] before = bytesIn(folder);
        Settings saved = settings(folder, parse(before));
        byte[] text = edited(before, file -> {
            if (wanted.tileSize() != saved.tileSize()) {
                file.setTileSize(wanted.tileSize());
            }
            if (!wanted.pinned().equals(saved.pinned())) {
                ECollections.setEList(
                        file.getPinned(),
                        wanted.pinned().stream().map(Ref::toString).toList());
            }
        });
        List<Location> kept =
                wanted.outputs().stream().map(ListedOutput::location).toList();
        for (int i = saved.outputs().size() - 1; i >= 0; i--) {
            int index = i;
            if (!kept.contains(saved.outputs().get(index).location())) {
                text = edited(text, file -> file.getOutputs().remove(index));
            }
        }
        for (int i = 0; i < wanted.outputs().size(); i++) {
            int index = i;
            text = edited(text, file -> setOutput(file, index, wanted.outputs().get(index)));
        }
        return new FileChange(Settings.FILE, Optional.of(before), Optional.of(text));
    }

    private static void setOutput(SettingsFile file, int index, ListedOutput output) {
        if (index == file.getOutputs().size()) {
            file.getOutputs().add(ProjectFactory.eINSTANCE.createOutputEntry());
        }
        file.setFormat(Math.max(file.getFormat(), FORMAT_WITH_OUTPUTS));
        OutputEntry entry = file.getOutputs().get(index);
        entry.setFormat(output.format());
        entry.setTo(output.to());
        Map<String, String> added = new TreeMap<>(output.options());
        entry.getOptions().removeIf(option -> !added.containsKey(option.getName()));
        entry.getOptions().forEach(option -> option.setValue(added.remove(option.getName())));
        added.forEach((name, value) -> {
            OutputOption option = ProjectFactory.eINSTANCE.createOutputOption();
            option.setName(name);
            option.setValue(value);
            entry.getOptions().add(option);
        });
    }

    /** Returns the change that adds an output to the file. */
    public static FileChange withOutput(Folder folder, String format, String to) {
        ListedOutput output = new ListedOutput(format, to, Map.of(), Location.startOf(Settings.FILE));
        return FileChange.write(
                folder,
                Settings.FILE,
                edited(
                        bytesIn(folder),
                        file -> setOutput(file, file.getOutputs().size(), output)));
    }

    /**
     * Returns the types that the settings declare, or empty while the file cannot be read. {@link #reread} reports why.
     */
    public static Optional<List<ProjectTypes.Declaration>> declaredTypes(Folder folder) {
        try {
            ModelReadResult reading = parse(bytesIn(folder));
            settings(folder, reading);
            return Optional.of(declarations(reading));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    private static List<ProjectTypes.Declaration> declarations(ModelReadResult reading) {
        SettingsFile file = (SettingsFile) reading.root();
        return Stream.concat(file.getTypes().stream(), file.getKinds().stream())
                .map(type -> new ProjectTypes.Declaration(
                        type.getModel(),
                        Optional.ofNullable(type.getClass_()),
                        Optional.ofNullable(type.getName()),
                        Optional.ofNullable(type.getExtension()),
                        Optional.ofNullable(type.getFolder()),
                        file.getTypes().contains(type),
                        reading.locate(type).orElse(Location.startOf(Settings.FILE))))
                .toList();
    }

    /** Returns the change that sets the engine in the file, creating the file if necessary. */
    public static FileChange withEngine(Folder folder, Engine engine) {
        Optional<byte[]> before = folder.read(Settings.FILE);
        SettingsFile file = before.map(bytes -> (SettingsFile) parse(bytes).root())
                .orElseGet(() -> {
                    SettingsFile fresh = ProjectFactory.eINSTANCE.createSettingsFile();
                    fresh.setFormat(FIRST_FORMAT);
                    fresh.setTileSize(fresh.getTileSize()); // spelt out, so that users see that it can be changed
                    return fresh;
                });
        file.setEngine(engine.id());
        if (!engine.target().usesIds()) {
            file.setFormat(Math.max(file.getFormat(), FORMAT_WITHOUT_IDS));
        }
        return new FileChange(Settings.FILE, before, FILE.write(before, file, (holder, target) -> Ref.to(target)));
    }

    /**
     * Returns the file's text with each pin replaced by the function's result, or removed if that is empty.
     *
     * @throws Refusal if the text cannot be read
     */
    public static byte[] withPins(Folder folder, byte[] text, Function<Ref, Optional<Ref>> change) {
        List<String> pins = settings(folder, parse(text)).pinned().stream()
                .flatMap(pin -> change.apply(pin).stream())
                .map(Ref::toString)
                .distinct()
                .toList();
        return edited(text, file -> ECollections.setEList(file.getPinned(), pins));
    }

    /** Returns the file's text after a change to its values. */
    public static byte[] edited(byte[] text, Consumer<SettingsFile> change) {
        SettingsFile file = (SettingsFile) parse(text).root();
        change.accept(file);
        return FILE.write(Optional.of(text), file, (holder, target) -> Ref.to(target))
                .orElseThrow();
    }

    /**
     * The file's text with at least the given format.
     *
     * @throws Refusal if the text cannot be read
     */
    public static byte[] withFormat(Folder folder, byte[] text, int format) {
        settings(folder, parse(text));
        return edited(text, file -> file.setFormat(Math.max(file.getFormat(), format)));
    }

    private static ModelReadResult parse(byte[] bytes) {
        ModelReadResult reading = new ModelReadResult(ProjectFactory.eINSTANCE.createSettingsFile());
        FILE.read(bytes, reading, key -> !SettingsSections.isKey(key));
        return reading;
    }

    private static Problem error(ModelReadResult reading, EStructuralFeature feature, String message) {
        return Problem.error(locate(reading, feature), "settings", message);
    }

    private static Location locate(ModelReadResult reading, EStructuralFeature feature) {
        return reading.locate(reading.root(), feature).orElse(Location.startOf(Settings.FILE));
    }

    /** Keeps the last usable settings while the file is broken, and reports why it is. */
    public static Settings reread(Folder folder, Settings last) {
        try {
            return read(folder);
        } catch (Refusal refusal) {
            List<Problem> problems = refusal.problems().isEmpty()
                    ? List.of(Problem.error(Location.startOf(Settings.FILE), "settings", refusal.getMessage()))
                    : refusal.problems();
            return new Settings(last.engine(), last.tileSize(), last.pinned(), last.outputs(), problems);
        }
    }
}
