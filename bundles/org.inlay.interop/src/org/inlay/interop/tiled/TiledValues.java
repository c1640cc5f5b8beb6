package org.inlay.interop.tiled;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.util.Enumerator;
import org.inlay.core.problems.Wording;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Position;

/** Reads the small values that all kinds of Tiled file share. */
final class TiledValues {
    private TiledValues() {}
    /** Returns a child's text, unless that is absent or empty. */
    static Optional<String> text(DataNode owner, String key) {
        return owner.find(key).map(DataNode::text).filter(text -> !text.isEmpty());
    }
    /** Returns the class of a tile or an object, which every version but Tiled 1.9 stores as its type. */
    static Optional<String> classOf(DataNode owner) {
        return text(owner, "class").or(() -> text(owner, "type"));
    }
    /** Returns the index of the word that a child holds, or 0 if the child is absent. */
    static int choice(DataNode owner, String key, String... words) {
        int index = List.of(words).indexOf(owner.keyword(key, words[0]));
        if (index < 0) {
            throw owner.get(key)
                    .refusal(Wording.quote(key) + " must be one of " + String.join(", ", words) + ", not "
                            + Wording.quote(owner.text(key, "")));
        }
        return index;
    }
    /** Returns the constant whose literal a child holds, or the first one if the child is absent. */
    static <T extends Enumerator> T choice(DataNode owner, String key, List<T> values) {
        return values.get(
                choice(owner, key, values.stream().map(Enumerator::getLiteral).toArray(String[]::new)));
    }

    static Position position(DataNode owner, String x, String y, double otherwise) {
        return new Position(owner.number(x, otherwise), owner.number(y, otherwise));
    }

    static double opacity(DataNode owner) {
        return Math.max(0, Math.min(1, owner.number("opacity", 1)));
    }

    static Optional<Colour> colour(DataNode owner, String key) {
        return owner.find(key).flatMap(TiledValues::colour);
    }
    /** Tiled writes the opacity first, and nothing for no colour. */
    static Optional<Colour> colour(DataNode value) {
        String digits = value.text().strip().replaceFirst("^#", "");
        if (!digits.matches("(\\p{XDigit}{6}(\\p{XDigit}{2})?)?")) {
            throw value.refusal(Wording.quote(value.name()) + " must be a colour such as #ff8000, not "
                    + Wording.quote(value.text()));
        }
        return digits.isEmpty()
                ? Optional.empty()
                : Optional.of(new Colour(Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16)));
    }
}
