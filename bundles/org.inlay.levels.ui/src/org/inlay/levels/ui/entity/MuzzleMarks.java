package org.inlay.levels.ui.entity;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.swt.SWT;
import org.inlay.core.Kinds;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.model.Aim;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.play.Actor;
import org.inlay.levels.ui.StagePainter;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.Facings;
import org.inlay.sprites.model.Facing;
import org.inlay.ui.canvas.CanvasGraphics;

/** Draws each weapon of an actor as a handle at its muzzle and a line for each bullet or beam of a shot. */
record MuzzleMarks(Actor actor, StagePainter painter) {
    /** The length of a bullet's line, in screen pixels. A beam's line has the beam's own length. */
    private static final int RAY = 140;

    private static final int RADIUS = 5;
    private static final int MAX_RAYS = 360;
    private static final int MAX_BEAM = 4000;
    private static final int LABEL_GAP = 4;
    private static final int LABEL_ALPHA = 200;

    void draw(CanvasGraphics gc) {
        Graphics graphics = gc.graphics();
        graphics.pushState();
        graphics.setAntialias(SWT.ON);
        weapons().forEach(weapon -> drawRays(gc, weapon, muzzleOf(weapon)));
        graphics.setForegroundColor(gc.palette().alert());
        graphics.setBackgroundColor(gc.palette().band());
        graphics.setLineStyle(SWT.LINE_SOLID);
        graphics.setLineWidth(2);
        for (Point muzzle : muzzles()) {
            graphics.fillOval(muzzle.x - RADIUS, muzzle.y - RADIUS, 2 * RADIUS, 2 * RADIUS);
            graphics.drawOval(muzzle.x - RADIUS, muzzle.y - RADIUS, 2 * RADIUS, 2 * RADIUS);
        }
        graphics.popState();
    }

    /** Returns the weapon whose muzzle is at a point of the canvas. Of several, it is the one drawn last. */
    Optional<ResolvedComponent> weaponAt(Point at) {
        return weapons().stream()
                .filter(weapon -> StagePainter.isNear(muzzleOf(weapon), at))
                .reduce((below, above) -> above);
    }

    /** Returns the canvas positions of the muzzles. */
    List<Point> muzzles() {
        return weapons().stream().map(this::muzzleOf).toList();
    }

    /** An aim at the player is dashed, and drawn as it is without a player: the way that the actor faces. */
    private void drawRays(CanvasGraphics gc, ResolvedComponent weapon, Point muzzle) {
        Aim aim = weapon.value(Literals.WEAPON__AIM, Aim.class);
        double ahead = Math.PI
                / 4
                * Facings.CLOCKWISE.indexOf(actor.entity().valueOrDefault(Literals.APPEARANCE__FACING, Facing.class));
        double middle = (aim == Aim.FIXED ? 0 : ahead) + Math.toRadians(number(weapon, Literals.WEAPON__DIRECTION));
        double step = Math.toRadians(number(weapon, Literals.WEAPON__SPREAD_ANGLE));
        int count = Math.min(MAX_RAYS, number(weapon, Literals.WEAPON__SPREAD_COUNT));
        int beam = number(weapon, Literals.WEAPON__BEAM_LENGTH);
        double length = beam > 0 ? Math.min(MAX_BEAM, beam * painter.zoom()) : RAY;

        // The lines have an edge, so that they are visible on any art.
        for (int edge = 1; edge >= 0; edge--) {
            gc.graphics()
                    .setForegroundColor(
                            edge == 1 ? gc.palette().backdrop() : gc.palette().alert());
            gc.graphics().setLineWidth((beam > 0 ? 4 : 2) + 2 * edge);
            gc.graphics().setLineStyle(aim == Aim.PLAYER && edge == 0 ? SWT.LINE_DASH : SWT.LINE_SOLID);
            for (int i = 0; i < count; i++) {
                gc.graphics().drawLine(muzzle, along(muzzle, middle + (i - (count - 1) / 2.0) * step, length));
            }
        }
        String label = Stream.concat(
                        Kinds.qualifierIn(weapon.name()).stream(),
                        Stream.of("at the player").filter(words -> aim == Aim.PLAYER))
                .collect(Collectors.joining(", "));
        if (!label.isEmpty()) {
            drawLabel(gc, label, along(muzzle, middle - (count - 1) / 2.0 * step, RAY));
        }
    }

    private static void drawLabel(CanvasGraphics gc, String label, Point middle) {
        Dimension size =
                FigureUtilities.getStringExtents(label, gc.graphics().getFont()).expand(2 * LABEL_GAP, LABEL_GAP);
        Rectangle area = new Rectangle(middle.getTranslated(-size.width / 2, -size.height / 2), size);
        gc.fill(area, gc.palette().backdrop(), LABEL_ALPHA);
        gc.drawCaption(label, area, gc.palette().alert());
    }

    private List<ResolvedComponent> weapons() {
        return actor.entity().all(Literals.WEAPON);
    }

    private Point muzzleOf(ResolvedComponent weapon) {
        return painter.toCanvas(actor.pivot().plus(weapon.value(Literals.WEAPON__MUZZLE, Spot.class)));
    }

    private static int number(ResolvedComponent weapon, EAttribute field) {
        return weapon.value(field, Integer.class);
    }

    private static Point along(Point from, double angle, double length) {
        return from.getTranslated(
                (int) Math.round(length * Math.cos(angle)), (int) Math.round(length * Math.sin(angle)));
    }
}
