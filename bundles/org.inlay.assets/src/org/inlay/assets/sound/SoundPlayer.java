package org.inlay.assets.sound;

import java.io.IOException;
import java.util.OptionalInt;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.Clip;
import javax.sound.sampled.FloatControl;
import javax.sound.sampled.LineUnavailableException;
import org.inlay.core.problems.Refusal;

/** Plays one sound at a time on the system's audio device. */
public final class SoundPlayer {
    /** Supplies an audio clip that is not open yet. */
    public interface Device {
        Clip newClip() throws LineUnavailableException;
    }

    private static final int AS_RECORDED = 100;

    private final Device device;
    private Clip clip;

    public SoundPlayer(Device device) {
        this.device = device;
    }

    /** @throws Refusal if there is no audio device, or it is busy */
    public void play(DecodedSound samples, boolean loop) {
        play(samples, loop, AS_RECORDED);
    }

    /** Plays a sound at a volume in per cent of its recorded level, if the device can. */
    public void play(DecodedSound samples, boolean loop, int volume) {
        stop();
        try (AudioInputStream stream = samples.stream()) {
            clip = device.newClip();
            clip.open(stream);
            if (volume != AS_RECORDED && clip.isControlSupported(FloatControl.Type.MASTER_GAIN)) {
                FloatControl gain = (FloatControl) clip.getControl(FloatControl.Type.MASTER_GAIN);
                float decibels = (float) (20 * Math.log10(Math.max(0, volume) / (double) AS_RECORDED));
                gain.setValue(Math.max(gain.getMinimum(), Math.min(gain.getMaximum(), decibels)));
            }
            clip.loop(loop ? Clip.LOOP_CONTINUOUSLY : 0);
        } catch (LineUnavailableException | IOException | IllegalArgumentException | LinkageError e) {
            stop();
            throw Refusal.of("there is no audio device that can play this sound");
        }
    }

    /** Stops the sound and releases the device. */
    public void stop() {
        if (clip != null) {
            clip.close();
            clip = null;
        }
    }

    /** Returns the frame that is playing, or empty once the sound has ended or was stopped. */
    public OptionalInt position(boolean loop) {
        if (clip == null
                || clip.getFrameLength() == 0
                || !loop && clip.getLongFramePosition() >= clip.getFrameLength()) {
            return OptionalInt.empty();
        }
        return OptionalInt.of((int) (clip.getLongFramePosition() % clip.getFrameLength()));
    }
}
