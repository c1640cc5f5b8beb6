package org.inlay.interop;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.ImportSource;
import org.inlay.interop.merging.ArtworkMerge;
import org.inlay.interop.merging.MergedArt;
import org.inlay.interop.merging.PreviousImport;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.sprites.imports.Origins;

/** A source that has been read, ready to be previewed and then imported into a project. Reading changes nothing. */
public final class PendingImport {
    private static final List<String> CREDIT_OPTIONS = List.of("author", "license");
    private static final List<String> UNSAVED_OPTIONS = List.of(Origins.FORCE, Origins.PREFER, Origins.MOVED);

    private final ArtFormat format;
    private final Path source;
    private final List<Artwork> artworks;
    private final Report report;

    private PendingImport(ArtFormat format, Path source, List<Artwork> artworks, Report report) {
        this.format = format;
        this.source = source;
        this.artworks = artworks;
        this.report = report;
    }

    /**
     * @param options these override the options that a previous import of the source has saved
     * @throws Refusal naming the file at fault
     */
    public static PendingImport read(
            Project project,
            ArtFormat format,
            Path named,
            Optional<String> name,
            Map<String, String> options,
            Report report) {
        Path source = named.toAbsolutePath().normalize();
        List<Path> files = format.sources(source);
        if (name.isPresent() && !files.equals(List.of(source))) {
            throw Refusal.badInput("each file of a folder is named after itself; to give a name, import one file");
        }

        // Read with the options of the import of the same name first, since only the content tells whether this is that
        // import's source.

        Function<Path, PreviousImport> candidates =
                file -> previousImportCandidate(project, format, file, name.filter(given -> file.equals(source)));
        PendingImport pendingImport =
                new PendingImport(format, source, readAll(project, format, files, options, report, candidates), report);
        Set<Path> unrelated = pendingImport.artworks.stream()
                .filter(artwork -> pendingImport
                        .previousImport(project, artwork, name, options)
                        .isEmpty())
                .map(artwork -> artwork.source().main())
                .filter(file -> !candidates.apply(file).isEmpty())
                .collect(Collectors.toSet());
        return unrelated.isEmpty()
                ? pendingImport
                : new PendingImport(
                        format,
                        source,
                        readAll(
                                project,
                                format,
                                files,
                                options,
                                report,
                                file -> unrelated.contains(file)
                                        ? PreviousImport.none(project, format.id())
                                        : candidates.apply(file)),
                        report);
    }

    /**
     * Reads all files. An unreadable file is reported and skipped; if none can be read, the first failure is thrown.
     */
    private static List<Artwork> readAll(
            Project project,
            ArtFormat format,
            List<Path> files,
            Map<String, String> options,
            Report report,
            Function<Path, PreviousImport> previousImport) {
        ArtReader reader = format.reader();
        List<Supplier<List<Artwork>>> read = new ArrayList<>();
        List<Refusal> failures = new ArrayList<>();
        for (Path file : files) {
            try {
                read.add(reader.read(new ArtReader.Request(
                        project,
                        new ImportSource(file, report),
                        overrideOptions(previousImport.apply(file).options(), options),
                        other -> previousImport.apply(other).animations().keySet())));
            } catch (Refusal unreadable) {
                failures.add(unreadable);
                report.skippedUnreadable(file.toString(), unreadable);
            }
        }
        if (read.isEmpty()) {
            throw failures.get(0);
        }
        return read.stream().flatMap(some -> some.get().stream()).toList();
    }

    /**
     * Returns the previous import from this path or else, since the source may have moved, the import with the source's
     * name.
     */
    public static PreviousImport previousImportCandidate(
            Project project, ArtFormat format, Path source, Optional<String> name) {
        PreviousImport known = PreviousImport.atPath(project, format.id(), source, name);
        return known.isEmpty()
                ? PreviousImport.byName(project, format.id(), source, name, ImportSource.nameFor(source))
                : known;
    }

    /** Returns the previous import that importing under this name would update. */
    public PreviousImport previousImport(Project project, Optional<String> name, Map<String, String> options) {
        return mainArtwork()
                .map(artwork -> previousImport(project, artwork, name, options))
                .orElse(PreviousImport.none(project, format.id()));
    }

