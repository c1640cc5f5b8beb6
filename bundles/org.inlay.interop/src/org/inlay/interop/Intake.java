package org.inlay.interop;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Reader;
import org.inlay.interop.art.Role;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.files.Source;
import org.inlay.interop.merging.Earlier;
import org.inlay.interop.merging.Merge;
import org.inlay.sprites.Origins;
import org.inlay.sprites.SpriteTypes;

/** A source that has been read, to be looked at and then brought into a project. Reading changes nothing. */
public final class Intake {
    private static final List<String> CREDITS = List.of("author", "license");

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
     * @param options they go over those that an earlier import of the source remembers
     * @throws Refusal that names the file at fault
     */
    public static Intake read(
            Project project,
            ArtFormat format,
            Path named,
            Optional<String> name,
            Map<String, String> options,
            Report report) {
        Path source = named.toAbsolutePath().normalize();
        Reader reader = format.reader();
        List<Path> files = format.sources(source);
        if (name.isPresent() && !files.equals(List.of(source))) {
            throw Refusal.badInput("each file of a folder is named after itself; to give a name, import one file");
        }
        Function<Path, Earlier> earlier =
                file -> find(project, format, file, name.filter(given -> file.equals(source)));
        List<Supplier<List<Artwork>>> read = files.stream()
                .map(file -> reader.read(new Reader.Request(
                        project,
                        new Source(file, report),
                        over(earlier.apply(file).options(), options),
                        other -> earlier.apply(other).animations().keySet())))
                .toList();
        return new Intake(
                format,
                source,
                read.stream().flatMap(some -> some.get().stream()).toList(),
                report);
    }

    /** What a source's resources are called unless a name is given. */
    public static String nameFor(Path source) {
        String stem = Files.isDirectory(source)
                ? String.valueOf(source.getFileName())
                : Names.stem(String.valueOf(source.getFileName()));
        return Names.objection(stem).isEmpty() ? stem : Names.from(stem).orElse("art");
    }

    /** What an import under a name would bring up to date. */
    public static Earlier find(Project project, ArtFormat format, Path source, Optional<String> name) {
        return Earlier.find(project, format.id(), source, name, nameFor(source));
    }

    public List<Artwork> artworks() {
        return artworks;
    }

    /** Why a name will not do. */
    public Optional<String> whyNot(Project project, Optional<String> name) {
        String chosen = name.orElse(nameFor(source));
        return artworks.stream()
                .filter(artwork -> artwork.source().main().equals(source)
                        && find(project, format, source, name).holders().isEmpty())
                .findFirst()
                .flatMap(artwork -> Names.objection(chosen)
                        .or(() -> project.index()
                                .find(new Ref(
                                        artwork.floor().isPresent() ? SpriteTypes.MAP : SpriteTypes.SHEET, chosen))
                                .filter(other -> artwork.home().isEmpty())
                                .map(other -> other.ref() + " was not made from " + source.getFileName()
                                        + "; choose another name")));
    }

    /**
     * @return what it has made or brought up to date, the most telling first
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
        whyNot(draft.project(), name).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        Map<Sequence, Ref> animations = new IdentityHashMap<>();
        List<Ref> made = new ArrayList<>();
        for (Artwork artwork : artworks) {
            List<Ref> refs = merge(draft, artwork, name, options).run(animations);
            refs.forEach(ref -> report.imported(artwork.source().main().toString(), ref));
            refs.stream()
                    .filter(ref -> ref.type().equals(SpriteTypes.SHEET))
                    .flatMap(ref -> draft.current(ref).stream())
                    .forEach(sheet -> CREDITS.stream()
                            .filter(key -> !options.getOrDefault(key, "").isBlank())
                            .forEach(key -> sheet.eSet(sheet.eClass().getEStructuralFeature(key), options.get(key))));
            made.addAll(0, refs);
        }
        return made;
    }

    private Merge merge(Draft draft, Artwork artwork, Optional<String> name, Map<String, String> options) {
        Project project = draft.project();
        Path file = artwork.source().main();
        Optional<String> given = name.filter(text -> file.equals(source));
        Earlier earlier = artwork.home()
                .map(home -> new Earlier(project, format.id(), List.of(project.get(home))))
                .orElseGet(() -> find(project, format, file, given));
        Map<String, String> kept = over(earlier.options(), options);
        kept.keySet()
                .removeIf(key -> CREDITS.contains(key)
                        || key.equals(Origins.FORCE)
                        || kept.get(key).isBlank());
        if (earlier.holders().isEmpty() || artwork.home().isPresent()) {
            kept.put(Earlier.NAME, given.orElse(""));
        }
        kept.compute(
                Earlier.NAME, (key, old) -> old != null && Names.objection(old).isEmpty() ? old : nameFor(file));
        return new Merge(draft, artwork, earlier, kept, options.containsKey(Origins.FORCE));
    }

    /** Roles are overridden one by one. */
    private static Map<String, String> over(Map<String, String> remembered, Map<String, String> given) {
        Map<String, String> options = new HashMap<>(remembered);
        options.putAll(given);
        Map<String, Role> roles = new LinkedHashMap<>(Role.parseAll(remembered.getOrDefault(Merge.ROLES, "")));
        roles.putAll(Role.parseAll(given.getOrDefault(Merge.ROLES, "")));
        options.put(Merge.ROLES, Role.spell(roles));
        return options;
    }
}
