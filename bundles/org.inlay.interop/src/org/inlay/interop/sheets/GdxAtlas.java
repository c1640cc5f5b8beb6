package org.inlay.interop.sheets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.Pixels;
import org.inlay.interop.files.Data;
import org.inlay.interop.files.Region;
import org.inlay.interop.files.Source;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** Reads libGDX's {@code .atlas}, in its legacy and compact forms. */
final class GdxAtlas {
    /** A line with a name, and the lines with values that follow it. */
    private record Block(Data name, boolean isPage, Map<String, Data> values) {
        int[] numbers(String key, int count) {
            Data value = Optional.ofNullable(values.get(key))
                    .orElseThrow(() -> name.wrong(Wording.quote(name.text()) + " lacks its " + key));
            String[] words = value.text().split("\\s*,\\s*");
            if (words.length != count || !Stream.of(words).allMatch(word -> word.matches("-?\\d{1,5}"))) {
                throw value.wrong(Wording.quote(key) + " must be " + Wording.count(count, "number") + ", not "
                        + Wording.quote(value.text()));
            }
            return Stream.of(words).mapToInt(Integer::parseInt).toArray();
        }

        /** Four numbers, under the compact form's one key or the legacy form's two. */
        int[] four(String compact, String first, String second) {
            return values.containsKey(compact)
                    ? numbers(compact, 4)
                    : IntStream.concat(IntStream.of(numbers(first, 2)), IntStream.of(numbers(second, 2)))
                            .toArray();
        }

        boolean has(String key, String form) {
            return word(key).matches(form);
        }

        String word(String key) {
            return values.containsKey(key) ? values.get(key).text().toLowerCase(Locale.ROOT) : "false";
        }
    }

    private GdxAtlas() {}

    static void read(Source source, NamedCels cels) {
        Optional<Pixels> page = Optional.empty();
        for (Block block : blocks(source)) {
            if (block.isPage) {
                page = Optional.of(source.image(Source.find(source.main(), block.name.text())))
                        .map(stored -> block.word("pma").equals("true") ? stored.unmultiplied() : stored);
                AtlasReader.reportScale(source, Optional.ofNullable(block.values.get("scale")));
            } else {
                int index = block.values.containsKey("index") ? block.numbers("index", 1)[0] : -1;
                String name = block.name.text() + (index < 0 ? "" : "_" + index);
                Pixels pixels = region(block).cut(source, name, page.orElseThrow());
                // "pivot" and "duration" are not libGDX's keys. Inlay writes them in its own atlases.
                cels.add(
                        name,
                        pixels,
                        block.has("pivot", "-?\\d{1,5}, *-?\\d{1,5}")
                                ? Optional.of(block.numbers("pivot", 2))
                                        .map(pivot -> new Pivot(pivot[0], pixels.height() - pivot[1]))
                                : Optional.empty(),
                        block.has("duration", "[1-9]\\d{0,4}")
                                ? OptionalLong.of(1000L * block.numbers("duration", 1)[0])
                                : OptionalLong.empty());
            }
        }
    }

    /** Reads a region. libGDX measures the trim offset from the bottom. */
    private static Region region(Block block) {
        int[] bounds = block.four("bounds", "xy", "size");
        int[] offsets = Stream.of("offsets", "offset", "orig").anyMatch(block.values::containsKey)
                ? block.four("offsets", "offset", "orig")
                : new int[] {0, 0, bounds[2], bounds[3]};
        Region.Turn turn =
                switch (block.word("rotate")) {
                    case "false", "0" -> Region.Turn.NONE;
                    case "true", "90" -> Region.Turn.ANTICLOCKWISE;
                    case "180" -> Region.Turn.HALF;
                    case "270" -> Region.Turn.CLOCKWISE;
                    default ->
                        throw block.values
                                .get("rotate")
                                .wrong("\"rotate\" must be true or false, not " + Wording.quote(block.word("rotate")));
                };
        if (bounds[2] < 0 || bounds[3] < 0) {
            throw block.name.wrong(Wording.quote(block.name.text()) + " has a size below 0");
        }
        return new Region(
                new Pivot(bounds[0], bounds[1]),
                new Size(bounds[2], bounds[3]),
                turn,
                new Pivot(offsets[0], offsets[3] - offsets[1] - bounds[3]),
                new Size(offsets[2], offsets[3]));
    }

    private static List<Block> blocks(Source source) {
        List<Block> blocks = new ArrayList<>();
        List<String> lines =
                source.text(source.main()).lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            boolean startsPage = i == 0 || lines.get(i - 1).isEmpty();
            String[] pair = lines.get(i).split("\\s*:\\s*", 2);
            // A page may be named by a path with a drive.
            if (pair.length == 2 && !(startsPage && ImageFormat.named(pair[1]).isPresent())) {
                Data value = new Data(source.main(), i + 1, pair[0], pair[1], List.of());
                blocks.stream()
                        .skip(Math.max(0, blocks.size() - 1))
                        .forEach(last -> last.values.put(pair[0].toLowerCase(Locale.ROOT), value));
            } else if (!lines.get(i).isEmpty()) {
                blocks.add(new Block(
                        new Data(source.main(), i + 1, "", lines.get(i), List.of()),
                        startsPage || blocks.isEmpty(),
                        new HashMap<>()));
            }
        }
        return blocks;
    }
}
