package org.inlay.assets;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.model.AssetsFactory;
import org.inlay.assets.model.AssetsPackage;
import org.inlay.assets.model.Content;
import org.inlay.assets.model.Tag;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Atlas;
import org.inlay.sprites.model.BlockMap;

/** Looks up a project's assets and asset settings, and reads and sets an asset's tags and source. */
public final class Assets {
    /** The name of the resource type. */
    public static final String TYPE = "asset";
    /** The key of the settings in {@code inlay.yaml}. */
    public static final String SECTION = "assets";

    private Assets() {}

    /** @throws Refusal if the project or a plug-in defines its own type named {@code asset} */
    public static ResourceType type(Project project) {
        return project.types()
                .of(AssetsPackage.Literals.ASSET)
                .orElseThrow(
                        () -> Refusal.of(
                                "another type has the name or the extension \"asset\" here, so there are no tagged assets; rename that type"));
    }

    /** Returns all assets sorted by name, including unreadable ones. */
    public static List<Ref> refs(Project project) {
        return project.types().of(AssetsPackage.Literals.ASSET).stream()
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref)
                .toList();
    }

    /** Returns the readable assets, sorted by name. */
    public static List<Asset> all(Project project) {
        return refs(project).stream()
                .flatMap(ref -> project.resolve(ref).stream())
                .map(Asset.class::cast)
                .distinct()
                .toList();
    }

    public static String nameOf(Asset asset) {
        return documentOf(asset).ref().name();
    }

    public static Document documentOf(Asset asset) {
        return (Document) asset.eResource();
    }

    /** @throws Refusal with the errors, if the settings have any */
    public static AssetSettings settings(Project project) {
        return project.section(SECTION, AssetSettings.class)
                .orElseThrow(() -> Refusal.of(
                        "what " + Settings.FILE + " says under \"" + SECTION + "\" must be corrected first",
                        project.problems().stream()
                                .filter(problem -> problem.isError()
                                        && problem.location().file().equals(Settings.FILE))
                                .toList()));
    }

    /**
     * @throws IllegalArgumentException if a setting is out of range, which cannot happen with a project's checked
     *     settings
     */
    public static Atlas.Options atlasOptions(AssetSettings settings) {
        return new Atlas.Options(
                settings.getPageSize(),
                settings.getPadding(),
                settings.getExtrude(),
                settings.isPowerOfTwo(),
                settings.isTrim());
    }

    /** Finds an asset's tag by name, ignoring letter case. */
    public static Optional<Tag> tag(Asset asset, String name) {
        return asset.getTags().stream()
                .filter(tag -> Names.key(tag.getName()).equals(Names.key(name)))
                .findFirst();
    }

    /** Sets a tag's value. A blank value removes the tag. */
    public static void setTag(Asset asset, String name, String value) {
        if (value.isBlank()) {
            tag(asset, name).ifPresent(asset.getTags()::remove);
            return;
        }
        tag(asset, name)
                .orElseGet(() -> {
                    Tag tag = AssetsFactory.eINSTANCE.createTag();
                    tag.setName(name);
                    asset.getTags().add(tag);
                    return tag;
                })
                .setValue(value.strip());
    }

    /** Formats an asset's tags as {@code height=3 leaves=none}. */
    public static String describeTags(Asset asset) {
        return asset.getTags().stream()
                .map(tag -> tag.getName() + "=" + tag.getValue())
                .collect(Collectors.joining(" "));
    }

    /**
     * Returns the source path as written in the document or, for a kind without a source file, the referenced resource.
     */
    public static String describeSource(Asset asset) {
        return AssetKind.of(asset).hasSource()
                ? Objects.toString(asset.getSource(), "")
                : referencedResource(asset)
                        .map(resource -> Ref.to(resource).toString())
                        .orElse("");
    }

    /**
     * Returns the sheet, animation or map that a spritesheet or world map asset refers to. The result may be a proxy.
     */
    public static Optional<EObject> referencedResource(Asset asset) {
        return AssetKind.of(asset).hasSource()
                ? Optional.empty()
                : asset.getContent().eCrossReferences().stream().findFirst();
    }

    /** Makes an asset refer to a resource. The asset becomes a world map for a map, and otherwise a spritesheet. */
    public static void setReferencedResource(Asset asset, EObject resource) {
        Content content = (resource instanceof BlockMap ? AssetKind.WORLD_MAP : AssetKind.SPRITESHEET).create();
        content.eSet(
                content.eClass().getEAllReferences().stream()
                        .filter(reference -> reference.getEReferenceType().isInstance(resource))
                        .findFirst()
                        .orElseThrow(() -> Refusal.of("an asset can refer to a sheet, an animation or a map, and "
                                + Ref.to(resource) + " is none")),
                resource);
        asset.setContent(content);
    }
}
