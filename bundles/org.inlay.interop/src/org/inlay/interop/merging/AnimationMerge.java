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
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.SequenceRole;
import org.inlay.sprites.Animations;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.DerivedIds;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.imports.PhaseMerge;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Micros;

/** Makes the phases that a fresh import would, and merges them into each animation. */
final class AnimationMerge {
    /** More animations than this get a folder of their own. */
    private static final int MAX_WITHOUT_FOLDER = 8;

    private final ArtworkMerge merge;
    private final SheetMerge sprites;
    private final Map<String, SequenceRole> chosenRoles;

    AnimationMerge(ArtworkMerge merge, SheetMerge sprites) {
        this.merge = merge;
        this.sprites = sprites;
        this.chosenRoles = SequenceRole.parseAll(merge.options().getOrDefault(ArtworkMerge.ROLES_OPTION, ""));
    }

    /** Returns the most common value; of several that are equally common, the first. */
    static <T> T mostCommon(Stream<T> values) {
        return Collections.max(
                        values.collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
    }

    /** @param made receives the animation of each sequence */
    List<Ref> run(Map<CelSequence, Ref> made) {
        Draft draft = merge.draft();
        ResourceType type = merge.type(SpriteTypes.ANIMATION);
        Map<String, Animation> earlier = merge.previousImport().animations();
        Map<String, List<CelSequence>> groups = merge.artwork().sequences().stream()
                .filter(sequence -> !roleOf(sequence).equals(SequenceRole.SKIP))
                .collect(Collectors.groupingBy(
                        sequence -> roleOf(sequence).isPhase() ? "*" + sequence.subject() : sequence.name(),
                        LinkedHashMap::new,
                        Collectors.toList()));

        Map<String, Animation> unclaimed = new TreeMap<>(earlier);
        unclaimed.keySet().removeAll(groups.keySet());
        List<Ref> refs = new ArrayList<>();
        groups.forEach((key, sequences) -> {
            Optional<Animation> old =
                    Optional.ofNullable(earlier.get(key)).or(() -> claimRenamed(unclaimed, sequences));
            if (staysDeleted(key, sequences, old)) {
                return;
            }
            Animation animation = old.map(saved -> draft.edit(Ref.to(saved), Animation.class))
                    .orElseGet(SpritesFactory.eINSTANCE::createAnimation);
            animation.setImportedAs(merge.previousImport().importedAs(key));
            String suffix = suffix(sequences.get(0), groups.size());
            merge.resourceLabel(suffix).filter(label -> old.isEmpty()).ifPresent(animation::setLabel);
            Ref ref = old.map(Ref::to)
                    .orElseGet(() -> draft.create(
                            type,
                            groups.size() > MAX_WITHOUT_FOLDER
                                            || !merge.artwork().terrains().isEmpty()
                                    ? merge.resourceName("") + "/"
                                    : "",
                            draft.freeName(type, merge.resourceName(suffix)),
                            animation));
            ImportMergeBase base = merge.baseOf(old, Animation::getImportBase);
            new PhaseMerge(animation, freshPhases(sequences), base).run();
            spritesOf(animation).forEach(sprites::markShown);
            base.store(animation.getImportBase());
            DerivedIds.assign(draft, animation);
            sequences.forEach(sequence -> made.put(sequence, ref));
            refs.add(ref);
        });
        if (coversWholeSource()) {
            unclaimed.values().forEach(this::deleteIfUntouched);
        }
        return refs;
    }

    /**
     * Records an animation in the sheet's base. Returns true if the artist has deleted the animation and it should stay
     * deleted. Choosing a role for one of its sequences brings it back.
     */
    private boolean staysDeleted(String key, List<CelSequence> sequences, Optional<Animation> old) {
        if (sprites.firstSheetBase().isEmpty() || isTileset()) {
            return false;
        }
        ImportMergeBase base = sprites.firstSheetBase().get();
        String entry = "animation " + key;
        base.record(entry, hash(sequences, sprites::key));
        Map<String, SequenceRole> former =
                SequenceRole.parseAll(merge.previousImport().options().getOrDefault(ArtworkMerge.ROLES_OPTION, ""));
        return old.isEmpty()
                && base.baseEntries().containsKey(entry)
                && sequences.stream()
                        .map(CelSequence::name)
                        .allMatch(name -> Objects.equals(former.get(name), chosenRoles.get(name)))
                && (base.baseEntries().get(entry).equals(hash(sequences, sprites::previousKey))
                        || !base.resolveConflict("the animation "
                                + Wording.quote(sequences.get(0).name()) + " (deleted here)"));
    }

    private String hash(List<CelSequence> sequences, Function<Ref, String> keys) {
        return ImportMergeBase.hash(sequences.stream()
                .map(sequence ->
                        sequence.steps().stream().map(this::spriteOf).map(keys).toList())
                .toList());
    }

    /** A tileset's animations are identified by tile number, and are made whenever a map or a terrain needs them. */
    private boolean isTileset() {
        return merge.previousImport().format().equals("tiled");
    }

    private static Set<Ref> spritesOf(Animation animation) {
        return Animations.frames(animation)
                .map(frame -> Ref.to(frame.getSprite()))
                .collect(Collectors.toSet());
    }

    /**
     * Returns false if this import may cover only part of its source, so that other animations may come from the other
     * parts.
     */
    private boolean coversWholeSource() {
        return merge.artwork().homeSheet().isEmpty() && !merge.options().containsKey("at");
    }

    /**
     * Finds the unclaimed animation that showed most of these frames under another key, and removes it from
     * {@code unclaimed}.
     */
    private Optional<Animation> claimRenamed(Map<String, Animation> unclaimed, List<CelSequence> sequences) {
        if (unclaimed.isEmpty() || !coversWholeSource() || isTileset()) {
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
    private void deleteIfUntouched(Animation saved) {
        Project project = merge.project();
        Ref ref = Ref.to(saved);
        ImportMergeBase base = merge.baseOf(Optional.of(saved), Animation::getImportBase);
        boolean isUsed = !Usages.direct(project, ref).isEmpty()
                || Usages.whyUncertain(project, ref, Set.of()).isPresent()
                || project.settings().pinned().stream()
                        .anyMatch(pin -> project.resolve(pin).equals(Optional.of(saved)));
        boolean isAsImported = new PhaseMerge(saved, freshPhases(List.of(), Set.of()), base).isAsImported();
        if (isAsImported && !isUsed) {
            base.report("", "is deleted, since the source no longer has it");
            merge.draft().delete(ref);
        } else if (isAsImported) {
            base.reportKept("", "it is in use");
        } else {
            base.reportKept("");
        }
    }

    private PhaseMerge.SourceAnimation freshPhases(List<CelSequence> sequences) {
        Animation fresh = SpritesFactory.eINSTANCE.createAnimation();
        sequences.stream()
                .collect(Collectors.groupingBy(
                        sequence -> Names.key(phaseAndFacingOf(sequence).phase()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(phase -> write(fresh, phase));
        Set<EObject> standIns = addRequiredPhasesAndRows(fresh);
        return freshPhases(fresh.getPhases(), standIns);
    }

    private PhaseMerge.SourceAnimation freshPhases(List<Phase> phases, Set<EObject> standIns) {
        return new PhaseMerge.SourceAnimation(
                phases,
                standIns,
                merge.artwork().traits().contains(Artwork.Trait.TIMED),
                sprites::previousKey,
                sprites::key);
    }

    private Ref spriteOf(CelSequence.Step step) {
        return sprites.spriteOf(step.cel());
    }

    private String suffix(CelSequence first, int animations) {
        boolean isOwn = roleOf(first).equals(SequenceRole.OWN_ANIMATION);
        return isOwn && (first.subject().isEmpty() || first.role().isPhase()) && animations > 1
                ? first.name()
                : first.subject();
    }

    private SequenceRole roleOf(CelSequence sequence) {
        return chosenRoles.getOrDefault(sequence.name(), sequence.role());
    }

    private SequenceRole phaseAndFacingOf(CelSequence sequence) {
        return roleOf(sequence).isPhase() ? roleOf(sequence) : new SequenceRole(Playback.DEFAULT_PHASE, Facing.SOUTH);
    }

    private void write(Animation animation, List<CelSequence> sequences) {
        String name = phaseAndFacingOf(sequences.get(0)).phase();
        Phase phase = Animations.newPhase(name, Animations.DEFAULT_FRAME_TIME, List.of());
        animation
                .getPhases()
                .add(Playback.isDefault(phase) ? 0 : animation.getPhases().size(), phase);
        List<Long> times = sequences.stream()
                .flatMap(sequence -> sequence.steps().stream())
                .map(CelSequence.Step::micros)
                .toList();
        if (!times.isEmpty()) {
            phase.setFrameTime(new Micros(mostCommon(times.stream())));
        }
        phase.setMode(commonMode(name, sequences));
        Set<Facing> written = EnumSet.noneOf(Facing.class);
        for (CelSequence sequence : sequences) {
            Facing facing = phaseAndFacingOf(sequence).facing();
            if (!written.add(facing)) {
                merge.artwork()
                        .source()
                        .warn(Wording.quote(sequence.name()) + " is left out, since another is "
                                + phaseAndFacingOf(sequence) + " already");
            } else if (sequence.mirror().isPresent()) {
                Animations.mirror(phase, facing, sequence.mirror().get());
            } else {
                write(phase, facing, stepsIn(phase.getMode(), sequence));
            }
        }
    }

    private void write(Phase phase, Facing facing, List<CelSequence.Step> steps) {
        List<Frame> frames = Animations.newFrames(steps.stream()
                .map(step -> (Sprite) merge.project().reference(spriteOf(step)))
                .toList());
        for (int i = 0; i < frames.size(); i++) {
            markersOf(steps.get(i)).addTo(frames.get(i));
            Micros time = new Micros(steps.get(i).micros());
            if (!time.equals(phase.getFrameTime())) {
                frames.get(i).setDuration(time);
            }
        }
        Animations.insert(phase, facing, 0, frames);
    }

    /** A phase has one mode for all its facings. It plays once, or goes back and forth, only if they all do. */
    private PlayMode commonMode(String phase, List<CelSequence> sequences) {
        List<PlayMode> modes = sequences.stream()
                .filter(sequence -> sequence.mirror().isEmpty())
                .map(CelSequence::mode)
                .distinct()
                .toList();
        if (modes.size() > 1 && modes.contains(PlayMode.ONCE)) {
            merge.artwork()
                    .source()
                    .warn("the phase " + Wording.quote(phase) + " loops, since only some of its facings play once");
        }
        return modes.size() == 1 ? modes.get(0) : PlayMode.LOOP;
    }

    /** Returns a sequence's steps, with the way back if the phase does not go back by itself. */
    private static List<CelSequence.Step> stepsIn(PlayMode mode, CelSequence sequence) {
        return sequence.mode() == PlayMode.PING_PONG && mode != PlayMode.PING_PONG
                ? Playback.thereAndBack(sequence.steps())
                : sequence.steps();
    }

    /** A cel lies at the bottom left of its sprite's cell, which may be higher. A new sheet has no cell size yet. */
    private FrameMarkers markersOf(CelSequence.Step step) {
        if (step.markers().isEmpty()) {
            return step.markers();
        }
        Ref sprite = spriteOf(step);
        return merge.draft()
                .current(sprite)
                .or(() -> merge.project().resolve(sprite))
                .map(found -> Sheets.of((Sprite) found).getCellHeight())
                .filter(height -> height > step.cel().size().height())
                .map(height ->
                        step.markers().moved(0, height - step.cel().size().height()))
                .orElse(step.markers());
    }

    /**
     * Adds a South row to each phase, and a Default phase, if the engine needs them. A character that only walks stands
     * on its first frames.
     *
     * @return the phases and rows that were added
     */
    private Set<EObject> addRequiredPhasesAndRows(Animation animation) {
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
            Phase standing = EcoreUtil.copy(Playback.phase(animation, SequenceRole.MOVING)
                    .orElse(animation.getPhases().get(0)));
            standing.setName(Playback.DEFAULT_PHASE);
            standing.setMode(PlayMode.LOOP);
            standing.getRows()
                    .forEach(row ->
                            row.getFrames().forEach(frame -> frame.getEvents().clear()));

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
