package org.inlay.assets.sound;

/**
 * What a sound file says of itself.
 *
 * @param encoding for people, such as "Ogg Vorbis" or "WAV, 16 bits"
 * @param frames the number of samples in each channel
 */
public record SoundFormat(String encoding, int sampleRate, int channels, long frames) {
    public double seconds() {
        return (double) frames / sampleRate;
    }

    @Override
    public String toString() {
        return encoding + ", " + sampleRate + " Hz, "
                + (channels == 1 ? "mono" : channels == 2 ? "stereo" : channels + " channels");
    }
}
