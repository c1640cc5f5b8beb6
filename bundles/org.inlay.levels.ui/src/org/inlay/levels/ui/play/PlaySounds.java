package org.inlay.levels.ui.play;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import javax.sound.sampled.AudioSystem;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.inlay.assets.AssetSources;
import org.inlay.assets.model.Asset;
import org.inlay.assets.sound.DecodedSound;
import org.inlay.assets.sound.SoundFiles;
import org.inlay.assets.sound.SoundPlayer;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.play.Simulation;
import org.inlay.ui.widgets.AnimationClock;

/**
 * Plays the sounds of a level, several at once. Decoding a file and opening the device take time, so both happen in a
 * job. A sound that cannot start in time is left out.
 */
public final class PlaySounds {
    private static final int VOICES = 8;

    /** In microseconds: the least time between two starts of one sound. A whole wave that fires is heard once. */
    private static final long SPACING = 50_000;

    /** The audio device that Play uses. */
    private static volatile SoundPlayer.Device device = AudioSystem::getClip;

    private record Source(String path, long revision) {}

    private final Queue<Runnable> requests = new ConcurrentLinkedQueue<>();
    private final Job job = Job.createSystem("Playing sounds", (ICoreRunnable) monitor -> work());
    private final Map<Ref, Long> startedAt = new HashMap<>();
    private volatile Optional<String> trouble = Optional.empty();

    // Only the job uses these.
    private final Deque<SoundPlayer> voices = new ArrayDeque<>();
    private final Map<Source, SoundPlayer> loops = new HashMap<>();
    private final Map<Source, DecodedSound> decoded = new HashMap<>();

    PlaySounds() {}

    /** Sends all further sounds to another device than the system's. */
    public static void setDevice(SoundPlayer.Device other) {
        device = other;
    }

    /** Returns why a sound was not heard, if one was not. */
    Optional<String> trouble() {
        return trouble;
    }

    void play(Project project, Simulation.StartedSound sound) {
        long now = AnimationClock.micros();
        boolean isCrowded =
                requests.size() >= VOICES || now - startedAt.getOrDefault(sound.asset(), -SPACING) < SPACING;
        if (isCrowded && !sound.loops() || !(project.resolve(sound.asset()).orElse(null) instanceof Asset asset)) {
            return;
        }
        startedAt.put(sound.asset(), now);
        try {
            String path = AssetSources.of(project).path(asset);
            Source source = new Source(path, project.snapshot().revision(path));
            Folder folder = project.folder();
            request(() -> start(folder, source, sound));
        } catch (Refusal refusal) {
            trouble = Optional.of(refusal.getMessage());
        }
    }

    /** Stops all sounds, and gives the device back. */
    void stop() {
        requests.clear();
        startedAt.clear();
        request(() -> {
            Stream.concat(voices.stream(), loops.values().stream()).forEach(SoundPlayer::stop);
            voices.clear();
            loops.clear();
            trouble = Optional.empty();
        });
    }

    private void request(Runnable task) {
        requests.add(task);
        job.schedule();
    }

    private void work() {
        for (Runnable task = requests.poll(); task != null; task = requests.poll()) {
            task.run();
        }
    }

    private void start(Folder folder, Source source, Simulation.StartedSound sound) {
        if (sound.loops() && (loops.containsKey(source) || loops.size() >= VOICES)) {
            return;
        }
        try {
            if (!decoded.containsKey(source)) {
                byte[] file = folder.read(source.path).orElseThrow(() -> new NoSuchFileException(source.path));
                decoded.keySet().removeIf(older -> older.path.equals(source.path));
                decoded.put(source, SoundFiles.decode(source.path, file));
            }
            SoundPlayer player = new SoundPlayer(device);
            if (sound.loops()) {
                loops.put(source, player);
            } else {
                voices.add(player);
                if (voices.size() > VOICES) {
                    voices.remove().stop();
                }
            }
            player.play(decoded.get(source), sound.loops(), sound.volume());
        } catch (IOException e) {
            trouble = Optional.of(Refusal.cannotRead(source.path, e).getMessage());
        } catch (Refusal refusal) {
            trouble = Optional.of(refusal.getMessage());
        }
    }
}
