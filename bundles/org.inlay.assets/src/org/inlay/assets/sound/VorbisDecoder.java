package org.inlay.assets.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.system.MemoryUtil;

/**
 * Decodes Vorbis with stb_vorbis, through LWJGL. The decoder is native code, so it gets only files that {@link
 * OggPageReader} has checked.
 */
final class VorbisDecoder {
    private VorbisDecoder() {}

    static short[] decode(byte[] file, SoundFormat format) throws IOException {
        if (format.channels() > 2) {
            // stb_vorbis decodes the coupled channels of 5.1 sound wrongly.
            throw new IOException("only a mono or stereo Ogg can be shown and played");
        }
        try {
            ByteBuffer copy = MemoryUtil.memAlloc(file.length).put(file).flip();
            try {
                return decode(copy, format);
            } finally {
                MemoryUtil.memFree(copy);
            }
        } catch (LinkageError e) {
            throw new IOException("the Vorbis decoder does not load on this system", e);
        }
    }

    private static short[] decode(ByteBuffer file, SoundFormat format) throws IOException {
        long decoder = STBVorbis.stb_vorbis_open_memory(file, new int[1], null);
        if (decoder == MemoryUtil.NULL) {
            throw SoundFiles.damaged();
        }
        try {
            short[] samples = new short[(int) format.frames() * format.channels()];
            int frames = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, format.channels(), samples);
            return frames == format.frames() ? samples : Arrays.copyOf(samples, frames * format.channels());
        } finally {
            STBVorbis.stb_vorbis_close(decoder);
        }
    }
}
