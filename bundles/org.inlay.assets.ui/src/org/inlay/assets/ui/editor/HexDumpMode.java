package org.inlay.assets.ui.editor;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.widgets.Composite;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;

/** The editor mode for a plain file, which shows a hex dump. */
final class HexDumpMode extends AssetEditorMode {
    private static final int BYTES_PER_LINE = 16;
    private static final int LINE_HEIGHT = 20;

    private byte[] bytes;
    private long revision;

    HexDumpMode(AssetEditor editor) {
        super(editor);
    }

    /** Formats one line of the dump: the offset, the bytes in hexadecimal, and the bytes as ASCII. */
    static String line(byte[] file, int start) {
        int end = Math.min(file.length, start + BYTES_PER_LINE);
        return "%08X  %-47s  %s"
                .formatted(
                        start,
                        HexFormat.ofDelimiter(" ").withUpperCase().formatHex(file, start, end),
                        new String(file, start, end - start, StandardCharsets.ISO_8859_1).replaceAll("[^ -~]", "."));
    }

    @Override
    void createDetails(Composite row) {
        // A plain file has no settings.
    }

    @Override
    BaseEditPart<?> createContents() {
        return new AssetSourceEditPart<>(this, this::bytes) {
            @Override
            Dimension sizeOf(byte[] file) {
                int width = FigureUtilities.getStringExtents(
                                line(new byte[BYTES_PER_LINE], 0), JFaceResources.getTextFont())
                        .width;
                return new Dimension(width, (file.length + BYTES_PER_LINE - 1) / BYTES_PER_LINE * LINE_HEIGHT)
                        .expand(2 * MARGIN, 2 * MARGIN);
            }

            @Override
            void paint(CanvasGraphics gc, byte[] file) {
                gc.graphics().setFont(JFaceResources.getTextFont());
                for (int row = Math.max(0, (gc.clip().y - MARGIN) / LINE_HEIGHT);
                        row * BYTES_PER_LINE < file.length
                                && row * LINE_HEIGHT < gc.clip().bottom();
                        row++) {
                    gc.drawText(
                            line(file, row * BYTES_PER_LINE),
                            new Rectangle(MARGIN, MARGIN + row * LINE_HEIGHT, 0, LINE_HEIGHT),
                            gc.palette().ink());
                }
            }
        };
    }

    @Override
    String refreshDetails() {
        return String.format(Locale.ROOT, "%,d %s", bytes().length, bytes().length == 1 ? "byte" : "bytes");
    }

    @Override
    String hint() {
        return "The pack holds these bytes as they are.";
    }

    private byte[] bytes() {
        long now = project.snapshot().revision(sources.path(asset));
        if (bytes == null || now != revision) {
            bytes = sources.bytes(asset);
            revision = now;
        }
        return bytes;
    }
}
