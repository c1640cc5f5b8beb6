package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.inlay.assets.sound.DecodedSound;
import org.inlay.assets.sound.SoundFiles;
import org.inlay.assets.sound.SoundFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundsTest {
    @Test
    void anOggDecodesToTheTonesThatWereEncoded() throws IOException {
        DecodedSound samples = SoundFiles.decode("tone.OGG", AssetFixtures.tone());
        assertThat(samples.format()).isEqualTo(new SoundFormat("Ogg Vorbis", 8000, 2, 4000));
        assertThat(samples.frames()).isEqualTo(4000);
        for (int frame = 500; frame < 3500; frame++) {
            assertThat(samples.sample(frame, 0) / 32768.0)
                    .isCloseTo(0.5 * Math.sin(2 * Math.PI * 440 * frame / 8000), within(0.05));
            assertThat(samples.sample(frame, 1) / 32768.0)
                    .isCloseTo(0.25 * Math.sin(2 * Math.PI * 220 * frame / 8000), within(0.05));
        }
    }

    @ParameterizedTest
    @CsvSource({"PCM_UNSIGNED,8", "PCM_SIGNED,16", "PCM_SIGNED,24", "PCM_FLOAT,32"})
    void aWavOfAnyDepthGivesItsSamples(String encoding, int bits) throws IOException {
        DecodedSound original = SoundFiles.decode("tone.ogg", AssetFixtures.tone());
        DecodedSound samples = SoundFiles.decode("a.wav", wav(original, new AudioFormat.Encoding(encoding), bits));
        assertThat(samples.format()).hasToString("WAV, " + bits + " bits, 8000 Hz, stereo");
        assertThat(samples.format().seconds()).isEqualTo(0.5);
        IntStream.range(0, 4000)
                .forEach(frame -> assertThat(samples.sample(frame, 1))
                        .isCloseTo(original.sample(frame, 1), within(bits == 8 ? 258 : 2)));
    }

    @ParameterizedTest
    @CsvSource({"FFFFFFFF, FFFFFFFF", "7FFFF024, 7FFFF000", "80000024, 80000000", "0, 0", "24, 0"})
    void aWavThatWasWrittenIntoAPipeIsAsLongAsItsFile(String whole, String data) throws IOException {
        byte[] closed = wav(SoundFiles.decode("tone.ogg", AssetFixtures.tone()), AudioFormat.Encoding.PCM_SIGNED, 16);
        byte[] piped = ByteBuffer.wrap(closed.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(4, Integer.parseUnsignedInt(whole, 16))
                .putInt(40, Integer.parseUnsignedInt(data, 16))
                .array();

        assertThat(SoundFiles.decode("a.wav", piped).frames()).isEqualTo(4000);
        assertThat(SoundFiles.withTrueLengths(piped)).isEqualTo(closed);
        assertThatThrownBy(() -> SoundFiles.inspect("a.wav", Arrays.copyOf(closed, 1000)))
                .hasMessageContaining("partly written");
    }

    @Test
    void theWaveformHasTheExtremesOfAnyStretch() throws IOException {
        DecodedSound samples = SoundFiles.decode("chime.wav", AssetFixtures.repositoryFile("Data/Assets/chime.wav"));
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int from = random.nextInt(samples.frames());
            int to = random.nextInt(from, samples.frames()) + 1;
            IntSummaryStatistics plain = IntStream.range(from, to)
                    .map(frame -> samples.sample(frame, 0))
                    .summaryStatistics();
            assertThat(samples.peaks(0, from, to))
                    .isEqualTo(new DecodedSound.Peaks(plain.getMin() / 32768.0, plain.getMax() / 32768.0));
        }
    }

    @Test
    void anOggThatIsCutOrChangedAnywhereNeverReachesTheDecoder() {
        byte[] whole = AssetFixtures.tone();
        for (int at = 0; at < whole.length; at += 3) {
            byte[] cut = Arrays.copyOf(whole, at);
            byte[] changed = whole.clone();
            changed[at] ^= 0x10;
            assertThatThrownBy(() -> SoundFiles.inspect("a.ogg", cut)).isInstanceOf(IOException.class);
            assertThatThrownBy(() -> SoundFiles.inspect("a.ogg", changed)).isInstanceOf(IOException.class);
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aWavWithADamagedHeaderIsRefusedOrRead() {
        byte[] whole = AssetFixtures.repositoryFile("Data/Assets/chime.wav");
        Random random = new Random(2);
        int refused = 0;
        for (int round = 0; round < 400; round++) {
            byte[] changed = whole.clone();
            changed[random.nextInt(44)] = (byte) (random.nextBoolean() ? 0 : random.nextInt());
            try {
                SoundFiles.decode("a.wav", changed);
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 399);
    }

    private static byte[] wav(DecodedSound samples, AudioFormat.Encoding encoding, int bits) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (AudioInputStream in = AudioSystem.getAudioInputStream(
                new AudioFormat(encoding, 8000, bits, 2, bits / 4, 8000, false), samples.stream())) {
            AudioSystem.write(in, AudioFileFormat.Type.WAVE, file);
        }
        return file.toByteArray();
    }
}
