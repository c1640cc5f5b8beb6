package org.inlay.sprites.ui.tile;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.edits.AutotileLayout;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/** Gives a terrain new art from an autotile image, such as the three frames of its water. */
final class TerrainRedrawOperation {
    private TerrainRedrawOperation() {}

    static void chooseImageAndRun(OpenProject open, Ref terrain) {
        FileDialog dialog = new FileDialog(RefusalDialogs.shell(), SWT.OPEN);
        dialog.setText("Redraw " + terrain.name());
        dialog.setFilterExtensions(new String[] {"*.png;*.PNG;*.aseprite;*.ase"});
        Optional.ofNullable(dialog.open())
                .filter(file -> Operations.saveAll(open))
                .ifPresent(file -> Operations.runInBackground(
                        open, "Redrawing " + terrain.name(), saved -> redraw(saved, terrain, Path.of(file))));
    }

    private static ChangeSet redraw(Project project, Ref terrain, Path source) {
        int block = project.settings().tileSize();
        Pixels drawn = SheetEdits.decodePng(source.toString(), SheetEdits.readImage(source));
        AutotileLayout layout = AutotileLayout.recognise(drawn, block);
        Pixels image = Autotile.enlarged(drawn, layout, block);
        Draft draft = project.draft();
        new Autotile(image, layout, block)
                .redraw(draft, terrain, SheetEdits.nameFor(source), ImageFiles.encodePng(image));
        return draft.changes("Redraw " + terrain);
    }
}
