package org.inlay.crossfire.names;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An image's file name, {@code NAME.SET.PDA.png}, or in old trees {@code NAME.PDA.png}.
 *
 * @param face the face's name as text files spell it; the server accepts it even if it is not a well-formed
 *     {@link FaceName}
 */
public record ImageName(String face, Optional<String> set) {
    private static final Pattern SPELLING = Pattern.compile("(?:(.+)\\.([^.]+)|([^.]+))(\\.[^.]+)\\.(?i:png)");

    /** @param file without its folder */
    public static Optional<ImageName> parse(String file) {
        Matcher match = SPELLING.matcher(file);
        return match.matches()
                ? Optional.of(new ImageName(
                        Objects.requireNonNullElse(match.group(1), match.group(3)) + match.group(4),
                        Optional.ofNullable(match.group(2))))
                : Optional.empty();
    }

    @Override
    public String toString() {
        String stem = FaceName.stemOf(face);
        return stem + set.map(name -> "." + name).orElse("") + face.substring(stem.length()) + ".png";
    }
}
