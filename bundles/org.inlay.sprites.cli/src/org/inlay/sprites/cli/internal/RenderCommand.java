package org.inlay.sprites.cli.internal;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.core.output.PendingOutput;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay render}. */
@CommandLine.Command(
        description = "Draws a resource as the game does, unscaled.",
        footer = "%nExample: inlay render Data animation/hero --phase Moving --facing East --out walk.gif")
public final class RenderCommand extends NeighbourhoodCommand {
    /** Progress is printed only for pictures with more pixels than this. Smaller ones finish too soon to need it. */
    private static final long PROGRESS_THRESHOLD_PIXELS = 4L << 20;

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "REF", description = "What to draw.")
    private String ref;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "A .png or, for one loop of an animation, a .gif.")
    private Path out;

    @Option(names = "--phase", paramLabel = "P", description = "Of an animation. Default if it has no such phase.")
    private String phase = Playback.DEFAULT_PHASE;

    @Option(
            names = "--facing",
            paramLabel = "FACING",
            description = "Of an animation: South (the default), Southeast, East and so on.")
    private Facing facing = Facing.SOUTH;

    @Option(names = "--time", paramLabel = "MICROSECONDS", description = "The time on the game's clock.")
    private BigInteger time = BigInteger.ZERO;

    @Option(
            names = "--neighbours",
            split = ",",
            paramLabel = "A,B,...",
            hideParamSyntax = true,
            description = "Of a tile: N to NW, each a tile's REF or empty. Without them, the default context is drawn.")
    private List<String> neighbours;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        String name = out.getFileName() == null ? "" : out.getFileName().toString();
        boolean gif = name.toLowerCase(Locale.ROOT).endsWith(".gif");
        if (!gif && !name.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw Refusal.badInput("the output must be a .png or a .gif, but is " + out);
        }
        if (time.signum() < 0 || time.bitLength() > Long.SIZE) {
            throw Refusal.badInput("the time must be from 0 to " + Long.toUnsignedString(-1));
        }
        Project project = Project.open(resolve(directory));
        EObject resource = project.get(parseRef(project, ref));
        if (neighbours != null && !(resource instanceof Tile)) {
            throw Refusal.badInput("only a tile has neighbours, and " + ref + " is none");
        }
        if (resource instanceof BlockMap map && !gif) {
            List<Problem> faults = project.problemsOf(Ref.to(map)).stream()
                    .filter(Problem::isError)
                    .toList();
            if (!faults.isEmpty()) {
                throw Refusal.of(ref + " cannot be drawn until it is corrected", faults);
            }
            MapPainter scene = new MapPainter(new ResolvedMap(MapArt.forPreview(project), map), time.longValue());
            return finish(project, resource, encodeScene(scene), scene.drewPlaceholder());
        }
        SpritePainter painter = SpritePainter.forPreview(project);
        byte[] image = gif
                ? renderGif(project, painter, resource)
                : ImageFiles.encodePng(renderStill(project, painter, resource));
        return finish(project, resource, image, painter.drewPlaceholder());
    }

    private byte[] encodeScene(MapPainter scene) {
        PixelArea size = scene.bounds();
        boolean isLong = (long) size.width() * size.height() > PROGRESS_THRESHOLD_PIXELS;
        return StreamingPngWriter.encode(size.width(), size.height(), (band, top, rows) -> {
            scene.draw(band, new PixelArea(0, size.y() + top, size.width(), rows));
            long tenths = 10L * (top + rows) / size.height();
            if (isLong && tenths > 10L * top / size.height()) {
                terminal().say("Rendering " + ref + ": " + 10 * tenths + "%");
            }
        });
    }

    private int finish(Project project, EObject resource, byte[] image, boolean incomplete) {
        List<Problem> problems = incomplete ? Usages.transitiveProblems(project, List.of(Ref.to(resource))) : List.of();
        writing.finish(this, PendingOutput.toFile(project, resolve(out), image), false, problems, Map.of());
        if (incomplete) {
            terminal().say("inlay: something is missing, and is drawn as a crossed box");
        }
        return incomplete ? REFUSED : DONE;
    }

    private Pixels renderStill(Project project, SpritePainter painter, EObject resource) {
        long micros = time.longValue();
        if (resource instanceof Animation animation) {
            return painter.animation(animation, requireKnownPhase(project, animation), facing, micros);
        }
        if (resource instanceof Tile tile && neighbours != null) {
            return painter.tile(tile, neighbourhood(project, neighbours), micros);
        }
        return painter.anyResource(resource, micros)
                .orElseGet(() -> project.types()
                        .of(resource.eClass())
                        .flatMap(ResourceType::renderer)
                        .orElseThrow(() -> Refusal.badInput(ref + " has no picture"))
                        .draw(project, resource, micros));
    }

    private byte[] renderGif(Project project, SpritePainter painter, EObject resource) {
        if (!(resource instanceof Animation animation)) {
            throw Refusal.badInput("only an animation can be written as a GIF; write " + ref + " as a .png");
        }
        return painter.playback()
                .shownPhase(animation, requireKnownPhase(project, animation))
                .flatMap(shown -> painter.gif(shown, facing))
                .orElseThrow(() -> Refusal.of(
                        ref + " has no frames to show",
                        Usages.transitiveProblems(project, List.of(Ref.to(animation)))));
    }

    /**
     * Returns the requested phase. A name that neither the engine nor the animation has is refused as a typing mistake.
     */
    private String requireKnownPhase(Project project, Animation animation) {
        List<String> known = Stream.concat(
                        Stream.concat(Stream.of(Playback.DEFAULT_PHASE), SpriteEngine.of(project).phases().stream()),
                        animation.getPhases().stream().map(Phase::getName))
                .distinct()
                .toList();
        if (known.stream().noneMatch(phase::equalsIgnoreCase)) {
            throw Refusal.badInput(
                    "there is no phase " + Wording.quote(phase) + "; the phases are " + String.join(", ", known));
        }
        return phase;
    }
}
