package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.PngStream;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;

/** A project, and beside it the folder in which an artist works. */
record Studio(TestProject data, TestProject art) {
    static Studio in(Path root) {
        return new Studio(TestProject.blank(root.resolve("Data")), new TestProject(root.resolve("art")));
    }

    /** Returns a picture that differs from that of any other number, and from its own rotations and mirror images. */
    static Pixels picture(int number, int width, int height) {
        return Pixels.of(width, height, (x, y) -> TestProject.colourOf(1000 * number + y * width + x));
    }

    static byte[] strip(int side, int... numbers) {
        Surface surface = new Surface(side * numbers.length, side);
        IntStream.range(0, numbers.length).forEach(i -> surface.put(picture(numbers[i], side, side), i * side, 0));
        return PngStream.encode(surface.pixels());
    }

    /** Copies a folder of real sample files into the artist's folder. */
    Studio with(String samples) {
        TestProject.copyOf(Samples.external("interop/" + samples), art.root());
        return this;
    }

    /** Writes a file in the artist's folder, with single quotes replaced by double quotes. */
    Studio write(String file, String text) {
        art.write(file, text.replace('\'', '"'));
        return this;
    }

    Outcome attempt(String format, String file, String... options) {
        return Outcome.of(
                data.root().getParent(),
                Stream.concat(
                                Stream.of("import", format, "art/" + file, "Data", "--license", "CC0-1.0"),
                                Stream.of(options))
                        .toArray(String[]::new));
    }

    /** Imports a file, asserts that the import and a build succeed, and returns the import's warnings. */
    String add(String format, String file, String... options) {
        Outcome outcome = attempt(format, file, options);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        data.succeed("build");
        return outcome.err();
    }

    void assertRefused(String format, String file, String... mentions) {
        Map<String, String> before = data.snapshot();
        Outcome outcome = attempt(format, file);

        assertThat(outcome.status()).as(outcome.out()).isEqualTo(2);
        assertThat(outcome.err()).contains(mentions);
        assertThat(data.snapshot()).isEqualTo(before);
    }

    Pixels render(String ref, String... options) {
        data.succeed(
                "render",
                Stream.concat(Stream.of(ref, "--out", "../shown.png"), Stream.of(options))
                        .toArray(String[]::new));
        return new TestProject(data.root().getParent()).pixels("shown.png");
    }

    List<Frame> frames(String animation, String phase, Facing facing) {
        return Playback.frames(
                Playback.phase((Animation) data.open().get(new Ref("animation", animation)), phase)
                        .orElseThrow(),
                facing);
    }

    List<Integer> numbers(String animation, String phase, Facing facing) {
        return frames(animation, phase, facing).stream()
                .map(frame -> frame.getSprite().getNumber())
                .toList();
    }

    List<Pixels> pictures(String animation, String phase, Facing facing) {
        Painter painter = new Painter(data.open());
        return frames(animation, phase, facing).stream()
                .map(frame -> painter.sprite((Sprite) data.open().get(Ref.to(frame.getSprite()))))
                .map(Studio::plain)
                .toList();
    }

    List<String> names(String type) {
        return data.succeed("list", type, "--format", "json").json().items().stream()
                .map(item -> item.get("name").text())
                .filter(name -> !name.startsWith("blank"))
                .toList();
    }

    /** Returns the picture with every transparent pixel set to 0. */
    static Pixels plain(Pixels pixels) {
        return Pixels.of(pixels.width(), pixels.height(), (x, y) -> pixels.alpha(x, y) == 0 ? 0 : pixels.argb(x, y));
    }
}
