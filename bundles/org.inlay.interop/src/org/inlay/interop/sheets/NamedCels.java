package org.inlay.interop.sheets;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.core.Names;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.RoleProposer;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.values.Pivot;

/** Collects pictures by name. Pictures whose names differ only in a trailing number play as one sequence. */
final class NamedCels {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*?)[-_ .#/(]*(\\d{1,9})\\)?");

    private final ImportSource source;
    private final Map<String, Long> times = new HashMap<>();
    private final Map<String, Cel> cels = new LinkedHashMap<>();
    private final Map<String, List<CelSequence.Step>> listed = new LinkedHashMap<>();

    private final Map<String, PlayMode> modes = new HashMap<>();

    NamedCels(ImportSource source) {
        this.source = source;
    }

    /**
     * @param name with or without an image file's extension
     * @param time how long the picture shows, in microseconds, if the source says
     */
    Cel add(String name, Pixels pixels, Optional<Pivot> pivot, OptionalLong time) {
        String key = Names.unique(withoutExtension(name), cels::containsKey);
        time.ifPresent(micros -> times.put(key, micros));
        cels.put(key, Cel.named(key, pixels, pivot));
        return cels.get(key);
    }

    boolean isTimed() {
        return !times.isEmpty();
    }

    Optional<Cel> find(String name) {
        return Optional.ofNullable(cels.get(withoutExtension(name)));
    }

    /**
     * Adds a sequence that the source lists explicitly. Its cels are left out of the sequences made from numbered
     * names.
     */
    void addSequence(String name, List<Cel> frames) {
        listed.put(
                Names.unique(name, listed::containsKey),
                frames.stream()
                        .map(cel ->
                                new CelSequence.Step(cel, times.getOrDefault(cel.key(), CelSequence.DEFAULT_MICROS)))
                        .toList());
    }

    void addSequencePlayedOnce(String name, List<Cel> frames) {
        modes.put(Names.unique(name, listed::containsKey), PlayMode.ONCE);
        addSequence(name, frames);
    }

    Artwork artwork(Set<Artwork.Trait> traits) {
        if (cels.isEmpty()) {
            throw source.refusal("it holds no pictures");
        }
        Set<Cel> used = listed.values().stream()
                .flatMap(List::stream)
                .map(CelSequence.Step::cel)
                .collect(Collectors.toSet());
        Comparator<Cel> order = Comparator.<Cel, String>comparing(
                        cel -> numbered(cel).map(name -> name.group(1)).orElse(cel.key()))
                .thenComparingInt(cel -> numbered(cel)
                        .map(name -> Integer.parseInt(name.group(2)))
                        .orElse(-1));
        List<Cel> sorted = cels.values().stream().sorted(order).toList();
        sorted.stream()
                .filter(cel -> !used.contains(cel) && numbered(cel).isPresent())
                .collect(Collectors.groupingBy(
                        cel -> numbered(cel).orElseThrow().group(1), LinkedHashMap::new, Collectors.toList()))
                .forEach((stem, frames) -> addSequence(stem.isEmpty() ? "frames" : stem, frames));
        if (!listed.isEmpty()) {
            // A character's standing picture often has no number.
            Map<String, List<CelSequence.Step>> all = new LinkedHashMap<>(listed);
            sorted.stream()
                    .filter(cel -> !used.contains(cel) && numbered(cel).isEmpty())
                    .forEach(cel -> all.putIfAbsent(
                            cel.key(), CelSequence.equalSteps(List.of(cel), CelSequence.DEFAULT_MICROS)));
            return new Artwork(
                    source,
                    traits,
                    sorted,
                    RoleProposer.proposeAll(all, false).stream()
                            .filter(sequence -> listed.containsKey(sequence.name())
                                    || sequence.role().isPhase())
                            .map(sequence -> sequence.withMode(modes.getOrDefault(sequence.name(), PlayMode.LOOP)))
                            .toList());
        }
        return new Artwork(source, traits, sorted, List.of());
    }

    private static Optional<Matcher> numbered(Cel cel) {
        return Optional.of(NUMBERED.matcher(cel.key())).filter(Matcher::matches);
    }

    private static String withoutExtension(String name) {
        return ImageFormat.named(name).isPresent() ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
