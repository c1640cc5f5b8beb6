package org.inlay.assets;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Typeface;
import org.inlay.assets.sound.SoundFiles;
import org.inlay.assets.sound.SoundFormat;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.BakedFont;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.LfsPointer;
import org.inlay.graphics.Pixels;

/**
 * Reads and decodes the source files of a project's assets. A decoded value is cached until its file changes or memory
 * runs short. If a source is unusable, each method throws a {@link Refusal} that names the file and the cause.
 */
public final class AssetSources {
    public static final int MAX_FONT_SIZE = 512;

    private interface Decoder<T> {
        T decode(String path) throws IOException;
    }

    /** A cached result of decoding: the value, or the refusal that was thrown. */
    private record CacheEntry(long revision, Object parameters, SoftReference<Object> outcome) {}

    private final Project project;
    private final Map<List<Object>, CacheEntry> cache = new HashMap<>();

    private AssetSources(Project project) {
        this.project = project;
    }

    public static AssetSources of(Project project) {
        return project.service(AssetSources.class, AssetSources::new);
    }

    /** Returns the project-relative path of an asset's source, after checking that the file exists in the project. */
    public String path(Asset asset) {
        String source = asset.getSource();
        if (source == null || source.isBlank()) {
            throw Refusal.badInput("a " + AssetKind.of(asset) + " needs a source; name its file");
        }
        String path = Assets.documentOf(asset).sibling(source);
        if (source.matches("(?s)([A-Za-z]:|[/\\\\]).*")
                || path.startsWith("../")
                || project.folder().exists(path) && isLinkOutsideProject(path)) {
            throw Refusal.badInput("the source " + source
                    + " lies outside the project; copy it in, and name it relative to this file");
        }
        if (source.contains("\\")) {
            throw Refusal.badInput(
                    "the source " + source + " has a backslash, which only Windows reads; write / instead");
        }
        if (("/" + path).matches("(?s).*/\\.[^/]*/.*")) {
            throw Refusal.badInput(
                    "the source " + path + " lies in a hidden folder, where its changes would not be seen; move it");
        }
        if (!project.folder().exists(path)) {
            throw Refusal.badInput("the source " + path + " is missing"
                    + Wording.didYouMean(path.substring(path.lastIndexOf('/') + 1), siblingFileNames(path)));
        }
        return path;
    }

    public byte[] bytes(Asset asset) {
        return read(path(asset));
    }

    public String text(Asset asset) {
        bytes(asset); // refuses a Git LFS pointer
        return project.folder().readText(path(asset)).orElse("");
    }

    public Pixels image(Asset asset) {
        return decodeCached(asset, Pixels.class, "", "", path -> ImageFiles.decode(path, read(path)));
    }

    public SoundFormat sound(Asset asset) {
        return decodeCached(asset, SoundFormat.class, "", "", path -> SoundFiles.inspect(path, read(path)));
    }

    /** Returns a sound's file as a game should get it: with {@link SoundFiles#withTrueLengths true lengths}. */
    public byte[] soundFile(Asset asset) {
        return SoundFiles.withTrueLengths(bytes(asset));
    }

    public BakedFont font(Asset asset, Typeface settings) {
        if (settings.getSize() < 1 || settings.getSize() > MAX_FONT_SIZE) {
            throw Refusal.badInput("the size of a font is from 1 to " + MAX_FONT_SIZE + ", not " + settings.getSize());
        }
        Object user = settings.eContainer() == asset ? Assets.nameOf(asset) : "";
        return decodeCached(
                asset,
                BakedFont.class,
                user,
                List.of(settings.getSize(), settings.getCharacters(), settings.isSmooth()),
                path -> bake(path, read(path), settings));
    }

    static BakedFont bake(String name, byte[] file, Typeface settings) throws IOException {
        BakedFont font =
                BakedFont.of(file, settings.getSize(), settings.getCharacters().codePoints(), settings.isSmooth());
        if (AssetKind.forFile(name) != AssetKind.FONT) {
            throw new IOException("it is a font, so its name must end in .ttf or .otf");
        }
        return font;
    }

    /**
     * @param user part of the cache key, so that callers who decode one file with different parameters each get an
     *     entry
     */
    private <T> T decodeCached(Asset asset, Class<T> kind, Object user, Object parameters, Decoder<T> decoder) {
        String path = path(asset);
        List<Object> key = List.of(path, kind, user);
        CacheEntry last = cache.get(key);
        Object outcome =
                last != null && last.revision == project.snapshot().revision(path) && last.parameters.equals(parameters)
                        ? last.outcome.get()
                        : null;
        if (outcome == null) {
            try {
                outcome = decoder.decode(path);
            } catch (IOException e) {
                outcome = Refusal.cannotRead(path, e);
            }
            cache.put(key, new CacheEntry(project.snapshot().revision(path), parameters, new SoftReference<>(outcome)));
        }
        if (outcome instanceof Refusal refusal) {
            throw refusal;
        }
        return kind.cast(outcome);
    }

    private byte[] read(String path) {
        try {
            return LfsPointer.requireNotPointer(project.folder()
                    .read(path)
                    .orElseThrow(() -> Refusal.badInput("the source " + path + " is missing")));
        } catch (IOException e) {
            throw Refusal.cannotRead(path, e);
        }
    }

    /**
     * Whether a symbolic link leads out of the project. Such a link could put any file on this machine into the pack.
     */
    private boolean isLinkOutsideProject(String path) {
        Path root = project.folder().root();
        try {
            return !root.resolve(path).toRealPath().startsWith(root.toRealPath());
        } catch (IOException notWrittenYet) {
            return false;
        }
    }

    private List<String> siblingFileNames(String path) {
        return project.folder().namesIn(Names.beside(path, "")).stream()
                .filter(name -> !Names.extension(name).equals(Assets.TYPE))
                .toList();
    }
}
