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
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ImportedResources;
import org.inlay.crossfire.exporting.AppearanceWriter.FramePicture;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.FrameList;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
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
    private final TreeOutput output;
    private final FaceExport faces;
    private final AppearanceWriter appearanceWriter;
    private final ImportedResources imported;
    private final Map<Animation, CrossfireOrigin> origins = new HashMap<>();
    private final Map<Phase, ObjectAppearance> written = new HashMap<>();
    private final Set<Animation> inTiles = new HashSet<>();
    private final Set<Sprite> shown = new HashSet<>();

    AnimationExport(TreeOutput output, FaceExport faces, AppearanceWriter appearanceWriter) {
        this.output = output;
        this.faces = faces;
        this.appearanceWriter = appearanceWriter;
        this.imported = new ImportedResources(output.project());
        imported.byOrigin(SpriteTypes.ANIMATION, Animation.class)
                .values()
                .forEach(animation ->
                        origins.put(animation, CrossfireOrigin.of(animation).orElseThrow()));
        origins.values().stream()
                .filter(origin -> origin.kind() == CrossfireOrigin.Kind.ANIMATION)
                .forEach(origin -> output.reserveName(TreeOutput.Namespace.ANIMATION, origin.name()));
    }

    AppearanceWriter appearanceWriter() {
        return appearanceWriter;
    }

    /**
     * Returns an animation's Crossfire origin. Empty if it has none, or is only a duplicate of an imported animation.
     */
    Optional<CrossfireOrigin> originOf(Animation animation) {
        return Optional.ofNullable(origins.get(animation));
    }

    /** Whether a sprite's picture has been written as part of something. */
    boolean isWritten(Sprite sprite) {
        return shown.contains(sprite);
    }

    /** Records that an animation has been written as part of a tile's pieces. */
    void markWrittenInTile(Animation animation) {
        inTiles.add(animation);
        Playback.of(output.project())
                .shownPhase(animation, Playback.DEFAULT_PHASE)
                .ifPresent(this::markShown);
    }

    ObjectAppearance appearanceOf(Phase phase) {
        return written.computeIfAbsent(phase, first -> {
            Animation animation = (Animation) phase.eContainer();
            DirectionRuns runs = new DirectionRuns(phase, output.painter(), faces::faceOf);
            markShown(phase);
            if (runs.isTooLong(runs.fewestRuns())) {
                output.reportLeftOut(
                        phase,
                        "the end of " + Ref.to(animation) + " is left out: a list has at most " + FrameList.MAX_FACES
                                + " faces");
            }
            return originOf(animation)
                    .filter(origin -> origin.kind() == CrossfireOrigin.Kind.ANIMATION && Playback.isDefault(phase))
                    .map(origin -> writeList(origin, runs))
                    .orElseGet(() -> {
                        List<List<FramePicture>> cut = runs.toRuns(runs.fewestRuns());
                        FramePicture only = cut.get(0).get(0);
                        return cut.size() == 1
                                        && cut.get(0).size() == 1
                                        && only.face().isPresent()
                                ? ObjectAppearance.of(
                                        new ObjectAppearance.PartAppearance(
                                                only.face().get(), Optional.empty(), 0, false),
                                        only.pixels(),
                                        output.tileSize())
                                : appearanceWriter.write(
                                        output.folderOf(animation),
                                        output.claimName(
                                                nameOf(phase),
                                                TreeOutput.Namespace.FACE,
                                                TreeOutput.Namespace.ANIMATION),
                                        cut,
                                        runs.ticks());
                    });
        });
    }

    /**
     * Writes the animations that no entity or tile shows. One made in Inlay gets an archetype, so that it can be put on
     * a map.
     */
    void writeRemaining() {
        for (Animation animation :
                Workers.over("Exporting animations", imported.all(SpriteTypes.ANIMATION, Animation.class))) {
            for (Phase phase : output.isBlankPlaceholder(animation) ? List.<Phase>of() : animation.getPhases()) {
                Optional<CrossfireOrigin> origin = originOf(animation).filter(found -> Playback.isDefault(phase));
                if (origin.filter(found -> found.kind() == CrossfireOrigin.Kind.ANIMATION)
                        .isPresent()) {
                    appearanceOf(phase);
                } else if (!written.containsKey(phase)
                        && !(Playback.isDefault(phase) && inTiles.contains(animation))
                        && origin.filter(found -> isImpliedByFaces(found, phase))
                                .isEmpty()) {
                    ObjectAppearance appearance = appearanceOf(phase);
                    String name = output.claimName(nameOf(phase), TreeOutput.Namespace.OBJECT);
                    output.append(
                            output.folderOf(animation) + "/" + name + ".arc",
                            appearance.archetypeLines(output, name, List.of()));
                }
                phase.getNumberedRows().stream()
                        .findFirst()
                        .ifPresent(row -> output.reportLeftOut(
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
    private boolean isImpliedByFaces(CrossfireOrigin origin, Phase phase) {
        return origin.kind() == CrossfireOrigin.Kind.JOINED
                || Animations.frames(phase)
                        .allMatch(frame -> faces.faceOf(frame.getSprite())
                                .map(FaceName::stemOf)
                                .equals(Optional.of(FaceName.stemOf(origin.name()))));
    }

    /**
     * Writes an imported frame list. Keeps its number of runs if that can still express the animation, and restores the
     * runs that no facing shows.
     */
    private ObjectAppearance writeList(CrossfireOrigin origin, DirectionRuns runs) {
        int stated = origin.noteValue("facings")
                .filter(value -> value.matches("[1-9]\\d{0,2}"))
                .map(Integer::parseInt)
                .orElse(1);
        boolean turns = origin.notes().contains("turnable");
        int wanted = turns
                ? CrossfireDirections.COUNT
                : List.of(2, 4, CrossfireDirections.COUNT).contains(stated) ? stated : 1;
        int count = runs.fitsRunCount(wanted) ? wanted : runs.fewestRuns();
        List<List<FramePicture>> cut = runs.toRuns(count);
        String file = origin.noteValue("file").orElse(origin.name()).replaceFirst("\\.(arc|face)$", "") + ".face";
        Pixels first = cut.get(0).get(0).pixels();
        String stem = runs.pictures().allMatch(picture -> picture.face().isPresent())
                ? origin.name()
                : output.claimName(origin.name(), TreeOutput.Namespace.FACE);
        List<String> list = new ArrayList<>(
                appearanceWriter.writeFaces(ArchFace.folderOf(file), output.firstFace(stem, first), cut, 0));
        int length = cut.get(0).size();
        String south =
                list.get(CrossfireDirections.runFor(count, CrossfireDirections.direction(Facing.SOUTH)) * length);
        if (turns) {
            List<String> before =
                    origin.noteValues("before").stream().filter(faces::has).toList();
            list.addAll(0, before.size() == length ? before : List.copyOf(list.subList(0, length)));
        }
        if (count == wanted) {
            origin.noteValues("after").stream().filter(faces::has).forEach(list::add);
        }
        output.append(file, AppearanceWriter.frameListLines(origin.name(), count == wanted ? stated : count, list));
        return ObjectAppearance.of(
                new ObjectAppearance.PartAppearance(
                        south, Optional.of(origin.name()), length > 1 ? runs.ticks() : 0, turns),
                first,
                output.tileSize());
    }

    private void markShown(Phase phase) {
        phase.getRows().forEach(row -> row.getFrames().forEach(frame -> shown.add(frame.getSprite())));
    }

    private static String nameOf(Phase phase) {
        return Ref.to(phase.eContainer()).name()
                + (Playback.isDefault(phase) ? "" : "_" + phase.getName().toLowerCase(Locale.ROOT));
    }
}
