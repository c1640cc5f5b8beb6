package org.inlay.godot;

import org.inlay.core.exchange.RecordingExporter;
import org.inlay.core.exchange.SharedFiles;
import org.inlay.core.files.ChangeSet;
import org.inlay.engines.GameExporter;
import org.inlay.engines.GameFiles;
import org.inlay.godot.maps.GodotMaps;

/**
 * Writes a project as resources of Godot 4. Paths between the files are relative, so the folder may lie anywhere in a
 * Godot project.
 */
public final class GodotExporter extends GameExporter implements SharedFiles, RecordingExporter {
    private ChangeSet projectChanges;

    @Override
    public ChangeSet projectChanges() {
        return projectChanges;
    }

    @Override
    protected void addFiles(GameFiles files) {
        GodotAssets.addTo(files);
        projectChanges = GodotMaps.addTo(files);
        GodotAnimations.addTo(files);
        GodotEntities.addTo(files);
        GodotConstants.addTo(files);
        GodotOmissions.addTo(files);
    }

    @Override
    public boolean isShared(String path) {
        return path.endsWith(GodotImports.SUFFIX);
    }

    @Override
    public byte[] merge(byte[] existing, byte[] exported) {
        return GodotImports.merge(existing, exported);
    }
}
