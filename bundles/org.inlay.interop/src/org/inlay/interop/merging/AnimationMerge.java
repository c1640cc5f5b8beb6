package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Role;
import org.inlay.interop.art.Sequence;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.DerivedIds;
import org.inlay.sprites.imports.ImportBase;
import org.inlay.sprites.imports.PhaseMerge;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Micros;

/** Makes the phases that a fresh import would, and merges them into each animation. */
final class AnimationMerge {
    /** More animations than this get a folder of their own. */
    private static final int FEW = 8;

    private final Merge merge;
    private final SheetMerge sprites;
    private final Map<String, Role> chosen;

    AnimationMerge(Merge merge, SheetMerge sprites) {
        this.merge = merge;
        this.sprites = sprites;
        this.chosen = Role.parseAll(merge.options().getOrDefault(Merge.ROLES, ""));
    }

    /** Returns the most common value; of several that are equally common, the first. */
    static <T> T commonest(Stream<T> values) {
        return Collections.max(
                        values.collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
    }

    /** @param made receives the animation of each sequence */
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

        Map<String, Animation> unclaimed = new TreeMap<>(earlier);
        unclaimed.keySet().removeAll(groups.keySet());
        List<Ref> refs = new ArrayList<>();
        groups.forEach((key, sequences) -> {
            Optional<Animation> old = Optional.ofNullable(earlier.get(key)).or(() -> renamed(unclaimed, sequences));
            if (staysDeleted(key, sequences, old)) {
                return;
            }
            Animation animation = old.map(saved -> draft.edit(Ref.to(saved), Animation.class))
                    .orElseGet(SpritesFactory.eINSTANCE::createAnimation);
            animation.setImportedAs(merge.earlier().mark(key));
            String suffix = suffix(sequences.get(0), groups.size());
            merge.label(suffix).filter(label -> old.isEmpty()).ifPresent(animation::setLabel);
            Ref ref = old.map(Ref::to)
                    .orElseGet(() -> draft.create(
                            type,
                            groups.size() > FEW ? merge.name("") + "/" : "",
                            draft.freeName(type, merge.name(suffix)),
                            animation));
            ImportBase base = merge.base(old, Animation::getImportBase);
            new PhaseMerge(animation, given(sequences), base).run();
            spritesOf(animation).forEach(sprites::show);
            base.store(animation.getImportBase());
            DerivedIds.give(draft, animation);
            sequences.forEach(sequence -> made.put(sequence, ref));
            refs.add(ref);
        });
        if (seesAll()) {
            unclaimed.values().forEach(this::drop);
        }
        return refs;
    }

    /**
     * Records an animation in the sheet's base. Returns true if the artist has deleted the animation and it should stay
     * deleted. Choosing a role for one of its sequences brings it back.
     */
    private boolean staysDeleted(String key, List<Sequence> sequences, Optional<Animation> old) {
        if (sprites.firstBase().isEmpty() || isTileset()) {
            return false;
        }
        ImportBase base = sprites.firstBase().get();
        String entry = "animation " + key;
        base.record(entry, hash(sequences, sprites::key));
        Map<String, Role> former = Role.parseAll(merge.earlier().options().getOrDefault(Merge.ROLES, ""));
        return old.isEmpty()
                && base.last().containsKey(entry)
                && sequences.stream()
                        .map(Sequence::name)
                        .allMatch(name -> Objects.equals(former.get(name), chosen.get(name)))
                && (base.last().get(entry).equals(hash(sequences, sprites::formerKey))
                        || !base.conflict("the animation "
                                + Wording.quote(sequences.get(0).name()) + " (deleted here)"));
    }

    private String hash(List<Sequence> sequences, Function<Ref, String> keys) {
        return ImportBase.hash(sequences.stream()
                .map(sequence ->
                        sequence.steps().stream().map(this::spriteOf).map(keys).toList())
                .toList());
    }

    /** A tileset's animations are identified by tile number, and are made whenever a map or a terrain needs them. */
    private boolean isTileset() {
        return merge.earlier().format().equals("tiled");
    }

    private static Set<Ref> spritesOf(Animation animation) {
        return animation.getPhases().stream()
                .flatMap(phase -> phase.getRows().stream())
                .flatMap(row -> row.getFrames().stream())
                .map(frame -> Ref.to(frame.getSprite()))
                .collect(Collectors.toSet());
    }

    /**
     * Returns false if this import may cover only part of its source, so that other animations may come from the other
     * parts.
     */
    private boolean seesAll() {
        return merge.artwork().home().isEmpty() && !merge.options().containsKey("at");
    }

