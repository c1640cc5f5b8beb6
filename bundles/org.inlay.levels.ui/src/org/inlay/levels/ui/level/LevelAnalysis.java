package org.inlay.levels.ui.level;

import java.util.List;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Findings;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EventGraph;
import org.inlay.levels.LevelBackdrop;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.PlayerSpawn;
import org.inlay.levels.play.LevelView;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.play.Stage;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.ui.RefusalDialogs;

/**
 * Data derived from one state of a level: its graph, schedule and findings. All but the graph are computed on
 * first use.
 */
final class LevelAnalysis {
    private final Document document;
    private final Level level;
    private final EventGraph graph;

    private Schedule schedule;
    private Findings findings;

    LevelAnalysis(Document document) {
        this.document = document;
        this.level = (Level) document.root();
        this.graph = new EventGraph(level);
    }

    Level level() {
        return level;
    }

    EventGraph graph() {
        return graph;
    }

    Schedule schedule() {
        try {
            schedule = schedule == null ? Schedule.of(document.project(), graph) : schedule;
        } catch (Refusal reportedByTheRule) {
            schedule = new Schedule(List.of(), 0, false);
        }
        return schedule;
    }

    /** Returns the stage at a time. If a plug-in's behaviour fails, the stage shows the error as a caption. */
    Stage stageAt(long time) {
        try {
            return schedule().stageAt(document.project(), time);
        } catch (Refusal failure) {
            Stage stage = new Stage();
            stage.caption(RefusalDialogs.asSentence(failure.getMessage()));
            return stage;
        }
    }

    /** Returns the part of the stage that the player sees at a time, if it stays where it has appeared. */
    Box viewAt(long time) {
        Spot player = schedule().runs().stream()
                .filter(run -> run.start() <= time)
                .flatMap(run -> run.event().getContent() instanceof PlayerSpawn spawn
                        ? Stream.of(spawn.getPlace())
                        : Stream.empty())
                .findFirst()
                .orElse(Spot.ORIGIN);
        return LevelView.of(level, LevelBackdrop.sizeOf(document.project(), level))
                .at(time, player);
    }

    Findings findings() {
        findings = findings == null ? Findings.in(document) : findings;
        return findings;
    }
}
