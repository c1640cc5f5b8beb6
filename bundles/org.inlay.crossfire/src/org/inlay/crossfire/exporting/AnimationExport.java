package org.inlay.crossfire.exporting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.crossfire.Imported;
import org.inlay.crossfire.Origin;
import org.inlay.crossfire.exporting.Looks.Shot;
import org.inlay.crossfire.names.Compass;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.Face;
import org.inlay.crossfire.tree.FrameList;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;

/**
 * Writes each animation once: when an object first needs it, or at the end if nothing uses it. The names of imported
 * frame lists are reserved first.
 */
final class AnimationExport {
    private final Output output;
    private final FaceExport faces;
    private final Looks looks;
    private final Imported imported;
    private final Map<Animation, Origin> origins = new HashMap<>();
    private final Map<Phase, Look> written = new HashMap<>();
    private final Set<Animation> inTiles = new HashSet<>();
    private final Set<Sprite> shown = new HashSet<>();

    AnimationExport(Output output, FaceExport faces, Looks looks) {
        this.output = output;
        this.faces = faces;
        this.looks = looks;
        this.imported = new Imported(output.project());
        imported.byOrigin(SpriteTypes.ANIMATION, Animation.class)
                .values()
                .forEach(
                        animation -> origins.put(animation, Origin.of(animation).orElseThrow()));
        origins.values().stream()
                .filter(origin -> origin.kind() == Origin.Kind.ANIMATION)
                .forEach(origin -> output.reserve(Output.Space.ANIMATION, origin.name()));
    }

    Looks looks() {
        return looks;
    }

    /**
     * Returns an animation's Crossfire origin. Empty if it has none, or is only a duplicate of an imported animation.
     */
    Optional<Origin> originOf(Animation animation) {
        return Optional.ofNullable(origins.get(animation));
    }

    /** Whether a sprite's picture has been written as part of something. */
    boolean shows(Sprite sprite) {
        return shown.contains(sprite);
    }

    /** Records that an animation has been written as part of a tile's pieces. */
    void writtenInTile(Animation animation) {
        inTiles.add(animation);
        Playback.of(output.project())
                .shownPhase(animation, Playback.DEFAULT_PHASE)
                .ifPresent(this::markShown);
    }

    Look lookOf(Phase phase) {
        return written.computeIfAbsent(phase, first -> {
            Animation animation = (Animation) phase.eContainer();
            Runs runs = new Runs(phase, output.painter(), faces::faceOf);
            markShown(phase);
            if (runs.isTooLong(runs.fewest())) {
                output.leaveOut(
                        phase,
                        "the end of " + Ref.to(animation) + " is left out: a list has at most " + FrameList.MOST
                                + " faces");
            }
            return originOf(animation)
                    .filter(origin -> origin.kind() == Origin.Kind.ANIMATION && Playback.isDefault(phase))
                    .map(origin -> writeList(origin, runs))
                    .orElseGet(() -> {
                        List<List<Shot>> cut = runs.cut(runs.fewest());
                        Shot only = cut.get(0).get(0);
                        return cut.size() == 1
                                        && cut.get(0).size() == 1
                                        && only.face().isPresent()
                                ? Look.of(
                                        new Look.Part(only.face().get(), Optional.empty(), 0, false),
                                        only.pixels(),
                                        output.tile())
                                : looks.write(
                                        output.folderOf(animation),
                                        output.claim(
                                                nameOf(phase), List.of(""), Output.Space.FACE, Output.Space.ANIMATION),
                                        cut,
                                        runs.ticks());
                    });
        });
    }

