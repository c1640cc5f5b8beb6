package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Strip;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;

/** A project, and beside it the folder in which an artist works. */
record InteropFixture(TestProject data, TestProject art) {
    static InteropFixture in(Path root) {
        return new InteropFixture(TestProject.blank(root.resolve("Data")), new TestProject(root.resolve("art")));
    }

    /** Returns a fixture whose renders have the true colours of translucent pixels. */
    static InteropFixture withoutEngine(Path root) {
        return new InteropFixture(
                TestProject.blank(root.resolve("Data"), "none"), new TestProject(root.resolve("art")));
    }

    /** Returns a picture that differs from that of any other number, and from its own rotations and mirror images. */
    static Pixels picture(int number, int width, int height) {
        return Pixels.of(width, height, (x, y) -> TestProject.colourOf(1000 * number + y * width + x));
    }

    static byte[] strip(int side, int... numbers) {
        Surface surface = new Surface(side * numbers.length, side);
        IntStream.range(0, numbers.length).forEach(i -> surface.put(picture(numbers[i], side, side), i * side, 0));
        return StreamingPngWriter.encode(surface.pixels());
    }

    /** Copies a folder of real sample files into the artist's folder. */
    InteropFixture withSamples(String samples) {
        TestProject.copyOf(Samples.external("interop/" + samples), art.root());
        return this;
    }

    /** Writes a file in the artist's folder, with single quotes replaced by double quotes. */
    InteropFixture write(String file, String text) {
        art.write(file, text.replace('\'', '"'));
        return this;
    }

    Outcome tryImport(String format, String file, String... options) {
        return Outcome.of(
                data.root().getParent(),
                Stream.concat(
                                Stream.of("import", format, "art/" + file, "Data", "--license", "CC0-1.0"),
                                Stream.of(options))
                        .toArray(String[]::new));
    }

    /** Imports a file, asserts that the import and a build succeed, and returns the import's warnings. */
    String importAndBuild(String format, String file, String... options) {
        Outcome outcome = tryImport(format, file, options);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        data.succeed("build");
        return outcome.err();
    }

    void assertRefused(String format, String file, String... mentions) {
        Map<String, String> before = data.snapshot();
        Outcome outcome = tryImport(format, file);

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

    /** Returns the numbers of a row's sprites in playing order. */
    List<Integer> spriteNumbers(String animation, String phase, Facing facing) {
        return frames(animation, phase, facing).stream()
                .limit(1)
                .flatMap(first -> Playback.playingOrder((Strip) first.eContainer()).stream())
                .map(frame -> frame.getSprite().getNumber())
                .toList();
    }

    List<Pixels> pictures(String animation, String phase, Facing facing) {
        SpritePainter painter = new SpritePainter(data.open());
        return frames(animation, phase, facing).stream()
                .map(frame -> painter.sprite((Sprite) data.open().get(Ref.to(frame.getSprite()))))
                .map(InteropFixture::withoutHiddenColours)
                .toList();
    }

    List<String> names(String type) {
        return data.succeed("list", type, "--format", "json").json().items().stream()
                .map(item -> item.get("name").text())
                .filter(name -> !name.startsWith("blank"))
                .toList();
    }

    /** Returns the picture with every transparent pixel set to 0. */
    static Pixels withoutHiddenColours(Pixels pixels) {
        return Pixels.of(pixels.width(), pixels.height(), (x, y) -> pixels.alpha(x, y) == 0 ? 0 : pixels.argb(x, y));
    }
}
