package org.inlay.interop.merging;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.Sequence;
import org.inlay.sprites.Origins;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;

/**
 * Brings one artwork into a draft.
 *
 * @param options to be remembered; they hold its name
 * @param force whether what has been changed in the project may be lost
 */
public record Merge(Draft draft, Artwork artwork, Earlier earlier, Map<String, String> options, boolean force) {
    /** The option that overrides the proposed roles. */
    public static final String ROLES = "map";

    /**
     * @param animations gets the animation of each sequence, and has those of the artworks before it
     * @return what it has made or brought up to date, the most telling first
     */
    public List<Ref> run(Map<Sequence, Ref> animations) {
        Map<Cel, Sprite> sprites = new SheetMerge(this).run();
        List<Ref> played = new AnimationMerge(this, sprites).run(animations);
        List<Ref> tiles = new TileMerge(this, animations).run();
        List<Ref> sheets = sprites.values().stream()
                .map(Sheets::of)
                .distinct()
                .map(Ref::to)
                .toList();
        return Stream.of(
                        artwork.floor().map(floor -> new MapMerge(this, animations).run(floor)).stream()
                                .toList(),
                        tiles,
                        played,
                        sheets)
                .flatMap(List::stream)
                .toList();
    }

    Project project() {
        return draft.project();
    }

    ResourceType type(String name) {
        return project().types().get(name);
    }

    /** The import's own, with a suffix made of any text. */
    String name(String suffix) {
        String name = options.get(Earlier.NAME);
        return suffix.isEmpty()
                ? name
                : name.substring(0, Math.min(name.length(), 45)) + "_"
                        + Names.from(suffix.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_"))
                                .orElse("x")
                                .replaceFirst("(?i)^" + Pattern.quote(name) + "_", "");
    }

    Origin origin(String resultHash) {
        Origin origin = SpritesFactory.eINSTANCE.createOrigin();
        origin.setFormat(earlier.format());
        origin.setSource(Origins.pathOf(project(), artwork.source().main()));
        artwork.source().furtherFiles().forEach(file -> origin.getFiles().add(Origins.pathOf(project(), file)));
        new TreeMap<>(options).forEach((name, value) -> origin.getOptions().add(name + "=" + value));
        origin.setSourceHash(Origins.hash(project(), origin));
        origin.setResultHash(resultHash);
        return origin;
    }

    /** @throws Refusal unless the user has allowed it */
    void overwrite(String file) {
        if (!force) {
            throw Refusal.of(
                    "nothing was imported; to import over the changes, add --force",
                    List.of(Problem.error(
                            Location.startOf(file),
                            Origins.CHANGED,
                            "this has been changed since it was imported, and that would be lost")));
        }
    }
}
