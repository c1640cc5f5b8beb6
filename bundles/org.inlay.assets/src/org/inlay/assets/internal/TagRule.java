package org.inlay.assets.internal;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.assets.Assets;
import org.inlay.assets.TagScale;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.VocabularyEdits;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.AssetsPackage;
import org.inlay.assets.model.Tag;
import org.inlay.core.Findings;
import org.inlay.core.Fix;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;

/**
 * Checks that an asset's type and tags are in the project's vocabulary. Reports nothing while the settings have errors.
 */
public final class TagRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Asset asset = (Asset) root;
        findings.project()
                .section(Assets.SECTION, AssetSettings.class)
                .map(Vocabulary::of)
                .ifPresent(vocabulary -> {
                    checkType(asset, vocabulary, findings);
                    asset.getTags().forEach(tag -> checkTag(tag, vocabulary, findings));
                });
    }

    private static void checkType(Asset asset, Vocabulary vocabulary, Findings findings) {
        String type = asset.getType();
        if (type == null) {
            findings.error(
                    asset,
                    "asset-type",
                    "a game asks for an asset by its type, and this has none; add one, such as \"type: "
                            + vocabulary.types().stream().findFirst().orElse("Tree") + "\"");
        } else if (vocabulary.type(type).isEmpty()) {
            findings.error(asset, AssetsPackage.Literals.ASSET__TYPE, "asset-type", vocabulary.whyUnknownType(type));
            Wording.nearest(type, vocabulary.types())
                    .ifPresent(near ->
                            findings.offer("Change to " + near, asset, Asset.class, copy -> copy.setType(near)));
            findings.offer(new Fix(
                    "Declare the asset type " + type, false, draft -> VocabularyEdits.declareType(draft, type)));
        }
    }

    private static void checkTag(Tag tag, Vocabulary vocabulary, Findings findings) {
        Optional<TagScale> scale = vocabulary.tag(tag.getName());
        if (scale.isPresent()) {
            Vocabulary.whyInvalidValue(scale.get(), tag.getValue())
                    .ifPresent(reason -> findings.error(tag, "tag-value", reason));
            return;
        }
        findings.error(tag, "unknown-tag", vocabulary.whyUnknownTag(tag.getName()));
        Wording.nearest(tag.getName(), vocabulary.tagNames())
                .filter(near -> Assets.tag((Asset) tag.eContainer(), near).isEmpty())
                .ifPresent(near -> findings.offer("Change to " + near, tag, Tag.class, copy -> copy.setName(near)));
        findings.offer("Take the tag off", tag, Tag.class, EcoreUtil::remove);
    }
}