    /**
     * Writes the animations that no entity or tile shows. One made in Inlay gets an archetype, so that it can be put on
     * a map.
     */
    void writeTheRest() {
        for (Animation animation :
                Workers.over("Exporting animations", imported.all(SpriteTypes.ANIMATION, Animation.class))) {
            for (Phase phase : output.isFallback(animation) ? List.<Phase>of() : animation.getPhases()) {
                Optional<Origin> origin = originOf(animation).filter(found -> Playback.isDefault(phase));
                if (origin.filter(found -> found.kind() == Origin.Kind.ANIMATION)
                        .isPresent()) {
                    lookOf(phase);
                } else if (!written.containsKey(phase)
                        && !(Playback.isDefault(phase) && inTiles.contains(animation))
                        && origin.filter(found -> isImplied(found, phase)).isEmpty()) {
                    Look look = lookOf(phase);
                    String name = output.claim(nameOf(phase), List.of(""), Output.Space.OBJECT);
                    output.append(
                            output.folderOf(animation) + "/" + name + ".arc", look.archetype(output, name, List.of()));
                }
                phase.getNumberedRows().stream()
                        .findFirst()
                        .ifPresent(row -> output.leaveOut(
                                row,
                                "the numbered rows of " + Ref.to(animation)
                                        + " are left out: they face in no direction"));
            }
        }
    }

    /**
     * Returns whether the faces or parts that an animation was imported from still describe it fully, so that it needs
     * no frame list.
     */
    private boolean isImplied(Origin origin, Phase phase) {
        return origin.kind() == Origin.Kind.JOINED
                || phase.getRows().stream()
                        .flatMap(row -> row.getFrames().stream())
                        .allMatch(frame -> faces.faceOf(frame.getSprite())
                                .map(FaceName::stemOf)
                                .equals(Optional.of(FaceName.stemOf(origin.name()))));
    }

    /**
     * Writes an imported frame list. Keeps its number of runs if that can still express the animation, and restores the
     * runs that no facing shows.
     */
    private Look writeList(Origin origin, Runs runs) {
        int stated = origin.value("facings")
                .filter(value -> value.matches("[1-9]\\d{0,2}"))
                .map(Integer::parseInt)
                .orElse(1);
        boolean turns = origin.notes().contains("turnable");
        int wanted =
                turns ? Compass.DIRECTIONS : List.of(2, 4, Compass.DIRECTIONS).contains(stated) ? stated : 1;
        int count = runs.fits(wanted) ? wanted : runs.fewest();
        List<List<Shot>> cut = runs.cut(count);
        String file = origin.value("file").orElse(origin.name()).replaceFirst("\\.(arc|face)$", "") + ".face";
        Pixels first = cut.get(0).get(0).pixels();
        String stem = runs.shots().allMatch(shot -> shot.face().isPresent())
                ? origin.name()
                : output.claim(origin.name(), List.of(""), Output.Space.FACE);
        List<String> list = new ArrayList<>(looks.faces(
                Face.folderOf(file),
                new FaceName(stem, first.area() > output.tile() * output.tile() ? FaceName.WHOLE : 1, 1, 1),
                cut,
                0));
        int length = cut.get(0).size();
        String south = list.get(Compass.run(count, Compass.direction(Facing.SOUTH)) * length);
        if (turns) {
            List<String> before =
                    origin.values("before").stream().filter(faces::has).toList();
            list.addAll(0, before.size() == length ? before : List.copyOf(list.subList(0, length)));
        }
        if (count == wanted) {
            origin.values("after").stream().filter(faces::has).forEach(list::add);
        }
        output.append(file, Looks.list(origin.name(), count == wanted ? stated : count, list));
        return Look.of(
                new Look.Part(south, Optional.of(origin.name()), length > 1 ? runs.ticks() : 0, turns),
                first,
                output.tile());
    }

    private void markShown(Phase phase) {
        phase.getRows().forEach(row -> row.getFrames().forEach(frame -> shown.add(frame.getSprite())));
    }

    private static String nameOf(Phase phase) {
        return Ref.to(phase.eContainer()).name()
                + (Playback.isDefault(phase) ? "" : "_" + phase.getName().toLowerCase(Locale.ROOT));
    }
}
