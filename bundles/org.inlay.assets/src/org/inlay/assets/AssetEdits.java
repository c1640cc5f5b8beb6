package org.inlay.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetsFactory;
import org.inlay.assets.sound.SoundFiles;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageSequence;
import org.inlay.graphics.LfsPointer;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.values.Size;

/** Operations that create assets, or change many at once. */
public final class AssetEdits {
    /**
     * The type, tags and credits to set on several assets at once. An empty type, author or licence changes nothing.
     *
     * @param type is added to the project's settings if they do not declare it yet
     * @param tags values by tag name; an empty value removes the tag
     */
    public record AssetMetadata(String type, Map<String, String> tags, String author, String license) {}

    private AssetEdits() {}

    /**
     * Returns the given files, with each folder replaced by the files below it, except hidden ones and asset documents.
     */
    public static List<Path> listFiles(List<Path> places) {
        return places.stream()
                .flatMap(place -> Files.isDirectory(place)
                        ? new Folder(place)
                                .list().keySet().stream()
                                        .map(place::resolve)
                                        .filter(file ->
                                                !file.getFileName().toString().startsWith(".")
                                                        && !Names.extension(file.getFileName()
                                                                        .toString())
                                                                .equals(Assets.TYPE))
                        : Stream.of(place))
                .toList();
    }

    /**
     * Creates an asset from a file. A file from outside the project is copied next to the asset's document.
     *
     * @param name empty to name the asset after the file
     * @throws Refusal that names the file, if the file cannot be read as this kind
     */
    public static Ref add(Draft draft, Path file, Optional<String> name, AssetKind kind, AssetMetadata metadata) {
        Project project = draft.project();
        String fileName = file.getFileName().toString();
        byte[] bytes = readAndValidate(kind, file);
        ResourceType type = Assets.type(project);
        String stem = Names.stem(fileName);
        String chosen = name.orElseGet(() -> draft.freeName(
                type, Names.objection(stem).isEmpty() ? stem : Names.from(stem).orElse(Assets.TYPE)));
        Asset asset = AssetsFactory.eINSTANCE.createAsset();
        asset.setContent(kind.create());
        Names.labelFor(stem).filter(text -> name.isEmpty()).ifPresent(asset::setLabel);
        setMetadata(draft, asset, metadata);
        Ref ref = draft.create(type, chosen, asset);
        asset.setSource(copyInIfNeeded(draft, type.pathFor(chosen), file, bytes));
        return ref;
    }

