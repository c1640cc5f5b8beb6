package org.inlay.levels.internal;

import java.util.Objects;
import org.inlay.assets.AssetSources;
import org.inlay.assets.model.Sound;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Message;
import org.inlay.levels.model.PlayerSpawn;
import org.inlay.levels.model.Playing;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Behaviour;
import org.inlay.levels.play.Behaviours;
import org.inlay.levels.play.Stage;

/** The behaviours of all built-in events except the wave. */
public final class BuiltInBehaviours {
    private BuiltInBehaviours() {}

    /** A player's spawn takes no time, and the player stays on the stage. */
    public static final class SpawnBehaviour implements Behaviour {
        @Override
        public long duration(Project project, EventContent content) {
            return 0;
        }

        @Override
        public void show(Project project, EventContent content, long elapsed, Stage stage) {
            PlayerSpawn spawn = (PlayerSpawn) content;
            stage.add(Actor.standing(EntityResolver.of(project).resolve(spawn.getEntity()), spawn.getPlace()));
        }

        @Override
        public boolean lingers() {
            return true;
        }
    }

    /** A message or a wait lasts for its stated duration. A message shows its text, and a wait shows nothing. */
    public static final class WaitBehaviour implements Behaviour {
        @Override
        public long duration(Project project, EventContent content) {
            return Behaviours.stated(content);
        }

        @Override
        public void show(Project project, EventContent content, long elapsed, Stage stage) {
            if (content instanceof Message message) {
                stage.caption(Objects.toString(message.getText(), ""));
            }
        }
    }

    /** A sound lasts as long as its file. A looping or unreadable sound takes no time. */
    public static final class SoundBehaviour implements Behaviour {
        @Override
        public long duration(Project project, EventContent content) {
            try {
                return Levels.resolved(((Playing) content).getAsset())
                        .filter(asset -> asset.getContent() instanceof Sound sound && !sound.isLoop())
                        .map(asset ->
                                Math.round(AssetSources.of(project).sound(asset).seconds() * 1e6))
                        .orElse(0L);
            } catch (Refusal reportedOnTheAsset) {
                return 0;
            }
        }

        @Override
        public void show(Project project, EventContent content, long elapsed, Stage stage) {
            stage.caption("♪ " + Ref.to(((Playing) content).getAsset()).name());
        }
    }
}
