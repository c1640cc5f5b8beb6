package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.Role;
import org.inlay.interop.art.Sequence;
import org.inlay.sprites.Animations;
import org.inlay.sprites.FurtherIds;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Micros;

/** Writes each sequence into the facing that its role names. The other facings and phases of an animation are the user's, and stay. */
final class AnimationMerge {
    /** More animations than this get a folder of their own. */
    private static final int FEW = 8;

    private final Merge merge;
    private final Map<Cel, Sprite> sprites;
    private final Map<String, Role> chosen;

    AnimationMerge(Merge merge, Map<Cel, Sprite> sprites) {
        this.merge = merge;
        this.sprites = sprites;
        this.chosen = Role.parseAll(merge.options().getOrDefault(Merge.ROLES, ""));
    }

    /** Of several as common, the first. */
    static <T> T commonest(Stream<T> values) {
        return Collections.max(
                        values.collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
    }

    /** @param made gets the animation of each sequence */
    List<Ref> run(Map<Sequence, Ref> made) {
        Draft draft = merge.draft();
        ResourceType type = merge.type(SpriteTypes.ANIMATION);
        Map<String, Animation> earlier = merge.earlier().animations();
        Map<String, List<Sequence>> groups = merge.artwork().sequences().stream()
                .filter(sequence -> !roleOf(sequence).equals(Role.SKIP))
                .collect(Collectors.groupingBy(
                        sequence -> roleOf(sequence).isPhase() ? "*" + sequence.subject() : sequence.name(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Ref> refs = new ArrayList<>();
        groups.forEach((key, sequences) -> {
            Optional<Ref> old = Optional.ofNullable(earlier.get(key)).map(Ref::to);
            Animation animation = old.map(ref -> draft.edit(ref, Animation.class))
                    .orElseGet(SpritesFactory.eINSTANCE::createAnimation);
            animation.setImportedAs(merge.earlier().mark(key));
            Ref ref = old.orElseGet(() -> draft.create(
                    type,
                    groups.size() > FEW ? merge.name("") + "/" : "",
                    draft.freeName(type, merge.name(suffix(sequences.get(0), groups.size()))),
                    animation));
            sequences.stream()
                    .collect(Collectors.groupingBy(
                            sequence -> Names.key(placeOf(sequence).phase()), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(phase -> write(animation, phase));
            complete(animation);
            FurtherIds.give(draft, animation);
            sequences.forEach(sequence -> made.put(sequence, ref));
            refs.add(ref);
        });
        return refs;
    }

    private String suffix(Sequence first, int animations) {
        boolean isOwn = roleOf(first).equals(Role.OWN);
        return isOwn && (first.subject().isEmpty() || first.role().isPhase()) && animations > 1
                ? first.name()
                : first.subject();
    }

    private Role roleOf(Sequence sequence) {
        return chosen.getOrDefault(sequence.name(), sequence.role());
    }

    private Role placeOf(Sequence sequence) {
        return roleOf(sequence).isPhase() ? roleOf(sequence) : new Role(Playback.DEFAULT_PHASE, Facing.SOUTH);
    }

    private void write(Animation animation, List<Sequence> sequences) {
        String name = placeOf(sequences.get(0)).phase();
        boolean isTimed = merge.artwork().traits().contains(Artwork.Trait.TIMED)
                || Playback.phase(animation, name).isEmpty();
        Phase phase = Playback.phase(animation, name)
                .orElseGet(() -> Animations.newPhase(name, Animations.USUAL_FRAME_TIME, List.of()));
        if (phase.eContainer() == null) {
            animation
                    .getPhases()
                    .add(Playback.isDefault(phase) ? 0 : animation.getPhases().size(), phase);
        }
        List<Long> times = sequences.stream()
                .flatMap(sequence -> sequence.steps().stream())
                .map(Sequence.Step::micros)
                .toList();
        if (isTimed && !times.isEmpty()) {
            phase.setFrameTime(new Micros(commonest(times.stream())));
        }
        List<Facing> facings =
                sequences.stream().map(sequence -> placeOf(sequence).facing()).toList();
        if (!facings.contains(Facing.SOUTH)
                && facings.stream()
                        .anyMatch(facing -> spritesOf(phase, facing).equals(spritesOf(phase, Facing.SOUTH)))) {
            // It has only stood in for another facing, and will do so afresh.
            Playback.row(phase, Facing.SOUTH).ifPresent(EcoreUtil::remove);
        }
        Set<Facing> written = EnumSet.noneOf(Facing.class);
        for (Sequence sequence : sequences) {
            Facing facing = placeOf(sequence).facing();
            if (!written.add(facing)) {
                merge.artwork()
                        .source()
                        .warn(Wording.quote(sequence.name()) + " is left out, since another is " + placeOf(sequence)
                                + " already");
            } else if (sequence.mirror().isPresent()) {
                Animations.mirror(phase, facing, sequence.mirror().get());
            } else if (Playback.row(phase, facing).filter(Playback::isMirror).isPresent()) {
                merge.artwork()
                        .source()
                        .warn(Wording.quote(sequence.name()) + " is left out, since " + placeOf(sequence)
                                + " has been made a mirror");
            } else {
                write(phase, facing, sequence.steps(), isTimed);
            }
        }
    }

    private void write(Phase phase, Facing facing, List<Sequence.Step> steps, boolean isTimed) {
        List<Frame> old = List.copyOf(Playback.frames(phase, facing));
        List<Frame> frames = Animations.newFrames(steps.stream()
                .map(step -> (Sprite) merge.project().reference(Ref.to(sprites.get(step.cel()))))
                .toList());
        for (int i = 0; i < frames.size(); i++) {
            Micros time = isTimed
                    ? new Micros(steps.get(i).micros())
                    : old.size() == frames.size() ? old.get(i).getDuration() : null;
            if (time != null && !time.equals(phase.getFrameTime())) {
                frames.get(i).setDuration(time);
            }
        }
        Animations.insert(phase, facing, 0, frames);
        Animations.remove(old);
    }

    private static List<Ref> spritesOf(Phase phase, Facing facing) {
        return Playback.frames(phase, facing).stream()
                .map(frame -> Ref.to(frame.getSprite()))
                .toList();
    }

    /** The engine needs South in every phase, and a Default phase. A character that only walks stands on its first frames. */
    private void complete(Animation animation) {
        for (Phase phase : animation.getPhases()) {
            phase.getRows().stream()
                    .filter(row -> !row.getFrames().isEmpty())
                    .findFirst()
                    .filter(row -> Playback.row(phase, Facing.SOUTH).isEmpty())
                    .ifPresent(first -> {
                        merge.artwork()
                                .source()
                                .warn("nothing faces South in " + Wording.quote(phase.getName())
                                        + ", so that shows the frames of " + first.getFacing());
                        Animations.insert(phase, Facing.SOUTH, 0, List.copyOf(EcoreUtil.copyAll(first.getFrames())));
                    });
        }
        if (Playback.phase(animation, Playback.DEFAULT_PHASE).isEmpty()) {
            Phase standing = EcoreUtil.copy(Playback.phase(animation, Role.MOVING)
                    .orElse(animation.getPhases().get(0)));
            standing.setName(Playback.DEFAULT_PHASE);
            standing.unsetId();
            standing.getRows()
                    .forEach(row -> row.getFrames()
                            .retainAll(row.getFrames().stream().limit(1).toList()));
            animation.getPhases().add(0, standing);
        }
    }
}
