package org.inlay.assets.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.inlay.core.Names;
import org.inlay.graphics.LfsPointer;

/** Reads sound files. The message of each exception says, in a user's words, what is wrong with the file. */
public final class SoundFiles {
    /** The most samples that are decoded: 25 minutes in stereo at 44.1 kHz. */
    public static final long MAX_SAMPLES = 1L << 27;

    /** The largest frame in bytes: 64 channels of 64 bits. */
    private static final int MAX_FRAME_BYTES = 512;

    /**
     * A WAV length from this value up means "unknown". It is far above the file size limit, and just below the values
     * that programs write for an unknown length.
     */
    private static final long UNKNOWN_LENGTH = 0x7000_0000;

    private SoundFiles() {}

    /** Checks that a file is complete and matches its extension, without decoding it. */
    public static SoundFormat inspect(String fileName, byte[] file) throws IOException {
        LfsPointer.requireNotPointer(file);
        String start = new String(file, 0, Math.min(12, file.length), StandardCharsets.ISO_8859_1);
        boolean isOgg = start.startsWith("OggS");
        if (!isOgg && !(start.startsWith("RIFF") && start.endsWith("WAVE"))) {
            throw new IOException(file.length == 0 ? "the file is empty" : "it is not a WAV or Ogg Vorbis sound");
        }
        if (!Names.extension(fileName).equals(isOgg ? "ogg" : "wav")) {
            throw new IOException(
                    isOgg ? "it is an Ogg, so its name must end in .ogg" : "it is a WAV, so its name must end in .wav");
        }
        return isOgg ? OggPageReader.inspect(file) : inspectWav(file);
    }

    public static DecodedSound decode(String fileName, byte[] file) throws IOException {
        SoundFormat format = inspect(fileName, file);
        if (format.frames() > MAX_SAMPLES / format.channels()) {
            throw new IOException("it has more than " + MAX_SAMPLES + " samples, which is too long to show or play");
        }
        return new DecodedSound(
                format,
                Names.extension(fileName).equals("ogg") ? VorbisDecoder.decode(file, format) : decodeWav(file, format));
    }

    /**
     * Returns a WAV with the true lengths in its header. A program that writes to a pipe cannot go back to fill them
     * in, and leaves 0 or a number near the maximum. Any other file is returned unchanged.
     */
    public static byte[] withTrueLengths(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (long at = 12; at + 8 <= file.length && chunkId(file, 0).equals("RIFF"); ) {
            long length = Integer.toUnsignedLong(in.getInt((int) at + 4));
            if (chunkId(file, (int) at).equals("data")) {
                boolean isOpen = length >= UNKNOWN_LENGTH
                        || length == 0 && (in.getInt(4) <= at || in.getInt(4) >= UNKNOWN_LENGTH);
                return isOpen
                        ? ByteBuffer.wrap(file.clone())
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .putInt(4, file.length - 8)
                                .putInt((int) at + 4, file.length - (int) at - 8)
                                .array()
                        : file;
            }
            at += 8 + length + length % 2;
        }
        return file;
    }

    private static String chunkId(byte[] file, int at) {
        return new String(file, at, 4, StandardCharsets.ISO_8859_1);
    }

    static IOException damaged() {
        return new IOException("the sound is damaged or only partly written");
    }

    private static SoundFormat inspectWav(byte[] file) throws IOException {
        try (AudioInputStream in = openWav(file)) {
            AudioFormat format = in.getFormat();
            // If a frame is larger than the read buffer, the JDK's stream returns no data and never ends.
            if (format.getFrameSize() < 1
                    || format.getFrameSize() > MAX_FRAME_BYTES
                    || format.getSampleRate() < 1
                    || in.transferTo(OutputStream.nullOutputStream()) != in.getFrameLength() * format.getFrameSize()) {
                throw damaged();
            }
            return new SoundFormat(
                    "WAV, " + format.getSampleSizeInBits() + " bits",
                    (int) format.getSampleRate(),
                    format.getChannels(),
                    in.getFrameLength());
        }
    }

    private static short[] decodeWav(byte[] file, SoundFormat format) throws IOException {
        try (AudioInputStream raw = openWav(file);
                AudioInputStream in = AudioSystem.getAudioInputStream(DecodedSound.pcm(format), raw)) {
            ShortBuffer read = ByteBuffer.wrap(in.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            short[] samples = new short[read.remaining()];
            read.get(samples);
            return samples;
        } catch (IllegalArgumentException e) {
            throw new IOException("its samples cannot be converted to 16 bits", e);
        }
    }

    private static AudioInputStream openWav(byte[] file) throws IOException {
        try {
            return AudioSystem.getAudioInputStream(new ByteArrayInputStream(withTrueLengths(file)));
        } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
            throw new IOException("the WAV is damaged, only partly written, or compressed; save it as PCM", e);
        }
    }
}
