package org.inlay.assets.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.Assets;
import org.inlay.assets.DeclarationKind;
import org.inlay.assets.TagScale;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.NamedValue;
import org.inlay.assets.values.Decimal;
import org.inlay.assets.values.NumberedName;
import org.inlay.core.Names;
import org.inlay.core.SectionRule;
import org.inlay.core.problems.Wording;

/**
 * Checks the asset settings: names must be usable in a query, numbers must differ, each tag needs a range, and the pack
 * must lie in the project.
 */
public final class AssetSettingsRule implements SectionRule {
    private static final Pattern PACK =
            Pattern.compile("(?i)([^./\\\\:\\p{Cc}][^/\\\\:\\p{Cc}]*/)*[^./\\\\:\\p{Cc}][^/\\\\:\\p{Cc}]*\\.zip");

    @Override
    public void check(EObject section, BiConsumer<EObject, String> errors) {
        AssetSettings settings = (AssetSettings) section;
        for (DeclarationKind kind : DeclarationKind.values()) {
            checkNames(
                    kind.in(settings).stream().map(NumberedName::name).toList(),
                    message -> errors.accept(settings, message));
            checkNumbers(kind, settings, message -> errors.accept(settings, message));
        }
        settings.getTags().forEach(tag -> checkTag(TagScale.of(tag), message -> errors.accept(tag, message)));
        settings.getTags()
                .forEach(tag -> checkNames(
                        tag.getValues().stream().map(NamedValue::getName).toList(),
                        message -> errors.accept(tag, message)));
        if (settings.getPack() != null && !PACK.matcher(settings.getPack()).matches()) {
            errors.accept(
                    settings,
                    "the pack must be a .zip inside the project and not hidden, such as Build/assets.zip, not "
                            + Wording.quote(settings.getPack()));
        }
        try {
            Assets.atlasOptions(settings);
        } catch (IllegalArgumentException e) {
            errors.accept(settings, e.getMessage());
        }
    }

    private static void checkNames(List<String> names, Consumer<String> errors) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            Vocabulary.whyInvalidName(name).ifPresent(errors);
            if (!seen.add(Names.key(name))) {
                errors.accept(Wording.quote(name) + " is declared twice; keep one");
            }
        }
    }

    private static void checkNumbers(DeclarationKind kind, AssetSettings settings, Consumer<String> errors) {
        Map<Integer, NumberedName> seen = new HashMap<>();
        String free = "the next free one is " + kind.nextNumber(settings);
        for (NumberedName declared : kind.in(settings)) {
            NumberedName other = seen.putIfAbsent(declared.number(), declared);
            if (declared.number() < 1) {
                errors.accept("the number of the " + kind + " " + declared.name() + " must be 1 or more; " + free);
            } else if (other != null && !other.isNamed(declared.name())) {
                errors.accept("the " + kind + "s " + other.name() + " and " + declared.name() + " both have the number "
                        + declared.number() + "; give the newer one another, and " + free);
            }
        }
    }

    private static void checkTag(TagScale tag, Consumer<String> errors) {
        if (tag.period().orElse(1) <= 0) {
            errors.accept("the period of " + tag.name() + " must be more than 0");
        } else if (tag.min() >= tag.max()) {
            errors.accept(tag.name() + " would run from " + new Decimal(tag.min()) + " to " + new Decimal(tag.max())
                    + "; give it a max above its min");
        }
        if (tag.weight() < 0) {
            errors.accept("the weight of " + tag.name() + " cannot be less than 0");
        }
        tag.values().forEach((name, number) -> {
            if (number < tag.min() || number > tag.max()) {
                errors.accept(name + " is " + new Decimal(number) + ", which is outside the range of " + tag.name());
            }
        });
    }
}
