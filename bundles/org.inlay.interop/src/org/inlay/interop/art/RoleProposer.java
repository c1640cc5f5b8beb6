package org.inlay.interop.art;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;

/**
 * Proposes a phase and a facing for each sequence from names such as {@code WalkLeft}, {@code idle_up} and
 * {@code orc/attack-ne}.
 */
public final class RoleProposer {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> STANDING = Set.of("idle", "idling", "stand", "standing", "default");
    private static final Set<String> WALKING = Set.of("walk", "walking", "move", "moving");
    private static final Set<String> RUNNING = Set.of("run", "running");

    /** The words for each facing, in the order of {@link Facing}. */
    private static final List<Pattern> FACINGS = Stream.of(
                    "s|south|down|front",
                    "se|(south|down|front)(east|right)",
                    "e|east|right|side",
                    "ne|(north|up|back)(east|right)",
                    "n|north|up|back",
                    "nw|(north|up|back)(west|left)",
                    "w|west|left",
                    "sw|(south|down|front)(west|left)")
            .map(Pattern::compile)
            .toList();

    /** @param words the name's words, without those that give the facing */
    private record ParsedName(List<String> words, Optional<Facing> facing) {
        static ParsedName of(String text) {
            List<String> words = WORD_BREAK
                    .splitAsStream(text)
                    .filter(word -> !word.isEmpty())
                    .map(Names::key)
                    .toList();
            for (int length = 2; length > 0; length--) {
                for (int at = words.size() - length; at >= 0; at--) {
                    String candidate = String.join("", words.subList(at, at + length));
                    Optional<Facing> facing = Facing.VALUES.stream()
                            .filter(known -> FACINGS.get(known.getValue())
                                    .matcher(candidate)
                                    .matches())
                            .findFirst();
                    if (facing.isPresent()) {
                        return new ParsedName(
                                Stream.concat(
                                                words.stream().limit(at),
                                                words.stream().skip(at + length))
                                        .toList(),
                                facing);
                    }
                }
            }
            return new ParsedName(words, Optional.empty());
        }

        /** Returns the words before the one that means standing or moving, which name the character. */
        Optional<List<String>> subject() {
            return IntStream.range(0, words.size())
                    .filter(at ->
                            Stream.of(STANDING, WALKING, RUNNING).anyMatch(known -> known.contains(words.get(at))))
                    .mapToObj(at -> words.subList(0, at))
                    .findFirst();
        }

        Optional<List<String>> wordsAfter(List<String> subject) {
            return Optional.of(words)
                    .filter(all -> Collections.indexOfSubList(all, subject) == 0)
                    .map(all -> all.subList(subject.size(), all.size()));
        }
    }

    private final List<ParsedName> names;
    private final List<List<String>> subjects;
    private final Set<List<Object>> taken = new HashSet<>();

    private RoleProposer(Collection<String> texts, boolean isOneSubject) {
        names = texts.stream().map(ParsedName::of).toList();
        List<List<String>> found = new ArrayList<>(names.stream()
                .flatMap(name -> name.subject().stream())
                .distinct()
                .toList());
        // A name that occurs with two facings is a character too. With only one, as in "CountDown", it is not.
        names.stream()
                .filter(name -> name.facing.isPresent())
                .collect(Collectors.groupingBy(ParsedName::words, LinkedHashMap::new, Collectors.counting()))
                .forEach((words, count) -> {
                    if (count > 1
                            && found.stream().noneMatch(subject -> Collections.indexOfSubList(words, subject) == 0)) {
                        found.add(isOneSubject ? List.of() : words);
                    }
                });
        subjects = isOneSubject && found.contains(List.of()) ? List.of(List.of()) : found;
    }

    /**
     * @param isOneSubject whether all names come from one document, so that a name such as {@code Jump} is a phase of
     *     one character
     */
    public static List<CelSequence> proposeAll(Map<String, List<CelSequence.Step>> named, boolean isOneSubject) {
        RoleProposer proposer = new RoleProposer(named.keySet(), isOneSubject);
        List<CelSequence> proposed = named.entrySet().stream()
                .map(entry -> proposer.propose(entry.getKey(), entry.getValue(), isOneSubject))
                .toList();
        Map<String, Long> counts = proposed.stream()
                .filter(sequence -> sequence.role().isPhase())
                .collect(Collectors.groupingBy(CelSequence::subject, Collectors.counting()));
        // A subject's only sequence becomes its Default phase.
        return proposed.stream()
                .map(sequence -> sequence.role().isPhase() && counts.get(sequence.subject()) == 1
                        ? new CelSequence(
                                sequence.name(),
                                sequence.steps(),
                                sequence.subject(),
                                new SequenceRole(Playback.DEFAULT_PHASE, Facing.SOUTH))
                        : sequence)
                .toList();
    }

    private CelSequence propose(String text, List<CelSequence.Step> steps, boolean isOneSubject) {
        ParsedName name = ParsedName.of(text);
        return subjects.stream()
                .filter(subject -> name.wordsAfter(subject).isPresent()
                        && (isOneSubject
                                || !subject.isEmpty()
                                || name.facing.isPresent()
                                || name.subject().isPresent()))
                .max(Comparator.comparingInt(List::size))
                .map(subject -> {
                    Facing facing = name.facing.orElse(Facing.SOUTH);
                    String phase = Names.unique(
                            phaseName(subject, name.wordsAfter(subject).orElseThrow()),
                            candidate -> !taken.add(List.of(subject, candidate, facing)));
                    return new CelSequence(
                            text,
                            steps,
                            subjects.size() == 1 ? "" : String.join("_", subject),
                            new SequenceRole(phase, facing));
                })
                .orElseGet(() -> new CelSequence(text, steps, "", SequenceRole.OWN_ANIMATION));
    }

    private String phaseName(List<String> subject, List<String> words) {
        String activity = String.join(" ", words);
        if (words.isEmpty() || STANDING.contains(activity)) {
            return Playback.DEFAULT_PHASE;
        }
        boolean moves = WALKING.contains(activity)
                || RUNNING.contains(activity)
                        && names.stream()
                                .flatMap(other -> other.wordsAfter(subject).stream())
                                .noneMatch(rest -> WALKING.contains(String.join(" ", rest)));
        return moves
                ? SequenceRole.MOVING
                : words.stream()
                        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                        .collect(Collectors.joining());
    }
}
