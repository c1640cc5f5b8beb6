package org.inlay.assets.sound;

/**
 * The format and length of a sound file.
 *
 * @param encoding a description for users, such as "Ogg Vorbis" or "WAV, 16 bits"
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
