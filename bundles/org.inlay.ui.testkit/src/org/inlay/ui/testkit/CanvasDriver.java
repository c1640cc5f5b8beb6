package org.inlay.ui.testkit;

import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.PixelViewer;

/** Drives a canvas with mouse and key events. Points are in the coordinates of its control. */
public record CanvasDriver(Ide ide, PixelViewer viewer) {
    /** The control of the canvas. */
    public Control control() {
        return viewer.getControl();
    }

    /** The editor or dialog around the canvas. */
    public Composite container() {
        return control().getShell() == ide.shell()
                ? control().getParent().getParent().getParent()
                : control().getShell();
    }

    /** The part that stands for the whole model. */
    public BaseEditPart<?> contents() {
        return (BaseEditPart<?>) viewer.getContents();
    }

    /** A point of a part, given as fractions of its size. */
    public Point pointOn(BaseEditPart<?> part, double across, double down) {
        // New contents are laid out by a posted task. Until then the pointer would hit no part.
        viewer.flush();
        org.eclipse.draw2d.geometry.Rectangle area =
                part.area().getTranslated(viewer.visibleArea().getLocation().negate());
        return new Point(area.x + (int) (area.width * across), area.y + (int) (area.height * down));
    }

    /** The middle of a part. */
    public Point pointOn(BaseEditPart<?> part) {
        return pointOn(part, 0.5, 0.5);
    }

    /** Clicks with the left button. */
    public void click(Point at) {
        click(at, SWT.NONE);
    }

    /** Clicks with the left button while modifier keys, such as {@code SWT.SHIFT}, are held. */
    public void click(Point at, int modifiers) {
        mouse(SWT.MouseMove, at, 0, modifiers);
        mouse(SWT.MouseDown, at, 1, modifiers);
        mouse(SWT.MouseUp, at, 1, modifiers | SWT.BUTTON1);
        ide.settle();
    }

    /** Double-clicks with the left button. */
    public void doubleClick(Point at) {
        click(at);
        mouse(SWT.MouseDown, at, 1, SWT.NONE);
        mouse(SWT.MouseDoubleClick, at, 1, SWT.NONE);
        mouse(SWT.MouseUp, at, 1, SWT.BUTTON1);
        ide.settle();
    }

    /** Drags with the left button while modifier keys, or {@code SWT.NONE}, are held. */
    public void drag(Point from, Point to, int modifiers) {
        mouse(SWT.MouseMove, from, 0, modifiers);
        mouse(SWT.MouseDown, from, 1, modifiers);
        mouse(SWT.MouseMove, new Point((from.x + to.x) / 2, (from.y + to.y) / 2), 0, modifiers | SWT.BUTTON1);
        mouse(SWT.MouseMove, to, 0, modifiers | SWT.BUTTON1);
        mouse(SWT.MouseUp, to, 1, modifiers | SWT.BUTTON1);
        ide.settle();
    }

    /** What the tooltip says with the pointer at a point. */
    public String hover(Point at) {
        mouse(SWT.MouseMove, at, 0, SWT.NONE);
        return control().getToolTipText();
    }

    /** Sends one mouse event, and does not wait for its effects. The type and the state are SWT's. */
    public void mouse(int type, Point at, int button, int state) {
        Event event = new Event();
        event.x = at.x;
        event.y = at.y;
        event.button = button;
        event.count = 1;
        event.stateMask = state;
        control().notifyListeners(type, event);
    }

    /** Presses a key, given as SWT's modifiers and key code. */
    public void press(int key) {
        ide.press(control(), key);
    }

    /** Clicks the tool bar item of the action with this text. */
    public void clickTool(String tool) {
        Widgets.clickTool(container(), tool);
        ide.settle();
    }

    /** Presses Ctrl+S, and waits for the build that follows. */
    public void save() {
        press(SWT.MOD1 | 's');
        ide.awaitBuild();
    }

    /** The colour on screen at a point, opaque. */
    public int colourAt(Point at) {
        Image image = new Image(
                control().getDisplay(), control().getSize().x, control().getSize().y);
        GC gc = new GC(image);
        try {
            ((FigureCanvas) control()).getLightweightSystem().getRootFigure().paint(new SWTGraphics(gc));
            ImageData data = image.getImageData();
            RGB colour = data.palette.getRGB(data.getPixel(at.x, at.y));
            return 0xFF000000 | colour.red << 16 | colour.green << 8 | colour.blue;
        } finally {
            gc.dispose();
            image.dispose();
        }
    }

    /** Returns a driver for the canvas of a dialog. */
    public static CanvasDriver in(Ide ide, Shell dialog) {
        return new CanvasDriver(
                ide,
                PixelViewer.of(Widgets.all(dialog, FigureCanvas.class).get(0)).orElseThrow());
    }
}
