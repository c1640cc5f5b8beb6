package org.inlay.assets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.Tag;
import org.inlay.assets.values.NumberedName;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.problems.Wording;

/** The asset types and the tags that a project declares. Each is found by its name in any letter case. */
public record Vocabulary(
        List<String> types, List<TagScale> tags, Map<String, Integer> typeNumbers, Map<String, Integer> tagNumbers) {
    public static final Vocabulary EMPTY = new Vocabulary(List.of(), List.of(), Map.of(), Map.of());
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_-]*");

    public static Vocabulary of(AssetSettings settings) {
        return new Vocabulary(
                settings.getTypes().stream().map(NumberedName::name).toList(),
                settings.getTags().stream().map(TagScale::of).toList(),
                DeclarationKind.TYPE.numbers(settings),
                DeclarationKind.TAG.numbers(settings));
    }

    /** Returns the project's vocabulary, which is empty while the settings have errors. */
    public static Vocabulary of(Project project) {
        return project.section(Assets.SECTION, AssetSettings.class)
                .map(Vocabulary::of)
                .orElse(EMPTY);
    }

    /**
     * Returns why a name is invalid for a type, tag or value. In a query, a name must not look like a number or an
     * operator.
     */
    public static Optional<String> whyInvalidName(String name) {
        return WORD.matcher(name).matches()
                ? Optional.empty()
                : Optional.of(Wording.quote(name)
                        + " will not do as a name; start with a letter, and use letters, digits, _ and -");
    }

    public Optional<String> type(String name) {
        return types.stream()
                .filter(type -> Names.key(type).equals(Names.key(name)))
                .findFirst();
    }

    public Optional<TagScale> tag(String name) {
        return tags.stream()
                .filter(tag -> Names.key(tag.name()).equals(Names.key(name)))
                .findFirst();
    }

    public List<String> tagNames() {
        return tags.stream().map(TagScale::name).toList();
    }

    public String whyUnknownType(String name) {
        return unknownMessage("asset type", name, types, "types");
    }

    public String whyUnknownTag(String name) {
        return unknownMessage("tag", name, tagNames(), "tags");
    }

    /**
     * Returns an asset's tag values as numbers, by declared tag name. Undeclared tags and invalid values are left out.
     */
    public Map<String, Double> numbersOf(Asset asset) {
        Map<String, Double> numbers = new LinkedHashMap<>();
        for (TagScale scale : tags) {
            Assets.tag(asset, scale.name())
                    .map(Tag::getValue)
                    .filter(value -> whyInvalidValue(scale, value).isEmpty())
                    .ifPresent(value -> numbers.put(scale.name(), scale.number(value)));
        }
        return numbers;
    }

    /** Returns why a value is invalid for a tag, or empty if it is valid. */
    public static Optional<String> whyInvalidValue(TagScale scale, String value) {
        try {
            scale.parseInRange(value);
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.of(e.getMessage());
        }
    }

    private static String unknownMessage(String what, String name, List<String> known, String key) {
        String hint = Wording.didYouMean(name, known);
        return "there is no " + what + " " + Wording.quote(name)
                + (hint.isEmpty()
                        ? "; declare it in " + Settings.FILE + " under " + Assets.SECTION + ", " + key
                                + (known.isEmpty() ? "" : ", or use " + Wording.shortList(known, 8))
                        : hint);
    }
}
