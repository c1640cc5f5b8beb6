package org.inlay.ui.canvas;

import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.graphics.Pixels;

/**
 * What a {@link Minimap} shows of a canvas.
 *
 * @param picture a small picture of the art
 * @param area the part of the canvas that the picture stands for, at the present zoom
 */
public record Overview(Pixels picture, Rectangle area) {}
