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
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.imports.Origins;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.SpritesFactory;

/** Merges one artwork into a draft. */
public final class ArtworkMerge {
    /** The option that overrides the proposed roles. */
    public static final String ROLES_OPTION = "map";

    /** The key of the base entry that holds the import's id. */
    static final String IMPORT_ID_KEY = "import";

    private final Draft draft;
    private final Artwork artwork;
    private final PreviousImport previousImport;
    private final Map<String, String> options;
    private final ImportConflicts conflicts;
    private final MergedArt art;
    private final Origin origin;
    private final boolean readsDifferentlyNow;

    /** @param options the options to save for the next import; they include the import's name */
    public ArtworkMerge(
            Draft draft,
            Artwork artwork,
            PreviousImport previousImport,
            Map<String, String> options,
            ImportConflicts conflicts,
            MergedArt art) {
        this.draft = draft;
        this.art = art;
        this.artwork = artwork;
        this.previousImport = previousImport;
        this.options = options;
        this.conflicts = conflicts;
        this.origin = newOrigin();
        this.readsDifferentlyNow = previousImport.readsDifferentlyNow(artwork);
    }

    /** @return the resources that were created or updated, the most important first */
    public List<Ref> run() {
        SheetMerge sprites = new SheetMerge(this);
        List<Ref> played = new AnimationMerge(this, sprites).run(art.animations());
        List<Ref> tiles = new TileMerge(this, art.animations()).run();
        List<Ref> sheets = sprites.write();
        return Stream.of(new MapSetMerge(this).run(), tiles, played, sheets)
                .flatMap(List::stream)
                .toList();
    }

    MergedArt art() {
        return art;
    }

    Draft draft() {
        return draft;
    }

    Artwork artwork() {
        return artwork;
    }

    PreviousImport previousImport() {
        return previousImport;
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
    String resourceName(String suffix) {
        String name = options.get(PreviousImport.NAME_OPTION);
        return suffix.isEmpty()
                ? name
                : name.substring(0, Math.min(name.length(), 45)) + "_"
                        + Names.from(suffix.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_"))
                                .orElse("x")
                                .replaceFirst("(?i)^" + Pattern.quote(name) + "_", "");
    }

    /**
     * Returns a label with the source's own wording, if the name that {@link #resourceName} makes of the suffix cannot
     * keep it.
     */
    Optional<String> resourceLabel(String suffix) {
        Path source = artwork.source().main();
        String own = ImportSource.nameFor(source).equals(resourceName(""))
                ? artwork.source().title()
                : resourceName("");
        return Names.labelFor((own + " " + suffix).strip());
    }

    /** Returns a copy of the origin that each sheet and map of this import stores. */
    Origin origin() {
        return EcoreUtil.copy(origin);
    }

    /** Returns whether the last import read the same files, with the same options and in the same way. */
    boolean isSourceUnchanged() {
        return !readsDifferentlyNow
                && previousImport
                        .origin()
                        .filter(last -> origin.getSourceHash().equals(last.getSourceHash())
                                && Origins.options(last).equals(options))
                        .isPresent();
    }

    /** Returns the merge base of a resource. An empty {@code saved} means that the resource is new. */
    <T extends EObject> ImportMergeBase baseOf(Optional<T> saved, Function<T, List<String>> stored) {
        List<String> entries = saved.map(stored).orElse(List.of());
        ImportMergeBase base = new ImportMergeBase(
                saved,
                entries,
                saved.isEmpty() || !entries.isEmpty()
                        ? ImportMergeBase.State.RECORDED
                        : isSourceUnchanged() ? ImportMergeBase.State.SOURCE_UNCHANGED : ImportMergeBase.State.UNKNOWN,
                conflicts);
        base.record(IMPORT_ID_KEY, origin.getId());
        return base;
    }

    /** Returns the key by which a base refers to an animation. */
    String keyOf(Ref animation) {
        return new ReferenceKeys(draft).keyOf(animation);
    }

    private Origin newOrigin() {
        Origin made = SpritesFactory.eINSTANCE.createOrigin();
        made.setFormat(previousImport.format());
        new TreeMap<>(options).forEach((name, value) -> made.getOptions().add(name + "=" + value));
        List<String> paths = PreviousImport.pathsOf(project(), artwork.source());
        made.setId(previousImport
                .id()
                .orElseGet(() -> ImportMergeBase.hash(
                        List.of(options.get(PreviousImport.NAME_OPTION), paths, Origins.hash(project(), paths)))));
        Origins.record(draft, made, artwork.source().files());
        return made;
    }
}
