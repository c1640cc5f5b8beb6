package org.inlay.godot.maps;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.godot.GodotImports;
import org.inlay.godot.GodotText;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.resolved.ResolvedMap;

/** The scene of one map while it is written, with the images that it needs. */
final class MapSceneFile {
    /**
     * A node of the scene.
     *
     * @param path from the root, which is a dot
     */
    record SceneNode(String path, GodotText.Section section) {
        SceneNode set(String property, Object value) {
            section.set(property, value);
            return this;
        }

        SceneNode at(double x, double y) {
            return x == 0 && y == 0 ? this : set("position", GodotText.vector(x, y));
        }
        /** Hides the node, and multiplies its colours. */
        SceneNode styled(boolean isVisible, int tint, double opacity) {
            if (!isVisible) {
                set("visible", false);
            }
            int alpha = (int) Math.round((tint >>> 24) * Math.max(0, Math.min(1, opacity)));
            int colour = tint & 0xFFFFFF | alpha << 24;
            return colour == -1 ? this : set("modulate", GodotText.colour(colour));
        }
    }

    private final ResolvedMap map;
    private final Ref ref;
    private final Report report;
    private final GodotText text = GodotText.scene();
    private final Map<String, byte[]> files = new HashMap<>();
    private final Map<Pixels, GodotText.Literal> textures = new HashMap<>();
    private final Set<String> paths = new HashSet<>();

    MapSceneFile(ResolvedMap map, Report report) {
        this.map = map;
        this.ref = Ref.to(map.model());
        this.report = report;
    }

    ResolvedMap map() {
        return map;
    }

    GodotText text() {
        return text;
    }

    SceneNode root() {
        return new SceneNode(".", text.node(GodotText.nodeName(ref.name()), "Node2D", ""));
    }
    /** Adds a node under a name that is free among its siblings. */
    SceneNode node(SceneNode parent, String wanted, String type) {
        return named(parent, wanted, name -> text.node(name, type, parent.path));
    }
    /** Like {@link #node}, for a node that the caller writes under the name that it is given. */
    SceneNode named(SceneNode parent, String wanted, Function<String, GodotText.Section> write) {
        String prefix = parent.path.equals(".") ? "" : parent.path + "/";
        String name = Names.unique(GodotText.nodeName(wanted), taken -> !paths.add(prefix + taken));
        return new SceneNode(prefix + name, write.apply(name));
    }
    /** Returns an image as a texture. Its file is named after its content, so maps share it. */
    GodotText.Literal texture(Pixels pixels) {
        return textures.computeIfAbsent(pixels, first -> {
            byte[] png = StreamingPngWriter.encode(pixels);
            String path = "pictures/" + Sheets.hash(png) + ".png";
            files.putAll(GodotImports.png("maps/" + path, png));
            return text.external("Texture2D", path);
        });
    }
    /** Gives a node that draws the blend mode of its layer, if Godot has that. */
    SceneNode blended(SceneNode node, MapLayer layer) {
        return layer.getBlend() == Blend.ADD
                ? node.set("material", text.embed("CanvasItemMaterial", material -> material.set("blend_mode", 1)))
                : layer.getBlend() == Blend.MULTIPLY ? node.set("material", multiplying()) : node;
    }
    /** Godot's own material for this would multiply by transparent pixels too. */
    private GodotText.Literal multiplying() {
        GodotText.Literal shader = text.embed(
                "Shader",
                code -> code.set(
                        "code",
                        "shader_type canvas_item;\nrender_mode blend_mul;\nvoid fragment() { COLOR = vec4(mix(vec3(1.0), COLOR.rgb, COLOR.a), 1.0); }\n"));
        return text.embed("ShaderMaterial", material -> material.set("shader", shader));
    }
    /** @param message follows the map's name */
    void warn(String message) {
        report.addNotExported(map.art().project(), ref, ref + ": " + message);
    }

    Map<String, byte[]> finish() {
        files.put(GodotMaps.scenePath(ref.name()), text.bytes());
        return files;
    }

    /** Returns a script that lies in the export's own folder, and that maps share. */
    GodotText.Literal script(String name, String source) {
        files.put(name, source.getBytes(StandardCharsets.UTF_8));
        return text.external("Script", "../" + name);
    }
}
