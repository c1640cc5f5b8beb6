package org.inlay.assets.ui.editor;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.eclipse.jface.util.TransferDropTargetListener;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.DropTargetListener;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.inlay.ui.wizards.NewWizards;

/** Accepts a file that is dropped on a canvas. Of several, it takes the first. */
final class FileDropListener extends DropTargetAdapter implements TransferDropTargetListener {
    private final DropTargetListener files;

    FileDropListener(Consumer<Path> action) {
        files = NewWizards.fileDrop(dropped -> dropped.stream().findFirst().ifPresent(action));
    }

    @Override
    public Transfer getTransfer() {
        return FileTransfer.getInstance();
    }

    @Override
    public boolean isEnabled(DropTargetEvent event) {
        return true;
    }

    @Override
    public void dragOver(DropTargetEvent event) {
        files.dragOver(event);
    }

    @Override
    public void drop(DropTargetEvent event) {
        files.drop(event);
    }
}
