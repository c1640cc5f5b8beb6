package org.inlay.interop.art;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;

/** What a sequence becomes: a facing of a phase (written {@code Moving:West}), an animation of its own, or nothing. */
public record SequenceRole(String phase, Facing facing) {
    public static final String MOVING = "Moving";
    public static final SequenceRole OWN_ANIMATION = new SequenceRole("own", Facing.SOUTH);
    public static final SequenceRole SKIP = new SequenceRole("skip", Facing.SOUTH);

    private static final Pattern ENTRY = Pattern.compile("\\G(.+?)=([^=,]+)(?:,|$)");

    /** @throws Refusal if the facing is unknown */
    public static SequenceRole parse(String text) {
        String[] parts = text.strip().split("\\s*:\\s*", 2);
        Facing facing = parts.length < 2
                ? Facing.SOUTH
                : Facing.VALUES.stream()
                        .filter(known -> known.getLiteral().equalsIgnoreCase(parts[1]))
                        .findFirst()
                        .orElseThrow(() -> Refusal.badInput(Wording.quote(parts[1]) + " is no facing; they are "
                                + Wording.shortList(Facing.VALUES, 8)));
        if (parts[0].isEmpty()) {
            throw Refusal.badInput(Wording.quote(text) + " names no phase");
        }
        return Stream.of(OWN_ANIMATION, SKIP)
                .filter(special -> special.phase.equalsIgnoreCase(parts[0]))
                .findFirst()
                .orElse(new SequenceRole(
                        Stream.of(Playback.DEFAULT_PHASE, MOVING)
                                .filter(parts[0]::equalsIgnoreCase)
                                .findFirst()
                                .orElse(parts[0]),
                        facing));
    }

    /** Parses a text such as {@code Run=Moving:East,Blink=own} into roles by sequence name. */
    public static Map<String, SequenceRole> parseAll(String text) {
        List<MatchResult> entries = ENTRY.matcher(text).results().toList();
        if ((entries.isEmpty() ? 0 : entries.get(entries.size() - 1).end()) < text.length()) {
            throw Refusal.badInput(Wording.quote(text) + " is no list such as Run=Moving:East,Blink=own,Test=skip");
        }
        return entries.stream()
                .collect(Collectors.toMap(
                        entry -> entry.group(1).strip(),
                        entry -> parse(entry.group(2)),
                        (first, second) -> second,
                        LinkedHashMap::new));
    }

    public static String formatAll(Map<String, SequenceRole> roles) {
        return roles.entrySet().stream().map(Object::toString).collect(Collectors.joining(","));
    }

    public boolean isPhase() {
        return !equals(OWN_ANIMATION) && !equals(SKIP);
    }

    @Override
    public String toString() {
        return isPhase() ? phase + ":" + facing.getLiteral() : phase;
    }
}