    /**
     * Finds the unclaimed animation that showed most of these frames under another key, and removes it from
     * {@code unclaimed}.
     */
    private Optional<Animation> renamed(Map<String, Animation> unclaimed, List<Sequence> sequences) {
        if (unclaimed.isEmpty() || !seesAll() || isTileset()) {
            return Optional.empty();
        }
        Set<Ref> shown = sequences.stream()
                .flatMap(sequence -> sequence.steps().stream())
                .map(this::spriteOf)
                .collect(Collectors.toSet());
        return unclaimed.keySet().stream()
                .filter(key -> {
                    Set<Ref> former = spritesOf(unclaimed.get(key));
                    return 2 * former.stream().filter(shown::contains).count() > Math.max(former.size(), shown.size());
                })
                .findFirst()
                .map(unclaimed::remove);
    }

    /** Deletes an animation that the source no longer gives, unless it has been changed or is in use. */
    private void drop(Animation saved) {
        Project project = merge.project();
        Ref ref = Ref.to(saved);
        ImportBase base = merge.base(Optional.of(saved), Animation::getImportBase);
        boolean isUsed = !Usages.direct(project, ref).isEmpty()
                || Usages.whyUncertain(project, ref, Set.of()).isPresent()
                || project.settings().pinned().stream()
                        .anyMatch(pin -> project.resolve(pin).equals(Optional.of(saved)));
        boolean isAsImported = new PhaseMerge(saved, given(List.of(), Set.of()), base).isAsImported();
        if (isAsImported && !isUsed) {
            base.report("", "is deleted, since the source no longer has it");
            merge.draft().delete(ref);
        } else if (isAsImported) {
            base.reportKept("", "it is in use");
        } else {
            base.reportKept("");
        }
    }

    private PhaseMerge.Given given(List<Sequence> sequences) {
        Animation fresh = SpritesFactory.eINSTANCE.createAnimation();
        sequences.stream()
                .collect(Collectors.groupingBy(
                        sequence -> Names.key(placeOf(sequence).phase()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(phase -> write(fresh, phase));
        Set<EObject> standIns = complete(fresh);
        return given(fresh.getPhases(), standIns);
    }

    private PhaseMerge.Given given(List<Phase> phases, Set<EObject> standIns) {
        return new PhaseMerge.Given(
                phases,
                standIns,
                merge.artwork().traits().contains(Artwork.Trait.TIMED),
                sprites::formerKey,
                sprites::key);
    }

    private Ref spriteOf(Sequence.Step step) {
        return sprites.spriteOf(step.cel());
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
        Phase phase = Animations.newPhase(name, Animations.USUAL_FRAME_TIME, List.of());
        animation
                .getPhases()
                .add(Playback.isDefault(phase) ? 0 : animation.getPhases().size(), phase);
        List<Long> times = sequences.stream()
                .flatMap(sequence -> sequence.steps().stream())
                .map(Sequence.Step::micros)
                .toList();
        if (!times.isEmpty()) {
            phase.setFrameTime(new Micros(commonest(times.stream())));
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
            } else {
                write(phase, facing, sequence.steps());
            }
        }
    }

    private void write(Phase phase, Facing facing, List<Sequence.Step> steps) {
        List<Frame> frames = Animations.newFrames(steps.stream()
                .map(step -> (Sprite) merge.project().reference(spriteOf(step)))
                .toList());
        for (int i = 0; i < frames.size(); i++) {
            Micros time = new Micros(steps.get(i).micros());
            if (!time.equals(phase.getFrameTime())) {
                frames.get(i).setDuration(time);
            }
        }
        Animations.insert(phase, facing, 0, frames);
    }

    /**
     * Adds a South row to each phase, and a Default phase, if the engine needs them. A character that only walks stands
     * on its first frames.
     *
     * @return the phases and rows that were added
     */
    private Set<EObject> complete(Animation animation) {
        Playback playback = Playback.of(merge.project());
        Set<EObject> added = new HashSet<>();
        for (Phase phase : animation.getPhases()) {
            phase.getRows().stream()
                    .filter(row -> !row.getFrames().isEmpty())
                    .findFirst()
                    .filter(row -> playback.needsSouth()
                            && Playback.row(phase, Facing.SOUTH).isEmpty())
                    .ifPresent(first -> {
                        merge.artwork()
                                .source()
                                .warn("nothing faces South in " + Wording.quote(phase.getName())
                                        + ", so that shows the frames of " + first.getFacing());
                        Animations.insert(phase, Facing.SOUTH, 0, List.copyOf(EcoreUtil.copyAll(first.getFrames())));
                        added.add(Playback.row(phase, Facing.SOUTH).orElseThrow());
                    });
        }
        if (playback.needsDefaultPhase()
                && Playback.phase(animation, Playback.DEFAULT_PHASE).isEmpty()) {
            Phase standing = EcoreUtil.copy(Playback.phase(animation, Role.MOVING)
                    .orElse(animation.getPhases().get(0)));
            standing.setName(Playback.DEFAULT_PHASE);

            standing.getRows()
                    .forEach(row -> row.getFrames()
                            .retainAll(row.getFrames().stream().limit(1).toList()));
            animation.getPhases().add(0, standing);
            added.add(standing);
            added.addAll(standing.getRows());
        }
        return added;
    }
}
