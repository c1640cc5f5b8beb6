package org.inlay.product;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.inlay.graphics.Pixels;
import org.inlay.ui.widgets.PixelImages;

/** The splash screen. Eclipse's own needs Eclipse's native launcher, which Inlay does not use. */
final class SplashWindow {
    private static final int ZOOM = 2;

    private final Shell shell;

    SplashWindow(Display display) {
        Pixels art = Branding.picture("splash.png");
        shell = new Shell(display, SWT.NO_TRIM);
        shell.setText("Inlay");
        Image image = new Image(display, PixelImages.toImageData(art.scaled(art.width() * ZOOM, art.height() * ZOOM)));
        shell.setBackgroundImage(image);
        shell.addDisposeListener(event -> image.dispose());
        Rectangle screen = display.getPrimaryMonitor().getBounds();
        Rectangle size = image.getBounds();
        shell.setBounds(
                screen.x + (screen.width - size.width) / 2,
                screen.y + (screen.height - size.height) / 2,
                size.width,
                size.height);
        shell.open();
        while (display.readAndDispatch()) {
            shell.update();
        }
    }

    void close() {
        shell.dispose();
    }
}
