package org.inlay.assets.sound;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;

/** A decoded sound: signed 16-bit samples, with the channels of each frame side by side. */
public final class DecodedSound {
    /**
     * The number of frames that share a cached minimum and maximum, so that a long sound is drawn as quickly as a short
     * one.
     */
    private static final int BLOCK = 256;

    /** The minimum and maximum of some samples, scaled to the range -1 to 1. */
    public record Peaks(double low, double high) {}

    private final SoundFormat format;
    private final short[] values;
    private final short[] lows;
    private final short[] highs;

    DecodedSound(SoundFormat format, short[] values) {
        this.format = format;
        this.values = values;
        int channels = format.channels();
        lows = new short[(frames() / BLOCK + 1) * channels];
        highs = new short[lows.length];
        Arrays.fill(lows, Short.MAX_VALUE);
        Arrays.fill(highs, Short.MIN_VALUE);
        for (int i = 0; i < values.length; i++) {
            int block = i / channels / BLOCK * channels + i % channels;
            lows[block] = (short) Math.min(lows[block], values[i]);
            highs[block] = (short) Math.max(highs[block], values[i]);
        }
    }

    public SoundFormat format() {
        return format;
    }

    public int frames() {
        return values.length / format.channels();
    }

    public int sample(int frame, int channel) {
        return values[frame * format.channels() + channel];
    }

    /** Returns the minimum and maximum of one channel, from frame {@code from} up to but not including {@code to}. */
    public Peaks peaks(int channel, int from, int to) {
        int low = Short.MAX_VALUE;
        int high = Short.MIN_VALUE;
        for (int frame = from; frame < to; ) {
            boolean isWholeBlock = frame % BLOCK == 0 && frame + BLOCK <= to;
            int block = frame / BLOCK * format.channels() + channel;
            low = Math.min(low, isWholeBlock ? lows[block] : sample(frame, channel));
            high = Math.max(high, isWholeBlock ? highs[block] : sample(frame, channel));
            frame += isWholeBlock ? BLOCK : 1;
        }
        return new Peaks(low / -(double) Short.MIN_VALUE, high / -(double) Short.MIN_VALUE);
    }

    /** Returns the samples as a stream that Java Sound can play. */
    public AudioInputStream stream() {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(values);
        return new AudioInputStream(new ByteArrayInputStream(bytes.array()), pcm(format), frames());
    }

    static AudioFormat pcm(SoundFormat format) {
        return new AudioFormat(format.sampleRate(), Short.SIZE, format.channels(), true, false);
    }
}
