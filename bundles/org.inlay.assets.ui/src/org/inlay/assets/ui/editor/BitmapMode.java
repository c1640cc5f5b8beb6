package org.inlay.assets.ui.editor;

import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.values.Alignment;
import org.inlay.assets.values.Decimal;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.Pixels;
import org.inlay.ui.canvas.BaseEditPart;

/** The editor mode for a bitmap. The user sets the alignment point on the image. */
final class BitmapMode extends AssetEditorMode {
    private final Bitmap bitmap;

    BitmapMode(AssetEditor editor, Bitmap bitmap) {
        super(editor);
        this.bitmap = bitmap;
    }

    @Override
    void createDetails(Composite row) {
        field(
                        row,
                        "Alignment",
                        150,
                        () -> bitmap.getAlign().toString(),
                        text -> align(text.isBlank() ? Alignment.MIDDLE : Alignment.parse(text)))
                .setToolTipText("As fractions of the size, from the top left");
        editor.button(row, "Middle", () -> align(Alignment.MIDDLE));
        editor.button(row, "Foot", () -> align(new Alignment(0.5, 1)));
    }

    @Override
    BaseEditPart<?> createContents() {
        return new BitmapEditPart(this, bitmap);
    }

    @Override
    String refreshDetails() {
        Pixels image = sources.image(asset);
        return image.width() + "x" + image.height() + " "
                + ImageFormat.named(asset.getSource()).orElseThrow() + ", aligned at pixel "
                + Decimal.rounded(bitmap.getAlign().x() * image.width(), 1) + ","
                + Decimal.rounded(bitmap.getAlign().y() * image.height(), 1);
    }

    @Override
    String hint() {
        return "Click or drag to set the point that a game places. The arrow keys move it by a pixel.";
    }

    @Override
    double firstZoom(Point room) {
        return fittingZoom(sources.image(asset).width(), sources.image(asset).height(), room);
    }

    @Override
    void arrowPressed(int right, int down) {
        unlessRefused(() -> sources.image(asset))
                .ifPresent(image -> align(BitmapEditPart.snapped(
                        bitmap.getAlign().x() * image.width() + right,
                        bitmap.getAlign().y() * image.height() + down,
                        image)));
    }

    void align(Alignment point) {
        if (!point.equals(bitmap.getAlign())) {
            edit("Set Alignment", () -> bitmap.setAlign(point));
        }
    }
}
