package org.inlay.bake.formats;

import java.nio.file.Path;
import java.util.List;
import org.inlay.bake.formats.cal3d.Cal3dReader;
import org.inlay.bake.formats.gltf.GltfReader;
import org.inlay.bake.rig.Model;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;

/** Reads a model with the reader that its file extension calls for. */
public final class ModelFiles {
    public static final List<String> EXTENSIONS = List.of("cfg", "gltf", "glb");

    private ModelFiles() {}

    /**
     * @param shown the file's path as messages print it
     * @throws Refusal naming the file at fault and the cause
     */
    public static Model read(Path file, String shown) {
        String extension = Names.extension(String.valueOf(file.getFileName()));
        if (!EXTENSIONS.contains(extension)) {
            throw Refusal.badInput(shown + " is no model; name a Cal3D .cfg, a .gltf or a .glb");
        }
        ModelFolder folder = new ModelFolder(file, shown);
        return folder.read(
                folder.mainFile(),
                bytes -> extension.equals("cfg")
                        ? new Cal3dReader(folder).read(bytes)
                        : new GltfReader(folder).read(bytes));
    }
}
