package org.inlay.types;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.ENamedElement;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.types.LiteralNames;

/** Turns the words that a designer types into the names of a metamodel. */
final class TypeNames {
    private TypeNames() {}

    /** "Max health" gives {@code maxHealth}. */
    static String forField(String words) {
        String name = forClass(words);
        return name.equals(name.toUpperCase(Locale.ROOT))
                ? name.toLowerCase(Locale.ROOT)
                : name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
    }

    /** "magic item" gives {@code MagicItem}. */
    static String forClass(String words) {
        if (!words.strip().matches("\\p{L}[\\p{L}\\p{Nd}_ -]*")) {
            throw Refusal.of("a name starts with a letter, and has only letters, digits, spaces and _");
        }
        return Stream.of(words.strip().split("[ -]+"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
    }

    /** An option keeps its spelling, spaces included. */
    static String forOption(String words) {
        if (!LiteralNames.isAllowed(words.strip())) {
            throw Refusal.of(Wording.quote(words.strip())
                    + " will not do as an option; use only letters, digits, spaces, _ and -");
        }
        return words.strip();
    }

    /** Returns the wanted name, with a number after it if one of some elements has that name in any letter case. */
    static String free(String wanted, Collection<? extends ENamedElement> taken) {
        String name = wanted;
        for (int number = 2; isTaken(name, taken); number++) {
            name = wanted + number;
        }
        return name;
    }

    static boolean isTaken(String name, Collection<? extends ENamedElement> elements) {
        return elements.stream()
                .anyMatch(element -> element.getName().equalsIgnoreCase(LiteralNames.identifierOf(name)));
    }
}
