package org.inlay.sovereign.internal;

import java.util.concurrent.TimeUnit;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Fix;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.edits.DerivedIds;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.NumberedRow;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Micros;

/**
 * Checks an animation or a tile against the engine's own requirements and defects, beyond what the metamodel demands.
 */
record SovereignDocumentRule(Generation generation) implements Rule {
    private static final long DAY_MICROS = TimeUnit.DAYS.toMicros(1);
    /** The engine throws once its step count passes 31 bits. */
    private static final int STEP_BITS = 31;

    @Override
    public boolean isConcurrent() {
        return true;
    }

    @Override
    public void check(EObject root, Findings findings) {
        if (root instanceof Animation animation) {
            checkAnimation(animation, findings);
        } else {
            checkTile((Tile) root, findings);
        }
    }

    private static void checkAnimation(Animation animation, Findings findings) {
        for (Phase phase : animation.getPhases()) {
            String subject = "the phase " + Wording.quote(phase.getName());
            checkIds(phase, subject, findings);
            if (Playback.of(findings.project()).ignoresOnce(phase)) {
                findings.warning(
                        phase,
                        SpritesPackage.Literals.PHASE__MODE,
                        "not-in-engine",
                        "the game repeats " + subject
                                + ", since the engine cannot play a phase once; give the phase another name, and let the game's own code end it");
            }
            for (NumberedRow row : phase.getNumberedRows()) {
                if (Facing.get(row.getNumber()) == null) {
                    findings.warning(
                            row,
                            "not-in-engine",
                            "the game never shows these frames, since the engine has no orientation "
                                    + row.getNumber());
                } else {
                    findings.error(
                            row,
                            "bad-value",
                            "the orientation " + row.getNumber() + " is " + Facing.get(row.getNumber())
                                    + "; list its frames under that name");
                }
            }
            long step = Playback.stepMicros(phase);
            if (step > 0
                    && step < DAY_MICROS >> STEP_BITS
                    && phase.getRows().stream().anyMatch(row -> row.getFrames().size() > 1)) {
                findings.warning(
                        phase,
                        SpritesPackage.Literals.PHASE__FRAME_TIME,
                        "frame-counter",
                        "at " + new Micros(step) + " a frame, " + subject + " crashes the game after "
                                + Math.round((step << STEP_BITS) / (double) TimeUnit.MINUTES.toMicros(1))
                                + " minutes; use a longer frame time");
            }
        }
    }

    private static void checkIds(Phase phase, String subject, Findings findings) {
        Fix fix = DerivedIds.fix(Ref.to(phase.eContainer()));
        boolean needsId = ModelToRecord.phaseNumber(phase).isEmpty();
        if (needsId ? !phase.isSetId() : EngineRecord.PHASES.stream().noneMatch(phase.getName()::equalsIgnoreCase)) {
            findings.warning(
                    phase,
                    "not-in-engine",
                    "the game never shows " + subject + ", since the engine has only "
                            + String.join(" and ", EngineRecord.PHASES)
                            + (needsId ? "; \"inlay fix\" gives it an id as an animation of its own" : "")
                            + Wording.didYouMean(phase.getName(), EngineRecord.PHASES));
            if (needsId) {
                // An id is permanent, so the fix is not automatic if the name may be a typing error.
                findings.offer(new Fix(
                        fix.label(),
                        Wording.nearest(phase.getName(), EngineRecord.PHASES).isEmpty(),
                        fix.change()));
            }
        }
        for (Row row : phase.getRows()) {
            if (!DerivedIds.spritesWithoutMirrorId(row).isEmpty()) {
                findings.warning(
                        row,
                        "not-in-engine",
                        "the engine cannot mirror, so the game shows what " + row.getFacing()
                                + " falls back to; \"inlay fix\" gives the mirrored frames ids as sprites of their own");
                findings.offer(fix);
            }
        }
    }

    private void checkTile(Tile tile, Findings findings) {
        if (generation == Generation.G4 && tile.getAgainst() == null) {
            ContextOrderCheck.check(tile, findings);
        }
        String engine = findings.project().settings().engine().id();
        checkTerrain(tile, engine, findings);
        for (Context context : tile.getContexts()) {
            if (generation == Generation.G5 && context.getLayers().isEmpty()) {
                findings.error(
                        context,
                        "not-in-engine",
                        engine + " would draw animation 0 for a context with no layers; give it a transparent one");
            }
            Contexts.demands(context).forEach((direction, neighbour) -> {
                if (!generation.usesDirection(direction.getValue())) {
                    findings.error(
                            neighbour,
                            "not-in-engine",
                            engine + " has no diagonal neighbours, so it cannot ask for " + direction);
                } else if (neighbour.getTile() == null
                        && ModelToRecord.neighbourValue(neighbour, generation).isEmpty()) {
                    findings.error(
                            neighbour,
                            "not-in-engine",
                            engine + " cannot ask for a neighbour to be " + neighbour.getCondition());
                } else if (neighbour.getTile() == null
                        && neighbour.getCondition() == Condition.OBSCURED
                        && direction == Direction.N) {
                    findings.warning(
                            neighbour,
                            "unreachable-context",
                            "this context is never drawn: through a defect, the engine never finds N obscured");
                }
            });
        }
    }

    private void checkTerrain(Tile tile, String engine, Findings findings) {
        if (generation == Generation.G3 && !tile.getCorners().isEmpty()) {
            findings.error(
                    tile,
                    SpritesPackage.Literals.TILE__CORNERS,
                    "not-in-engine",
                    engine + " has no diagonal neighbours, which a corner terrain needs; build for a later engine");
        }
        Tiles.cases(tile).stream()
                .filter(drawn -> !drawn.getVariants().isEmpty())
                .findFirst()
                .ifPresent(
                        drawn -> findings.warning(
                                drawn,
                                "not-in-engine",
                                engine
                                        + " has no variants, so blocks show only each case's own layers; to vary them, paint with a further tile that counts as this one"));
    }
}
