package org.inlay.godot;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Images and sounds, each with the {@code .import} file that tells Godot how to read it.
 *
 * <p>Godot rewrites that file, and keeps in it the resource's id and the settings that a user makes. So once it exists,
 * an export changes only whether a sound loops.
 */
public final class GodotImports {
    static final String SUFFIX = ".import";
    private static final Pattern LOOP = Pattern.compile("^(loop|edit/loop_mode)=.*", Pattern.MULTILINE);

    private GodotImports() {}

    /**
     * Returns a PNG and its settings, by path. With its own defaults, Godot would change the colours of faint pixels.
     */
    public static Map<String, byte[]> png(String path, byte[] png) {
        return withSettings(
                path, png, "texture", "CompressedTexture2D", "compress/mode=0\nprocess/fix_alpha_border=false");
    }

    /** Returns a WAV or an Ogg and its settings, by path. */
    static Map<String, byte[]> sound(String path, byte[] sound, boolean loops) {
        return path.endsWith(".ogg")
                ? withSettings(path, sound, "oggvorbisstr", "AudioStreamOggVorbis", "loop=" + loops)
                : withSettings(
                        path, sound, "wav", "AudioStreamWAV", "compress/mode=0\nedit/loop_mode=" + (loops ? 2 : 1));
    }

    /** Returns the settings that Godot has written, with the exported value for looping. */
    static byte[] merge(byte[] existing, byte[] exported) {
        Matcher loop = LOOP.matcher(new String(exported, StandardCharsets.ISO_8859_1));
        return loop.find()
                ? LOOP.matcher(new String(existing, StandardCharsets.ISO_8859_1))
                        .replaceFirst(loop.group())
                        .getBytes(StandardCharsets.ISO_8859_1)
                : existing;
    }

    private static Map<String, byte[]> withSettings(
            String path, byte[] content, String importer, String type, String parameters) {
        String settings =
                "[remap]\n\nimporter=\"" + importer + "\"\ntype=\"" + type + "\"\n\n[params]\n\n" + parameters + "\n";
        return Map.of(path, content, path + SUFFIX, settings.getBytes(StandardCharsets.UTF_8));
    }
}
