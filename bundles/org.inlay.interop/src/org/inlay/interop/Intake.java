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
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Reader;
import org.inlay.interop.art.Role;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.files.Source;
import org.inlay.interop.merging.Earlier;
import org.inlay.interop.merging.Merge;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.Conflicts;
import org.inlay.sprites.imports.Origins;

/** A source that has been read, ready to be previewed and then imported into a project. Reading changes nothing. */
public final class Intake {
    private static final List<String> CREDITS = List.of("author", "license");
    private static final List<String> FOR_ONE_IMPORT = List.of(Origins.FORCE, Origins.PREFER, Origins.MOVED);

    private final ArtFormat format;
    private final Path source;
    private final List<Artwork> artworks;
    private final Report report;

    private Intake(ArtFormat format, Path source, List<Artwork> artworks, Report report) {
        this.format = format;
        this.source = source;
        this.artworks = artworks;
        this.report = report;
    }

    /**
     * @param options these override the options that a previous import of the source has saved
     * @throws Refusal naming the file at fault
     */
    public static Intake read(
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

        Intake intake = new Intake(
                format,
                source,
                readAll(
                        project,
                        format,
                        files,
                        options,
                        report,
                        file -> candidate(project, format, file, name.filter(given -> file.equals(source)))),
                report);
        Set<Path> unrelated = intake.artworks.stream()
                .filter(artwork -> intake.earlier(project, artwork, name, options)
                        .holders()
                        .isEmpty())
                .map(artwork -> artwork.source().main())
                .filter(file -> !candidate(project, format, file, name.filter(given -> file.equals(source)))
                        .holders()
                        .isEmpty())
                .collect(Collectors.toSet());
        return unrelated.isEmpty()
                ? intake
                : new Intake(
                        format,
                        source,
                        readAll(
                                project,
                                format,
                                files,
                                options,
                                report,
                                file -> unrelated.contains(file)
                                        ? Earlier.none(project, format.id())
                                        : candidate(project, format, file, name.filter(given -> file.equals(source)))),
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
            Function<Path, Earlier> earlier) {
        Reader reader = format.reader();
        List<Supplier<List<Artwork>>> read = new ArrayList<>();
        List<Refusal> failures = new ArrayList<>();
        for (Path file : files) {
            try {
                read.add(reader.read(new Reader.Request(
                        project,
                        new Source(file, report),
                        over(earlier.apply(file).options(), options),
                        other -> earlier.apply(other).animations().keySet())));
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
    public static Earlier candidate(Project project, ArtFormat format, Path source, Optional<String> name) {
        Earlier known = Earlier.atPath(project, format.id(), source, name);
        return known.holders().isEmpty()
                ? Earlier.byName(project, format.id(), source, name, Source.nameFor(source))
                : known;
    }

    /** Returns the previous import that importing under this name would update. */
    public Earlier earlier(Project project, Optional<String> name, Map<String, String> options) {
        return main().map(artwork -> earlier(project, artwork, name, options))
                .orElse(Earlier.none(project, format.id()));
    }

    /**
     * A source at a new path matches a previous import only if the user says that it has moved, or if its content
     * resembles that import.
     */
    private Earlier earlier(Project project, Artwork artwork, Optional<String> name, Map<String, String> options) {
        Path file = artwork.source().main();
        Optional<String> given = name.filter(text -> file.equals(source));
        Earlier known = Earlier.atPath(project, format.id(), file, given);
        if (!known.holders().isEmpty()) {
            return known;
        }
        Earlier named = Earlier.byName(project, format.id(), file, given, Source.nameFor(file));
        boolean isSame = file.equals(source) && options.containsKey(Origins.MOVED)
                || !named.holders().isEmpty()
                        && named.resembles(artwork)
                        && (artwork.floor().isEmpty() || knowsTilesets(project, artwork));
        return isSame ? named : known;
    }

    /**
     * Returns whether every tileset that a map shows was imported before. The same tile numbers over other tilesets
     * make a different map.
     */
    private boolean knowsTilesets(Project project, Artwork map) {
        Set<Sequence> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        map.floor().orElseThrow().layers().forEach(shown::addAll);
        return artworks.stream()
                .filter(other ->
                        other.floor().isEmpty() && other.sequences().stream().anyMatch(shown::contains))
                .noneMatch(tileset -> earlier(project, tileset, Optional.empty(), Map.of())
                        .holders()
                        .isEmpty());
    }

    /** Returns the artwork of the named source, or empty for a folder of several sources. */
    private Optional<Artwork> main() {
        return artworks.stream()
                .filter(artwork -> artwork.source().main().equals(source))
                .findFirst();
    }

    public List<Artwork> artworks() {
        return artworks;
    }

    /** Returns whether the source was imported in project format 1, and reads differently now. */
    boolean wasReadOtherwise(Project project, String name) {
        return main().filter(artwork ->
                        earlier(project, artwork, Optional.of(name), Map.of()).wasReadOtherwise(artwork))
                .isPresent();
    }

    /** Returns why the import cannot have this name, or empty if it can. */
    public Optional<String> whyNot(Project project, Optional<String> name, Map<String, String> options) {
        String chosen = name.orElse(Source.nameFor(source));
        return main().filter(artwork ->
                        earlier(project, artwork, name, options).holders().isEmpty())
                .flatMap(artwork -> Names.objection(chosen)
                        .or(() -> project.index()
                                .find(new Ref(
                                        artwork.floor().isPresent() ? SpriteTypes.MAP : SpriteTypes.SHEET, chosen))
                                .filter(other -> artwork.home().isEmpty())
                                .map(other -> other.ref() + " was not made from " + source.getFileName()
                                        + "; choose another name"
                                        + (Earlier.byName(project, format.id(), source, Optional.of(chosen), chosen)
                                                        .holders()
                                                        .isEmpty()
                                                ? ""
                                                : " or, if its source has moved there, run \"inlay reimport DIR "
                                                        + other.ref() + " --from SOURCE\""))));
    }

    /**
     * @return the resources that were created or updated, the most important first
     * @throws Refusal if the name is taken, or something would be lost
     */
    public List<Ref> into(Draft draft, Optional<String> name, Map<String, String> options) {
        List<String> names = artworks.stream()
                .flatMap(artwork -> artwork.sequences().stream())
                .map(Sequence::name)
                .toList();
        Role.parseAll(options.getOrDefault(Merge.ROLES, "")).keySet().stream()
                .filter(key -> !names.contains(key))
                .findFirst()
                .ifPresent(unknown -> {
                    throw Refusal.badInput(source.getFileName() + " has nothing named " + Wording.quote(unknown)
                            + "; it has " + Wording.some(names, 12));
                });
        whyNot(draft.project(), name, options).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        requireReadable(draft.project(), name, options);
        Map<Sequence, Ref> animations = new IdentityHashMap<>();
        List<Ref> made = new ArrayList<>();
        Conflicts conflicts = new Conflicts(options, report);
        for (Artwork artwork : artworks) {
            List<Ref> refs = merge(draft, artwork, name, options, conflicts).run(animations);
            for (Path file : Files.isDirectory(source)
                    ? artwork.source().usedFiles()
                    : List.of(artwork.source().main())) {
                refs.forEach(ref -> report.imported(file.toString(), ref));
            }
            refs.stream()
                    .filter(ref -> ref.type().equals(SpriteTypes.SHEET))
                    .flatMap(ref -> draft.current(ref).stream())
                    .forEach(sheet -> CREDITS.stream()
                            .filter(key -> !options.getOrDefault(key, "").isBlank())
                            .forEach(key -> sheet.eSet(sheet.eClass().getEStructuralFeature(key), options.get(key))));
            made.addAll(0, refs);
        }
        conflicts.requireSettled();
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
                        .anyMatch(artwork -> !earlier(project, artwork, name, options)
                                .holders()
                                .isEmpty())) {
            throw Refusal.of(
                    "nothing was imported, since a document that cannot be read may be from the earlier import",
                    errors);
        }
    }

    private Merge merge(
            Draft draft, Artwork artwork, Optional<String> name, Map<String, String> options, Conflicts conflicts) {
        Project project = draft.project();
        Path file = artwork.source().main();
        Optional<String> given = name.filter(text -> file.equals(source));
        Earlier earlier = artwork.home()
                .map(home -> new Earlier(project, format.id(), List.of(project.get(home))))
                .orElseGet(() -> earlier(project, artwork, name, options));
        Map<String, String> kept = over(earlier.options(), options);
        kept.keySet()
                .removeIf(key -> CREDITS.contains(key)
                        || FOR_ONE_IMPORT.contains(key)
                        || kept.get(key).isBlank());
        if (earlier.holders().isEmpty() || artwork.home().isPresent()) {
            kept.put(Earlier.NAME, given.orElse(""));
        }
        kept.compute(
                Earlier.NAME, (key, old) -> old != null && Names.objection(old).isEmpty() ? old : Source.nameFor(file));
        return new Merge(draft, artwork, earlier, kept, conflicts);
    }

    /** Overrides saved options with the given ones. Roles are overridden one by one, not as a whole. */
    private static Map<String, String> over(Map<String, String> remembered, Map<String, String> given) {
        Map<String, String> options = new HashMap<>(remembered);
        options.putAll(given);
        Map<String, Role> roles = new LinkedHashMap<>(Role.parseAll(remembered.getOrDefault(Merge.ROLES, "")));
        roles.putAll(Role.parseAll(given.getOrDefault(Merge.ROLES, "")));
        options.put(Merge.ROLES, Role.spell(roles));
        return options;
    }
}
