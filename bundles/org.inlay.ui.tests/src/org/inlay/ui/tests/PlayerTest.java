package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.Clip;
import org.inlay.assets.sound.DecodedSound;
import org.inlay.assets.sound.SoundFiles;
import org.inlay.assets.sound.SoundPlayer;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.Test;

/** Against a line that only takes note of what it is told, since a build machine has no audio device. */
class PlayerTest {
    private final List<String> told = new ArrayList<>();
    private long heard;

    @Test
    void aSoundPlaysOnceOrLoopsAndGivesTheDeviceBack() throws IOException {
        DecodedSound chime = SoundFiles.decode("chime.wav", Files.readAllBytes(Samples.own("Data/Assets/chime.wav")));
        SoundPlayer player = new SoundPlayer(() -> line(chime.frames()));
        player.play(chime, true);
        heard = chime.frames() + 5;
        assertThat(player.position(true)).hasValue(5);
        player.play(chime, false);
        assertThat(player.position(false)).isEmpty();
        player.stop();
        assertThat(told).containsExactly("open", "loop " + Clip.LOOP_CONTINUOUSLY, "close", "open", "loop 0", "close");
    }

    private Clip line(int frames) {
        return (Clip) Proxy.newProxyInstance(
                Clip.class.getClassLoader(),
                new Class<?>[] {Clip.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "getFrameLength" -> frames;
                    case "getLongFramePosition" -> heard;
                    default -> told.add(method.getName().equals("loop") ? "loop " + arguments[0] : method.getName());
                });
    }
}
