package org.inlay.levels.internal;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Findings;
import org.inlay.core.Kinds;
import org.inlay.core.Rule;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraph;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Member;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Behaviours;

/** Checks that a level has a start, that its events can be reached, and that time passes in each of its loops. */
public final class LevelRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Level level = (Level) root;
        EventGraph graph = new EventGraph(level);

        if (level.getStart().isEmpty()) {
            findings.error(level, "no-start", "no event starts the level; name one under \"start\"");
            level.getEvents().stream()
                    .filter(event -> graph.linksTo(event).stream().allMatch(EventGraph.Link::loops))
                    .limit(3)
                    .forEach(event -> findings.offer(
                            "Start with " + event.getName(),
                            event,
                            Event.class,
                            copy -> EventEdits.setStart((Level) copy.eContainer(), copy, true)));
        }
        if (level.getView() != null
                && Math.min(level.getView().width(), level.getView().height()) < 1) {
            findings.error(
                    level,
                    Literals.LEVEL__VIEW,
                    "bad-value",
                    "a view is at least 1x1; leave it out to see the whole stage");
        }
        for (Event event : level.getEvents()) {

            if (!graph.starts().isEmpty() && !graph.isReachable(event)) {
                findings.warning(
                        event,
                        "unreachable-event",
                        Wording.quote(event.getName()) + " never happens, since nothing leads to it from the start");
            }
            checkContent(event.getContent(), findings);
        }
        try {
            // The duration of an unknown kind is unknown, so such an event never counts as instant.
            graph.findZeroDurationLoop(event -> Behaviours.duration(findings.project(), event.getContent()) == 0
                            && !Kinds.isUnknown(event.getContent()))
                    .ifPresent(loop -> findings.error(
                            loop.get(0),
                            "timeless-loop",
                            "this loop takes no time, so the game would hang: "
                                    + VariationRule.formatCycle(
                                            loop.stream().map(Event::getName).toList()) + "; put a wait into it"));
        } catch (Refusal failedBehaviour) {
            findings.error(level, "plugin-failed", failedBehaviour.getMessage());
        }
    }

    private static void checkContent(EventContent content, Findings findings) {
        if (content instanceof Wave wave) {
            if (wave.getCount() < 1 || wave.getCount() > Waves.MAX_COUNT) {
                findings.error(
                        wave,
                        Literals.WAVE__COUNT,
                        "bad-value",
                        "a wave has from 1 to " + Waves.MAX_COUNT + " members, not " + wave.getCount());
            }
            VariationRule.checkDifferences(wave, findings);
            for (Member member : wave.getMembers()) {
                if (member.getNumber() < 0 || member.getNumber() >= wave.getCount()) {
                    findings.error(
                            member,
                            "override-of-nothing",
                            "there is no member " + member.getNumber() + " in a wave of " + wave.getCount()
                                    + ", counted from 0");
                    findings.offer("Drop the member", member, Member.class, EcoreUtil::remove);
                }
                VariationRule.checkDifferences(member, findings);
            }
        }
    }
}