    /**
     * A source at a new path matches a previous import only if the user says that it has moved, or if its content
     * resembles that import.
     */
    private PreviousImport previousImport(
            Project project, Artwork artwork, Optional<String> name, Map<String, String> options) {
        Path file = artwork.source().main();
        Optional<String> given = name.filter(text -> file.equals(source));
        PreviousImport known = PreviousImport.atPath(project, format.id(), file, given);
        if (!known.isEmpty()) {
            return known;
        }
        PreviousImport named = PreviousImport.byName(project, format.id(), file, given, ImportSource.nameFor(file));
        boolean isSame = file.equals(source) && options.containsKey(Origins.MOVED)
                || !named.isEmpty()
                        && named.resembles(artwork)
                        && (artwork.maps().isEmpty() || areTilesetsImported(project, artwork));
        return isSame ? named : known;
    }

    /**
     * Returns whether every tileset that a map shows was imported before. The same tile numbers over other tilesets
     * make a different map.
     */
    private boolean areTilesetsImported(Project project, Artwork map) {
        Set<Cel> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        map.maps().stream().flatMap(ImportedMap::shownCels).forEach(shown::add);
        return artworks.stream()
                .filter(other -> other.maps().isEmpty() && other.cels().stream().anyMatch(shown::contains))
                .noneMatch(tileset -> previousImport(project, tileset, Optional.empty(), Map.of())
                        .isEmpty());
    }

    /** Returns the artwork of the named source, or empty for a folder of several sources. */
    private Optional<Artwork> mainArtwork() {
        return artworks.stream()
                .filter(artwork -> artwork.source().main().equals(source))
                .findFirst();
    }

    public List<Artwork> artworks() {
        return artworks;
    }

    /** Returns whether the source was imported in project format 1, and reads differently now. */
    boolean readsDifferentlyNow(Project project, String name) {
        return mainArtwork()
                .filter(artwork -> previousImport(project, artwork, Optional.of(name), Map.of())
                        .readsDifferentlyNow(artwork))
                .isPresent();
    }

    /** Returns why the import cannot have this name, or empty if it can. */
    public Optional<String> whyNameIsRefused(Project project, Optional<String> name, Map<String, String> options) {
        String chosen = name.orElse(ImportSource.nameFor(source));
        return mainArtwork()
                .filter(artwork ->
                        previousImport(project, artwork, name, options).isEmpty())
                .flatMap(artwork -> Names.objection(chosen)
                        .or(() -> project.index()
                                .find(new Ref(
                                        artwork.maps().stream()
                                                        .anyMatch(map ->
                                                                map.title().isEmpty())
                                                ? SpriteTypes.MAP
                                                : SpriteTypes.SHEET,
                                        chosen))
                                .filter(other -> artwork.homeSheet().isEmpty())
                                .map(other -> other.ref() + " was not made from " + source.getFileName()
                                        + "; choose another name"
                                        + (PreviousImport.byName(
                                                                project,
                                                                format.id(),
                                                                source,
                                                                Optional.of(chosen),
                                                                chosen)
                                                        .isEmpty()
                                                ? ""
                                                : " or, if its source has moved there, run \"inlay reimport DIR "
                                                        + other.ref() + " --from SOURCE\""))));
    }

