package org.inlay.sprites.edits;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.AnimationRecolouring;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Strip;

/**
 * Keeps the phases of an animation on a recoloured sheet like those of the animation that it was copied from.
 * A phase that the user has changed, added or removed in the copy stays as it is.
 */
public final class FollowedPhases {
    private final Animation saved;
    private final Animation source;
    private final Sheet sheet;
    private final Sheet sourceSheet;
    private final Map<Integer, Sprite> sprites = new HashMap<>();
    /** The hash of each phase as it was last copied, by its name in lower case. */
    private final Map<String, String> copied;

    private FollowedPhases(Animation saved) {
        this.saved = saved;
        this.source = saved.getRecolour().getSource();
        this.sheet = saved.getRecolour().getSheet();
        this.sourceSheet = sheet.getRecolour().getSource();
        sheet.getSprites().forEach(sprite -> sprites.put(sprite.getNumber(), sprite));
        copied = hashesOf(saved.getRecolour());
    }

    /** Returns the hash of each phase as it was last copied, by its name in lower case. */
    public static Map<String, String> hashesOf(AnimationRecolouring link) {
        Map<String, String> hashes = new LinkedHashMap<>();
        link.getPhaseHashes().stream()
                .filter(entry -> entry.contains("="))
                .forEach(entry -> hashes.put(
                        entry.substring(0, entry.lastIndexOf('=')), entry.substring(entry.lastIndexOf('=') + 1)));
        return hashes;
    }

    /** Replaces the hashes that {@link #hashesOf} returns. */
    public static void setHashes(AnimationRecolouring link, Map<String, String> hashes) {
        link.getPhaseHashes().clear();
        hashes.forEach((key, hash) -> link.getPhaseHashes().add(key + "=" + hash));
    }

    /** Empty if a saved animation follows none, or its sheet is no longer recoloured. */
    public static Optional<FollowedPhases> of(Animation saved) {
        AnimationRecolouring link = saved.getRecolour();
        return link != null
                        && exists(link.getSource())
                        && exists(link.getSheet())
                        && link.getSheet().getRecolour() != null
                        && exists(link.getSheet().getRecolour().getSource())
                ? Optional.of(new FollowedPhases(saved))
                : Optional.empty();
    }

    /**
     * Returns the link for a fresh copy of a saved animation, or null if the copy's sheet is not recoloured from the
     * original's.
     */
    static AnimationRecolouring link(Project project, Animation original, Sheet from, Sheet onto) {
        if (onto.getRecolour() == null
                || !Ref.to(onto.getRecolour().getSource()).equals(Ref.to(from))) {
            return null;
        }
        AnimationRecolouring link = SpritesFactory.eINSTANCE.createAnimationRecolouring();
        link.setSource((Animation) project.reference(Ref.to(original)));
        link.setSheet((Sheet) project.reference(Ref.to(onto)));
        original.getPhases().forEach(phase -> link.getPhaseHashes().add(keyOf(phase) + "=" + hash(phase, from)));
        return link;
    }

    /** Returns the names of the phases that have changed in the source, and that can follow without loss. */
    public List<String> stalePhases() {
        Map<String, String> names = new LinkedHashMap<>();
        Stream.of(source, saved)
                .flatMap(animation -> animation.getPhases().stream())
                .forEach(phase -> names.putIfAbsent(keyOf(phase), phase.getName()));
        return names.values().stream().filter(this::isStale).toList();
    }