    /**
     * Checks a file, and returns the features of its image that an asset of this kind would not show.
     *
     * @throws Refusal that names the file, if the file cannot be read as this kind
     */
    public static List<String> findOmissions(AssetKind kind, Path file) {
        byte[] bytes = readAndValidate(kind, file);
        try {
            return kind == AssetKind.BITMAP || kind == AssetKind.TILESET
                    ? ImageSequence.omissionsOfStill(bytes)
                    : List.of();
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }

    /** Creates a spritesheet asset from a sheet or an animation, or a world map asset from a map. */
    public static Ref add(Draft draft, Ref resource, AssetMetadata metadata) {
        Asset asset = AssetsFactory.eINSTANCE.createAsset();
        Assets.setReferencedResource(asset, draft.project().reference(resource));
        setMetadata(draft, asset, metadata);
        ResourceType type = Assets.type(draft.project());
        return draft.create(
                type, draft.freeName(type, Names.from(resource.name()).orElse(Assets.TYPE)), asset);
    }

    /**
     * Creates a spritesheet asset from an image file, together with its sheet.
     *
     * @param cell the size of a sprite, unless the image belongs to a sheet already
     */
    public static Ref addSpritesheet(Draft draft, SpritesheetImage image, Size cell, AssetMetadata metadata) {
        Asset asset = AssetsFactory.eINSTANCE.createAsset();
        setMetadata(draft, asset, metadata);
        Assets.setReferencedResource(asset, image.sheetIn(draft, cell, asset));
        Names.labelFor(Names.stem(image.file().getFileName().toString())).ifPresent(asset::setLabel);
        ResourceType type = Assets.type(draft.project());
        return draft.create(type, draft.freeName(type, SheetEdits.nameFor(image.file())), asset);
    }

    /** Makes an asset of any kind a spritesheet of an image file. Its earlier source or sheet stays in the project. */
    public static ChangeSet makeSpritesheet(Project project, Ref ref, SpritesheetImage image, Size cell) {
        Draft draft = project.draft();
        Asset asset = draft.edit(ref, Asset.class);
        asset.setSource(null);
        Assets.setReferencedResource(asset, image.sheetIn(draft, cell, asset));
        return draft.changes("Cut " + image.file().getFileName() + " into sprites");
    }

    /** Makes a text asset with an empty file. */
    public static Ref addText(Draft draft, String name, AssetMetadata metadata) {
        Asset asset = AssetsFactory.eINSTANCE.createAsset();
        asset.setContent(AssetKind.TEXT.create());
        setMetadata(draft, asset, metadata);
        ResourceType type = Assets.type(draft.project());
        Ref ref = draft.create(type, name, asset);
        asset.setSource(copyBeside(draft, type.pathFor(name), "txt", new byte[0]));
        return ref;
    }

    /** Replaces an asset's source file. A file from outside the project is copied in. */
    public static ChangeSet replaceSource(Project project, Ref ref, Path file) {
        Draft draft = project.draft();
        Asset asset = draft.edit(ref, Asset.class);
        asset.setSource(copyInIfNeeded(
                draft, Assets.documentOf(asset).path(), file, readAndValidate(AssetKind.of(asset), file)));
        return draft.changes("Set the source of " + ref);
    }

    public static ChangeSet setMetadata(Project project, List<Ref> refs, AssetMetadata metadata) {
        Draft draft = project.draft();
        refs.forEach(ref -> setMetadata(draft, draft.edit(ref, Asset.class), metadata));
        return draft.changes("Tag " + Wording.shortList(refs, 3));
    }

    private static void setMetadata(Draft draft, Asset asset, AssetMetadata metadata) {
        Vocabulary vocabulary = Vocabulary.of(Assets.settings(draft.project()));
        if (!metadata.type.isBlank()) {
            asset.setType(vocabulary.type(metadata.type.strip()).orElseGet(() -> {
                VocabularyEdits.declareType(draft, metadata.type.strip());
                return metadata.type.strip();
            }));
        }
        metadata.tags.forEach((name, value) -> {
            if (!value.isBlank()) {
                TagScale scale =
                        vocabulary.tag(name).orElseThrow(() -> Refusal.badInput(vocabulary.whyUnknownTag(name)));
                Vocabulary.whyInvalidValue(scale, value).ifPresent(reason -> {
                    throw Refusal.badInput(reason);
                });
            }
            Assets.setTag(asset, name, value);
        });
        Optional.of(metadata.author).filter(text -> !text.isBlank()).ifPresent(asset::setAuthor);
        Optional.of(metadata.license).filter(text -> !text.isBlank()).ifPresent(asset::setLicense);
    }

    /** Copies a file in if it is hidden or outside the project. Returns its path relative to the document. */
    private static String copyInIfNeeded(Draft draft, String document, Path file, byte[] bytes) {
        Folder folder = draft.project().folder();
        Path place = file.toAbsolutePath().normalize();
        if (place.startsWith(folder.root()) && !("/" + folder.pathOf(place)).contains("/.")) {
            return Names.relative(document, folder.pathOf(place));
        }
        return copyBeside(draft, document, Names.extension(file.getFileName().toString()), bytes);
    }

    private static String copyBeside(Draft draft, String document, String extension, byte[] bytes) {
        Project project = draft.project();
        // A copy with the extension of a document type would be read as a document.
        boolean isTaken = project.types().all().stream()
                .anyMatch(type -> type.documentOf("any." + extension).isPresent());
        String suffix = (extension.isEmpty() ? "" : "." + extension) + (isTaken ? ".bin" : "");
        String name = Names.unique(
                        Names.stem(document), stem -> project.folder().exists(Names.beside(document, stem + suffix)))
                + suffix;
        draft.write(Names.beside(document, name), bytes);
        return name;
    }

    static byte[] readAndValidate(AssetKind kind, Path file) {
        Folder folder = new Folder(file.toAbsolutePath().getParent());
        String name = file.getFileName().toString();
        byte[] bytes = folder.read(name).orElseThrow(() -> Refusal.badInput("there is no file " + file));
        try {
            LfsPointer.requireNotPointer(bytes);
            switch (kind) {
                case BITMAP, TILESET -> ImageFiles.decode(name, bytes);
                case SOUND -> SoundFiles.inspect(name, bytes);
                case FONT -> AssetSources.bake(name, bytes, AssetsFactory.eINSTANCE.createTypeface());
                case TEXT -> folder.readText(name);
                case SPRITESHEET, WORLD_MAP ->
                    throw Refusal.badInput("a " + kind + " is made from a resource of the project, not from a file");
                default -> {
                    // Any bytes will do.
                }
            }
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
        return bytes;
    }
}