    /**
     * @return the resources that were created or updated, the most important first
     * @throws Refusal if the name is taken, or something would be lost
     */
    public List<Ref> applyTo(Draft draft, Optional<String> name, Map<String, String> options) {
        List<String> names = artworks.stream()
                .flatMap(artwork -> artwork.sequences().stream())
                .map(CelSequence::name)
                .toList();
        SequenceRole.parseAll(options.getOrDefault(ArtworkMerge.ROLES_OPTION, "")).keySet().stream()
                .filter(key -> !names.contains(key))
                .findFirst()
                .ifPresent(unknown -> {
                    throw Refusal.badInput(source.getFileName() + " has nothing named " + Wording.quote(unknown)
                            + "; it has " + Wording.shortList(names, 12));
                });
        whyNameIsRefused(draft.project(), name, options).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        requireReadable(draft.project(), name, options);
        MergedArt art = new MergedArt(artworks);
        List<Ref> made = new ArrayList<>();
        ImportConflicts conflicts = new ImportConflicts(options, report);
        for (Artwork artwork : artworks) {
            List<Ref> refs =
                    newMerge(draft, artwork, name, options, conflicts, art).run();
            for (Path file : Files.isDirectory(source)
                    ? artwork.source().usedFiles()
                    : List.of(artwork.source().main())) {
                refs.forEach(ref -> report.imported(file.toString(), ref));
            }
            refs.stream()
                    .filter(ref -> ref.type().equals(SpriteTypes.SHEET))
                    .flatMap(ref -> draft.current(ref).stream())
                    .forEach(sheet -> CREDIT_OPTIONS.stream()
                            .filter(key -> !options.getOrDefault(key, "").isBlank())
                            .forEach(key -> sheet.eSet(sheet.eClass().getEStructuralFeature(key), options.get(key))));
            made.addAll(0, refs);
        }
        conflicts.requireResolved();
        report.skipOthersIn(source, "an import of " + format.id() + " has no use for it");
        return made;
    }

    /**
     * Refuses a reimport while an animation or tile is unreadable, as with merge markers in it. It would be mistaken
     * for one that the artist has deleted.
     */
    private void requireReadable(Project project, Optional<String> name, Map<String, String> options) {
        List<Problem> errors = project.index().unreadable().stream()
                .filter(entry -> List.of(SpriteTypes.ANIMATION, SpriteTypes.TILE)
                        .contains(entry.ref().type()))
                .flatMap(entry -> project.index().readErrors(entry.ref()).stream())
                .toList();
        if (!errors.isEmpty()
                && artworks.stream()
                        .anyMatch(artwork ->
                                !previousImport(project, artwork, name, options).isEmpty())) {
            throw Refusal.of(
                    "nothing was imported, since a document that cannot be read may be from the earlier import",
                    errors);
        }
    }

    private ArtworkMerge newMerge(
            Draft draft,
            Artwork artwork,
            Optional<String> name,
            Map<String, String> options,
            ImportConflicts conflicts,
            MergedArt art) {
        Project project = draft.project();
        Path file = artwork.source().main();
        Optional<String> given = name.filter(text -> file.equals(source));
        PreviousImport previousImport = artwork.homeSheet()
                .map(home -> new PreviousImport(project, format.id(), List.of(project.get(home))))
                .orElseGet(() -> previousImport(project, artwork, name, options));
        Map<String, String> kept = overrideOptions(previousImport.options(), options);
        kept.keySet()
                .removeIf(key -> CREDIT_OPTIONS.contains(key)
                        || UNSAVED_OPTIONS.contains(key)
                        || kept.get(key).isBlank());
        if (previousImport.isEmpty() || artwork.homeSheet().isPresent()) {
            kept.put(PreviousImport.NAME_OPTION, given.orElse(""));
        }
        kept.compute(
                PreviousImport.NAME_OPTION,
                (key, old) -> old != null && Names.objection(old).isEmpty() ? old : ImportSource.nameFor(file));
        return new ArtworkMerge(draft, artwork, previousImport, kept, conflicts, art);
    }

    /** Overrides saved options with the given ones. Roles are overridden one by one, not as a whole. */
    private static Map<String, String> overrideOptions(Map<String, String> remembered, Map<String, String> given) {
        Map<String, String> options = new HashMap<>(remembered);
        options.putAll(given);
        Map<String, SequenceRole> roles =
                new LinkedHashMap<>(SequenceRole.parseAll(remembered.getOrDefault(ArtworkMerge.ROLES_OPTION, "")));
        roles.putAll(SequenceRole.parseAll(given.getOrDefault(ArtworkMerge.ROLES_OPTION, "")));
        options.put(ArtworkMerge.ROLES_OPTION, SequenceRole.formatAll(roles));
        return options;
    }
}
