package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;

/** The frames that one run of the loose form of the command has written. */
record LooseBake(Outcome outcome, TestProject out) {
    static final Path ROBOT = Samples.own("Data/Models/robot.gltf");

    /** @param options the clip and the options, parted by spaces. A tilde stands for a space within one. */
    static LooseBake attempt(Path root, Path model, String options) {
        Path out = root.resolve(UUID.nameUUIDFromBytes((model + options).getBytes(StandardCharsets.UTF_8))
                .toString());
        String[] arguments = Stream.concat(
                        Stream.of("bake", model.toString(), "--out", out.toString(), "--format", "json", "--animation"),
                        Stream.of(options.split(" +")).map(word -> word.replace('~', ' ')))
                .toArray(String[]::new);
        return new LooseBake(Outcome.of(root, arguments), new TestProject(out));
    }

    static LooseBake of(Path root, Path model, String options) {
        LooseBake bake = attempt(root, model, options);
        assertThat(bake.outcome.status()).as(bake.outcome.toString()).isZero();
        return bake;
    }

    List<Pixels> body() {
        return layer("");
    }

    /** Returns the frames in a layer's folder, in the order of their names. */
    List<Pixels> layer(String name) {
        List<Pixels> frames = out.snapshot().keySet().stream()
                .filter(path -> path.matches((name.isEmpty() ? "" : name + "/") + "[^/]*\\.png"))
                .sorted()
                .map(out::pixels)
                .toList();
        assertThat(frames).isNotEmpty();
        return frames;
    }

    /** Returns the frames of some layers, laid over each other. */
    List<Pixels> stacked(String... names) {
        List<List<Pixels>> layers = Stream.of(names).map(this::layer).toList();
        return IntStream.range(0, layers.get(0).size())
                .mapToObj(frame -> Surface.stack(
                        layers.stream().map(layer -> layer.get(frame)).toList()))
                .toList();
    }

    String pivot() {
        return outcome.json().get("pivot").items().stream()
                .map(JsonValue::toString)
                .collect(Collectors.joining(","));
    }

    static IntStream pixelsOf(Pixels frame) {
        return IntStream.range(0, frame.area()).map(at -> frame.argb(at % frame.width(), at / frame.width()));
    }

    static long covered(List<Pixels> frames) {
        return frames.stream()
                .flatMapToInt(LooseBake::pixelsOf)
                .filter(argb -> argb >>> 24 > 0)
                .count();
    }
}
