package org.inlay.assets;

import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.AssetsPackage.Literals;
import org.inlay.assets.model.Content;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.graphics.ImageFormat;

/** The kinds of asset. */
public enum AssetKind {
    BITMAP("Bitmap", Literals.BITMAP),
    SOUND("Sound", Literals.SOUND),
    SPRITESHEET("Spritesheet", Literals.SPRITESHEET),
    TILESET("Tileset", Literals.TILESET),
    FONT("Font", Literals.TYPEFACE),
    TEXT("Text", Literals.PROSE),
    FILE("File", Literals.BLOB),
    WORLD_MAP("World map", Literals.WORLD_MAP);

    private final String label;
    private final EClass eClass;

    AssetKind(String label, EClass eClass) {
        this.label = label;
        this.eClass = eClass;
    }

    /** Returns an asset's kind. A kind that a plug-in defines counts as {@link #FILE}. */
    public static AssetKind of(Asset asset) {
        return Stream.of(values())
                .filter(kind -> kind.eClass.isInstance(asset.getContent()))
                .findFirst()
                .orElse(FILE);
    }

    /** Returns the default kind for a file, judged by its extension. */
    public static AssetKind forFile(String name) {
        return switch (Names.extension(name)) {
            case "wav", "ogg" -> SOUND;
            case "ttf", "otf" -> FONT;
            case "txt", "md", "json", "csv", "xml", "ini", "lua", "glsl" -> TEXT;
            default -> ImageFormat.named(name).isPresent() ? BITMAP : FILE;
        };
    }

    public String label() {
        return label;
    }

    /** Whether assets of this kind are made from a file, rather than from another resource. */
    public boolean hasSource() {
        return this != SPRITESHEET && this != WORLD_MAP;
    }

    public Content create() {
        return (Content) EcoreUtil.create(eClass);
    }

    /** Returns the kind's name as written in documents and in the pack. */
    @Override
    public String toString() {
        return Kinds.name(eClass);
    }
}
