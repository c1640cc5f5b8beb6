package org.inlay.interop.merging;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.files.Source;
import org.inlay.sprites.imports.Conflicts;
import org.inlay.sprites.imports.ImportBase;
import org.inlay.sprites.imports.Origins;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.SpritesFactory;

/** Merges one artwork into a draft. */
public final class Merge {
    /** The option that overrides the proposed roles. */
    public static final String ROLES = "map";

    /** The key of the base entry that holds the import's id. */
    static final String IMPORT = "import";

    private final Draft draft;
    private final Artwork artwork;
    private final Earlier earlier;
    private final Map<String, String> options;
    private final Conflicts conflicts;
    private final Origin origin;
    private final boolean wasReadOtherwise;

    /** @param options the options to save for the next import; they include the import's name */
    public Merge(Draft draft, Artwork artwork, Earlier earlier, Map<String, String> options, Conflicts conflicts) {
        this.draft = draft;
        this.artwork = artwork;
        this.earlier = earlier;
        this.options = options;
        this.conflicts = conflicts;
        this.origin = newOrigin();
        this.wasReadOtherwise = earlier.wasReadOtherwise(artwork);
    }

    /**
     * @param animations holds the animations of the artworks merged before, and receives the animation of each sequence
     * @return the resources that were created or updated, the most important first
     */
    public List<Ref> run(Map<Sequence, Ref> animations) {
        SheetMerge sprites = new SheetMerge(this);
        List<Ref> played = new AnimationMerge(this, sprites).run(animations);
        List<Ref> tiles = new TileMerge(this, animations).run();
        List<Ref> sheets = sprites.write();
        return Stream.of(
                        artwork.floor().map(floor -> new MapMerge(this, animations).run(floor)).stream()
                                .toList(),
                        tiles,
                        played,
                        sheets)
                .flatMap(List::stream)
                .toList();
    }

    Draft draft() {
        return draft;
    }

    Artwork artwork() {
        return artwork;
    }

    Earlier earlier() {
        return earlier;
    }

    Map<String, String> options() {
        return options;
    }

    Project project() {
        return draft.project();
    }

    ResourceType type(String name) {
        return project().types().get(name);
    }

    /** Returns the import's name with a suffix, which is made from any text. */
    String name(String suffix) {
        String name = options.get(Earlier.NAME);
        return suffix.isEmpty()
                ? name
                : name.substring(0, Math.min(name.length(), 45)) + "_"
                        + Names.from(suffix.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_"))
                                .orElse("x")
                                .replaceFirst("(?i)^" + Pattern.quote(name) + "_", "");
    }

    /**
     * Returns a label with the source's own wording, if the name that {@link #name} makes of the suffix cannot keep it.
     */
    Optional<String> label(String suffix) {
        Path source = artwork.source().main();
        String own = Source.nameFor(source).equals(name("")) ? artwork.source().title() : name("");
        return Names.labelFor((own + " " + suffix).strip());
    }

    /** Returns a copy of the origin that each sheet and map of this import stores. */
    Origin origin() {
        return EcoreUtil.copy(origin);
    }

    /** Returns whether the last import read the same files, with the same options and in the same way. */
    boolean isSourceUnchanged() {
        return !wasReadOtherwise
                && earlier.origin()
                        .filter(last -> origin.getSourceHash().equals(last.getSourceHash())
                                && Origins.options(last).equals(options))
                        .isPresent();
    }

    /** Returns the merge base of a resource. An empty {@code saved} means that the resource is new. */
    <T extends EObject> ImportBase base(Optional<T> saved, Function<T, List<String>> stored) {
        List<String> entries = saved.map(stored).orElse(List.of());
        ImportBase base = new ImportBase(
                saved,
                entries,
                saved.isEmpty() || !entries.isEmpty()
                        ? ImportBase.State.RECORDED
                        : isSourceUnchanged() ? ImportBase.State.SOURCE_UNCHANGED : ImportBase.State.UNKNOWN,
                conflicts);
        base.record(IMPORT, origin.getId());
        return base;
    }

    /**
     * Returns the key by which a base refers to an animation. For an imported one this is its import's id and its own
     * key, so a rename does not change it.
     */
    String keyOf(Ref animation) {
        return draft.current(animation)
                .or(() -> project().resolve(animation))
                .map(Animation.class::cast)
                .filter(found -> found.getImportedAs() != null)
                .map(found -> ImportBase.parse(found.getImportBase()).get(IMPORT) + " " + found.getImportedAs())
                .orElse(animation.toString());
    }

    private Origin newOrigin() {
        Origin made = SpritesFactory.eINSTANCE.createOrigin();
        made.setFormat(earlier.format());
        new TreeMap<>(options).forEach((name, value) -> made.getOptions().add(name + "=" + value));
        List<String> paths = Earlier.pathsOf(project(), artwork.source());
        made.setId(earlier.id()
                .orElseGet(() ->
                        ImportBase.hash(List.of(options.get(Earlier.NAME), paths, Origins.hash(project(), paths)))));
        Origins.record(draft, made, artwork.source().files());
        return made;
    }
}
