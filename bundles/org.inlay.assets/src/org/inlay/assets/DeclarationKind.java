package org.inlay.assets;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EAttribute;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.AssetsPackage;
import org.inlay.assets.model.TagDeclaration;
import org.inlay.assets.values.NumberedName;

/** The two things that the asset settings declare. Each has its own series of permanent numbers. */
public enum DeclarationKind {
    TYPE("asset type", AssetsPackage.Literals.ASSET_SETTINGS__NEXT_TYPE_NUMBER),
    TAG("tag", AssetsPackage.Literals.ASSET_SETTINGS__NEXT_TAG_NUMBER);

    private final String noun;
    private final EAttribute counter;

    DeclarationKind(String noun, EAttribute counter) {
        this.noun = noun;
        this.counter = counter;
    }

    /** Returns the declarations in their written order. */
    public List<NumberedName> in(AssetSettings settings) {
        return this == TYPE
                ? List.copyOf(settings.getTypes())
                : settings.getTags().stream()
                        .map(tag -> new NumberedName(
                                tag.getName(),
                                tag.isSetNumber() ? OptionalInt.of(tag.getNumber()) : OptionalInt.empty()))
                        .toList();
    }

    public Optional<NumberedName> named(AssetSettings settings, String name) {
        return in(settings).stream().filter(found -> found.isNamed(name)).findFirst();
    }

    public Optional<NumberedName> numbered(AssetSettings settings, int number) {
        return in(settings).stream().filter(found -> found.number() == number).findFirst();
    }

    /** Returns the numbers by declared name, in their written order. */
    public Map<String, Integer> numbers(AssetSettings settings) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        in(settings).forEach(declared -> numbers.put(declared.name(), declared.number()));
        return Collections.unmodifiableMap(numbers);
    }

    /** Returns the lowest number above all that have been given out, or written by hand. */
    public int nextNumber(AssetSettings settings) {
        return in(settings).stream()
                .mapToInt(NumberedName::number)
                .filter(number -> number < NumberedName.FIRST_DERIVED)
                .map(number -> number + 1)
                .reduce(Math.max(1, (int) settings.eGet(counter)), Math::max);
    }

    /** Records that all numbers below the given one have been given out. */
    public void setNextNumber(AssetSettings settings, int next) {
        if (next > (int) settings.eGet(counter)) {
            settings.eSet(counter, next);
        }
    }

    /** Changes the name and the number of the declaration at a position. */
    public void set(AssetSettings settings, int position, NumberedName value) {
        if (this == TYPE) {
            settings.getTypes().set(position, value);
        } else {
            TagDeclaration tag = settings.getTags().get(position);
            tag.setName(value.name());
            value.written().ifPresentOrElse(tag::setNumber, tag::unsetNumber);
        }
    }

    @Override
    public String toString() {
        return noun;
    }
}
