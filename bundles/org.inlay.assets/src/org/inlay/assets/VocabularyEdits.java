package org.inlay.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.TagDeclaration;
import org.inlay.assets.values.NumberedName;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Ref;

/** Operations on the declared asset types and tags. Only these give out numbers, and none changes or reuses one. */
public final class VocabularyEdits {
    private static final int FORMAT_WITH_NUMBERS = 2;

    private VocabularyEdits() {}

    /** Declares an asset type with the next number, unless it is declared already. */
    public static void declareType(Draft draft, String type) {
        edit(draft, settings -> {
            if (DeclarationKind.TYPE.named(settings, type).isEmpty()) {
                int number = DeclarationKind.TYPE.nextNumber(settings);
                settings.getTypes().add(new NumberedName(type, number));
                DeclarationKind.TYPE.setNextNumber(settings, number + 1);
            }
        });
    }

    /**
     * Replaces all types and tags. Those that stay keep their numbers, and new ones take the next.
     *
     * @param renamed for each kind, the new names by the old ones. The assets follow.
     */
    public static void replace(
            Draft draft,
            List<String> types,
            List<TagDeclaration> tags,
            Map<DeclarationKind, Map<String, String>> renamed) {
        edit(draft, settings -> {
            AssetSettings before = EcoreUtil.copy(settings);
            settings.getTypes().clear();
            // The list drops a repeated value. Distinct numbers keep a repeated name for the rule to report.
            types.forEach(name -> settings.getTypes()
                    .add(new NumberedName(name, -settings.getTypes().size())));
            ECollections.setEList(settings.getTags(), List.copyOf(EcoreUtil.copyAll(tags)));
            for (DeclarationKind kind : DeclarationKind.values()) {
                number(kind, before, settings, renamed.getOrDefault(kind, Map.of()));
            }
        });
        renamed.forEach((kind, names) -> renameInAssets(draft, kind, names));
    }

    /**
     * Renames declared types or tags, also in every asset. All are renamed at once, so one may take another's name.
     *
     * @param names the new names by the old ones
     */
    public static void rename(Draft draft, DeclarationKind kind, Map<String, String> names) {
        edit(draft, settings -> {
            List<NumberedName> declared = kind.in(settings);
            for (int position = 0; position < declared.size(); position++) {
                NumberedName old = declared.get(position);
                kind.set(settings, position, old.renamed(names.getOrDefault(old.name(), old.name())));
            }
        });
        renameInAssets(draft, kind, names);
    }

    /** Edits the asset settings, and raises the project's format if they then hold a number. */
    public static void edit(Draft draft, Consumer<AssetSettings> change) {
        AtomicBoolean holdsNumber = new AtomicBoolean();
        draft.editSection(Assets.SECTION, AssetSettings.class, settings -> {
            change.accept(settings);
            holdsNumber.set(Stream.of(DeclarationKind.values())
                    .anyMatch(kind -> kind.nextNumber(settings) > 1
                            || kind.in(settings).stream()
                                    .anyMatch(declared -> declared.written().isPresent())));
        });
        if (holdsNumber.get()) {
            draft.requireFormat(FORMAT_WITH_NUMBERS);
        }
    }

    private static void number(
            DeclarationKind kind, AssetSettings before, AssetSettings after, Map<String, String> renamed) {
        Map<String, NumberedName> kept = new HashMap<>();
        kind.in(before).stream()
                .filter(old -> !renamed.containsKey(old.name()))
                .forEach(old -> kept.put(Names.key(old.name()), old));
        renamed.forEach((from, to) -> kind.named(before, from).ifPresent(old -> kept.put(Names.key(to), old)));
        int next = kind.nextNumber(before);
        List<NumberedName> wanted = kind.in(after);
        for (int position = 0; position < wanted.size(); position++) {
            String name = wanted.get(position).name();
            NumberedName old = kept.remove(Names.key(name));
            kind.set(after, position, old == null ? new NumberedName(name, next++) : old.renamed(name));
        }
        kind.setNextNumber(after, next);
    }

    private static void renameInAssets(Draft draft, DeclarationKind kind, Map<String, String> names) {
        for (Asset asset : names.isEmpty() ? List.<Asset>of() : Assets.all(draft.project())) {
            names.forEach((old, name) -> {
                if (kind == DeclarationKind.TAG) {
                    Assets.tag(asset, old)
                            .ifPresent(tag -> draft.edit(Ref.to(asset), Asset.class)
                                    .getTags()
                                    .get(asset.getTags().indexOf(tag))
                                    .setName(name));
                } else if (asset.getType() != null && Names.key(asset.getType()).equals(Names.key(old))) {
                    draft.edit(Ref.to(asset), Asset.class).setType(name);
                }
            });
        }
    }
}