    /** Brings the stale phases up to date in a draft. They keep their ids. */
    public void update(Draft draft) {
        Animation animation = draft.edit(Ref.to(saved), Animation.class);
        Map<String, String> hashes = new LinkedHashMap<>(copied);
        List<String> stale = stalePhases();
        for (String name : stale) {
            Optional<Phase> own = Playback.phase(animation, name);
            Optional<Phase> original = Playback.phase(source, name);
            if (original.isEmpty()) {
                hashes.remove(keyOf(own.orElseThrow()));
                Animations.remove(own.orElseThrow());
                continue;
            }
            Phase fresh = recoloured(draft.project(), original.get());
            own.filter(Phase::isSetId).ifPresent(old -> fresh.setId(old.getId()));
            own.ifPresentOrElse(
                    old -> EcoreUtil.replace(old, fresh),
                    () -> animation.getPhases().add(fresh));
            hashes.put(keyOf(fresh), hash(original.get(), sourceSheet));
        }

        // A copied phase may go on to one that the user has removed from the copy.
        animation.getPhases().stream()
                .filter(phase -> stale.contains(phase.getName())
                        && phase.getNext() != null
                        && Playback.phase(animation, phase.getNext()).isEmpty())
                .forEach(phase -> phase.setNext(null));
        setHashes(animation.getRecolour(), hashes);
        DerivedIds.assign(draft, animation);
    }

    /** Whether the user has neither changed, added nor removed a phase since it was last copied. */
    public boolean isAsCopied(String name) {
        return Playback.phase(saved, name)
                .map(phase -> hash(phase, sheet))
                .equals(Optional.ofNullable(copied.get(name.toLowerCase(Locale.ROOT))));
    }

    private boolean isStale(String name) {
        Optional<Phase> original = Playback.phase(source, name);
        Optional<String> base = Optional.ofNullable(copied.get(name.toLowerCase(Locale.ROOT)));
        Optional<String> theirs = original.map(phase -> hash(phase, sourceSheet));
        Optional<String> ours = Playback.phase(saved, name).map(phase -> hash(phase, sheet));
        return !theirs.equals(base)
                && (ours.equals(base) || ours.equals(theirs))
                && original.map(this::canBeCopied).orElse(true);
    }

    /** A phase waits until the recoloured sheet has all its sprites. */
    private boolean canBeCopied(Phase original) {
        return framesOf(original)
                .map(Frame::getSprite)
                .allMatch(sprite -> exists(sprite)
                        && (Sheets.of(sprite) != sourceSheet || sprites.containsKey(sprite.getNumber())));
    }

    private Phase recoloured(Project project, Phase original) {
        Phase copy = EcoreUtil.copy(original);
        copy.unsetId();
        framesOf(copy)
                .filter(frame -> Sheets.of(frame.getSprite()) == sourceSheet)
                .forEach(frame -> frame.setSprite((Sprite)
                        project.reference(Ref.to(sprites.get(frame.getSprite().getNumber())))));
        return copy;
    }

    /**
     * Hashes all but the id. A sprite of the given sheet counts by its number, so that a phase and its copy hash alike.
     */
    private static String hash(Phase phase, Sheet sheet) {
        StringBuilder text = new StringBuilder();
        for (EObject object : ModelAnnotations.objects(phase)) {
            object.eClass().getEAllAttributes().stream()
                    .filter(attribute -> object.eIsSet(attribute) && attribute != SpritesPackage.Literals.PHASE__ID)
                    .forEach(attribute -> text.append(attribute.getName())
                            .append('=')
                            .append(object.eGet(attribute))
                            .append(' '));
            if (object instanceof Frame frame) {
                Sprite sprite = frame.getSprite();
                text.append(
                        exists(sprite) && Sheets.of(sprite) == sheet
                                ? "@" + sprite.getNumber()
                                : Ref.to(sprite).toString());
            }
            text.append('\n');
        }
        return Sheets.hash(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Stream<Frame> framesOf(Phase phase) {
        return Stream.<Strip>concat(phase.getRows().stream(), phase.getNumberedRows().stream())
                .flatMap(strip -> strip.getFrames().stream());
    }

    private static String keyOf(Phase phase) {
        return phase.getName().toLowerCase(Locale.ROOT);
    }

    private static boolean exists(EObject target) {
        return target != null && !target.eIsProxy();
    }
}
