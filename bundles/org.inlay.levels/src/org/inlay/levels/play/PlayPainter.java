package org.inlay.levels.play;

import java.awt.geom.Line2D;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/** Draws what the player of a {@link Simulation} sees, without the captions and the score. */
public final class PlayPainter {
    /** Of a larger view, this much round the player is drawn. */
    private static final Size LARGEST = new Size(1920, 1080);

    private static final long FLASH_MICROS = 100_000;
    private static final int WHITE = 0xFFFFFF;
    private static final int SPARKS = 10;
    private static final Pixels FRIENDLY_BEAM = square(3, 0xFF9FE8FF);
    private static final Pixels HOSTILE_BEAM = square(3, 0xFFFF6A4D);
    private static final Pixels SPARK = square(3, 0xFFFFD25A);

    /** Stands for an entity without an appearance. */
    private static final Pixels MARKER = Pixels.of(7, 7, (x, y) -> x % 6 == 0 || y % 6 == 0 ? 0xFF000000 : 0xFFFFFFFF);

    private record Figure(Actor actor, Optional<Body> body) {}

    private final Simulation game;
    private final Box area;
    private final Surface surface;
    private final SpritePainter sprites;

    private PlayPainter(Simulation game) {
        this.game = game;
        Box visible = game.visibleArea();
        Size size = new Size(Math.min(LARGEST.width(), visible.width()), Math.min(LARGEST.height(), visible.height()));
        Box part = new LevelView(new Size(visible.width(), visible.height()), size, Spot.ORIGIN, true)
                .at(0, game.focus().minus(new Spot(visible.x(), visible.y())));
        area = new Box(visible.x() + part.x(), visible.y() + part.y(), size.width(), size.height());
        surface = new Surface(size.width(), size.height());
        sprites = SpritePainter.forPreviewWithSpriteCache(game.project());
    }

    /** Returns the view. It is transparent where there is no map. */
    public static Pixels draw(Simulation game) {
        return new PlayPainter(game).paint();
    }

    private Pixels paint() {
        game.stageMap().draw(surface, area, game.time());
        Stream.concat(
                        game.scenery().actors().stream().map(actor -> new Figure(actor, Optional.empty())),
                        game.combat().bodies().stream().map(body -> new Figure(body.actor(), Optional.of(body))))
                .sorted(Comparator.comparingInt(figure -> figure.actor.layer()))
                .forEach(this::paintFigure);
        game.combat()
                .beams()
                .forEach(beam -> paintLine(beam.line, beam.gun.owner.isFriendly ? FRIENDLY_BEAM : HOSTILE_BEAM));
        for (Combat.Explosion explosion : game.combat().explosions()) {
            double radius = (0.3 + explosion.progress(game.time())) * Math.min(64, Math.max(8, explosion.size()));
            for (int spark = 0; spark < SPARKS; spark++) {
                Position way = Motion.towards(2 * Math.PI * spark / SPARKS, spark % 2 == 0 ? radius : radius * 0.6);
                paintCentred(SPARK, explosion.place().plus(Spot.rounded(way.x(), way.y())));
            }
        }
        return surface.pixels();
    }

    /** What was just hurt is white, a shielded player blinks, and a member that is hurt has a bar of its health. */
    private void paintFigure(Figure figure) {
        long time = game.time();
        boolean isHurt =
                figure.body.filter(body -> time - body.hurtAt < FLASH_MICROS).isPresent();
        boolean isFaint = !isHurt
                && time / FLASH_MICROS % 2 == 0
                && figure.body.filter(Body::isShielded).isPresent();
        figure.actor
                .look(
                        game.project(),
                        sprites,
                        time - figure.body.map(body -> body.spawnTime).orElse(0L))
                .ifPresentOrElse(
                        look -> paintAt(
                                isHurt
                                        ? look.pixels().tinted(WHITE)
                                        : isFaint ? look.pixels().multiplied(0x60FFFFFF) : look.pixels(),
                                look.corner()),
                        () -> paintCentred(MARKER, figure.actor.pivot()));
        figure.body
                .filter(body -> body instanceof MemberBody && body.damageTaken > 0 && body.isTarget())
                .ifPresent(body -> {
                    int width = (int) Math.max(8, Math.min(64, body.box.getWidth()));
                    long left = (long) width * body.health() / body.maxHealth;
                    paintCentred(
                            Pixels.of(width, 2, (x, y) -> x < Math.max(1, left) ? 0xFF6FE06F : 0xC0202020),
                            Spot.rounded(body.box.getCenterX(), body.box.getY() - 5));
                });
    }

    private void paintLine(Line2D line, Pixels dot) {
        double length = line.getP1().distance(line.getP2());
        for (int distance = 0; distance < length; distance++) {
            paintCentred(
                    dot,
                    Spot.rounded(
                            line.getX1() + (line.getX2() - line.getX1()) * distance / length,
                            line.getY1() + (line.getY2() - line.getY1()) * distance / length));
        }
    }

    private void paintCentred(Pixels pixels, Spot middle) {
        paintAt(pixels, middle.minus(new Spot(pixels.width() / 2, pixels.height() / 2)));
    }

    private void paintAt(Pixels pixels, Spot corner) {
        surface.draw(pixels, corner.x() - area.x(), corner.y() - area.y());
    }

    private static Pixels square(int side, int colour) {
        return Pixels.of(side, side, (x, y) -> colour);
    }
}
